# A game rewards its players by raising `rare_rerolls`.
script roll_again:
    repeat rare_rerolls:
        if creature.colouring is usual:
            reroll colouring

script announce_rare:
    say "This one gleams in colours that you have never seen!"
