script hollow_entered:
    set hollow_heard
    wait 0.4
    call hollow_knocks
    say "Eight knocks come from far off to the north-east. Then a silence, as though it were somebody else's turn."

script hollow_knocks:
    sound bump
    wait 0.25
    sound bump
    wait 0.25
    sound bump
    wait 0.25

script hollow_knocker:
    music stop
    call hollow_knocks
    say "A Geodab is wedged in the passage, beating a crystal with its claw. Six. Seven. Eight. It listens."
    say "Eight bells, and then the answer. It used to hear them through the rock, and know that it could go to sleep."
    choose:
        "Knock once":
            sound great_bell
            wait 1
            say "The whole cave rings. The Geodab stares at you. It has waited three years for that, and it means to be sure of you."
        "Try to squeeze past":
            say "You tread on a claw. It has not slept for three years, and takes it badly."
    battle wild geodab level 9 can_lose
    music resume
    set hollow_calmed
    if caught:
        say "A very small snore comes from the Sphere."
    elif lost:
        say "Having flattened you, the Geodab feels much better. It tucks in its legs and begins to snore."
    else:
        say "The Geodab shuffles into a crack, tucks in its legs, and begins to snore."
    say "There is daylight ahead, and a smell of honey."
