# The Quarry Hall's weighing puzzle. Each lever hooks a tub to the chain, or unhooks it.

script delve_weighman:
    if has badge slate_chime:
        say Weighman "I've wedged all the gates open. She's been asking what else nobody has told her, and we may need to leave quickly."
        end
    say Weighman "Four tubs of stone, one chain. The levers hook them on and off, and each gate lifts at its own weight. No more, no less."
    say Weighman "From the left, they're two, three, five and nine hundredweight. The side gates have their numbers on. For the warden's, ask the masons."

script delve_tub_two:
    if delve_tub_two:
        clear delve_tub_two
        say "The two-hundredweight tub comes off the chain."
    else:
        set delve_tub_two
        say "The two-hundredweight tub goes on the chain."
    then delve_weigh

script delve_tub_three:
    if delve_tub_three:
        clear delve_tub_three
        say "The three-hundredweight tub comes off the chain."
    else:
        set delve_tub_three
        say "The three-hundredweight tub goes on the chain."
    then delve_weigh

script delve_tub_five:
    if delve_tub_five:
        clear delve_tub_five
        say "The five-hundredweight tub comes off the chain."
    else:
        set delve_tub_five
        say "The five-hundredweight tub goes on the chain."
    then delve_weigh

script delve_tub_nine:
    if delve_tub_nine:
        clear delve_tub_nine
        say "The nine-hundredweight tub comes off the chain."
    else:
        set delve_tub_nine
        say "The nine-hundredweight tub goes on the chain."
    then delve_weigh

script delve_weigh:
    sound lever
    if delve_tub_two:
        add delve_load 2
    if delve_tub_three:
        add delve_load 3
    if delve_tub_five:
        add delve_load 5
    if delve_tub_nine:
        add delve_load 9
    if delve_load == 8 or delve_load == 11 or delve_load == 16:
        sound door
        say "The needle swings to {#delve_load}, and a gate rattles up."
    else:
        say "The needle swings to {#delve_load}."
    clear delve_load
