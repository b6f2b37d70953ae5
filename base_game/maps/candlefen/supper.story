# Three ghosts are called in with the lantern, and then Yew holds the supper.

script fen_grigg:
    say "Old Grigg" "Sixty years I've been after the big eel under this bank. I'm not letting a little thing like this stop me."
    if has item lantern:
        say "You hold the lantern over the water. A long, pale, transparent eel looks up."
        say "Old Grigg" "He's dead too? The old devil, he never said! Well, that's a draw. Is that supper?"
        set fen_grigg_called

script fen_prewitt:
    say "Miss Prewitt" "I cannot leave until the register is complete. What comes after summer? None of the present class can tell me."
    if has item lantern:
        choose:
            "Autumn":
                say "Miss Prewitt" "With an N on the end. Thank you. I had begun to think I'd made it up. Class dismissed."
                set fen_prewitt_called
            "More summer":
                say "Miss Prewitt" "That is observation, not knowledge. Try again when you have thought."

script fen_tuppence:
    say Tuppence "Shh. I'm playing hide-and-seek. I think I might be winning by too much."
    if has item lantern:
        say Tuppence "Is it dark, where we go after supper? Only I've always had a night-light."
        choose:
            "I don't know":
                say Tuppence "Everyone else says “of course not” in a funny voice. All right. I'll hold Miss Prewitt's hand."
            "Take some of mine":
                say "He dips a finger in the lantern, and it comes out lit. The lantern is no dimmer."
        say Tuppence "You have to say “found you”. There. Race you to the table!"
        set fen_tuppence_called

script fen_supper_table:
    if feast_held:
        say "Seventeen napkins, each neatly folded. One has been made into a boat."
    else:
        say "The table is laid for seventeen. Somebody has painted the green apples red."

script fen_supper_scene:
    face player up
    music lament
    fade in
    say "The whole village comes, with a candle each. There are painted apples, and leaves cut out of brown paper. It is nearly enough."
    say Yew "The year is in, the nights are long, the door is on the latch. Eat, and be thanked, and go."
    wait 0.8
    face edwin_at_table left
    face yew right
    say Edwin "The spare key's in the blue jug. The back gutter wants doing. You're not to go up the ladder yourself."
    say Yew "You have told me about the gutter."
    say Edwin "I know. It's only that it's easier to say than the other thing."
    say Yew "I know what the gutter means, Edwin."
    wait 1
    say Edwin "Well. Thank you for the tea."
    walk edwin_at_table to fen_edge
    fade out
    set feast_held
    sound bell
    wait 1.5
    fade in
    say "Seventeen lights go out across the fen, at a comfortable walking pace. One stops, and seems to wave, and catches up."
    say "Yew has gone in. On your plate is a stone the colour of evening, and a note: “For asking twice.”"
    give item gloam_stone
    music resume

script fen_snuffmouse:
    say "Tuppence's Snuffmouse has slept through the whole thing. It wakes, looks for him, and then looks for a long time at your lantern."
    choose:
        "Come along, then":
            give creature snuffmouse level 26
            set fen_snuffmouse_joined
            say "It is asleep again before you have finished picking it up."
        "Not now":
            say "It settles down by the smallest chair, to wait."
