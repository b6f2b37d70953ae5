# Each lever is one flag. The fence drops when the loads that are on add up to 11.

script brass_lever_lamps:
    sound lever
    if brass_lamps:
        clear brass_lamps
        say "Street lamps, 2 horses: off. Nobody notices."
    else:
        set brass_lamps
        say "Street lamps, 2 horses: on. Outside, it gets very slightly sunnier."
    then brass_check_load

script brass_lever_ices:
    sound lever
    if brass_ices:
        clear brass_ices
        say "Ice works, 4 horses: off. Something begins to drip."
    else:
        set brass_ices
        say "Ice works, 4 horses: on. Something begins to churn."
    then brass_check_load

script brass_lever_trams:
    sound lever
    if brass_trams:
        clear brass_trams
        say "Trams, 5 horses: off. A distant “Oh, come on.”"
    else:
        set brass_trams
        say "Trams, 5 horses: on. A distant ding."
    then brass_check_load

script brass_lever_pier:
    sound lever
    if brass_pier:
        clear brass_pier
        say "Funfair, 8 horses: off. The whole town seems to sigh with relief."
    else:
        set brass_pier
        say "Funfair, 8 horses: on. Far away, a steam organ starts up."
    then brass_check_load

script brass_check_load:
    if brass_lamps and brass_ices and brass_trams and not brass_pier:
        sound confirm
        say "The needle settles on 11. The middle of the fence fizzes and goes out."

script brass_tamsin:
    if year_turned:
        say Tamsin "She came in on Monday and told me my bearings were a disgrace. I had to go and stand in the cupboard, I was so happy."
        then tamsin_rematch
    elif met_hester:
        say Tamsin "You saw her? Was she eating? Did she ask... no. Don't tell me. She did? What, “that girl”? Those words?"
        say "Tamsin polishes a bolt, very hard."
    elif has badge spark_chime:
        say Tamsin "Two doors west. Don't move anything. She knows where it all is."
    else:
        then brass_tamsin_asked

script brass_tamsin_asked:
    if brass_tamsin_told:
        say Tamsin "Found the fault? Good. Clip on."
    else:
        say Tamsin "You can add up. That puts you ahead of the council."
        say Tamsin "They think I don't ring because summer's good for trade. Let them. They gave me a medal, it's under that table leg."
        say Tamsin "I was Hester Vane's apprentice for eleven years. She took me on when I'd been thrown out of two schools for opening things."
        say Tamsin "She never asked me for anything but the small screwdriver. Then one night she asked me not to ring. So come on. Make me."
        set brass_tamsin_told
    battle tamsin
    music stop
    say Tamsin "First thing she taught me. If a clock's stopped, you don't admire it. You find out what's caught."
    face tamsin right
    wait 0.6
    sound bell
    wait 1.5
    say "Every lamp in Brassbridge dips, and comes back a shade more golden."
    face tamsin player
    music resume
    give badge spark_chime
    call chime_spark
    say Tamsin "That's for the trams. I make them go, so I can give away what I like."
    give item tram_ticket
    say Tamsin "I've thrown the bolt on her workshop, two doors west. I've had the key three years and never got past the mat."
    say Tamsin "Find out what's caught, {player}. I think I know, and I'd like to be wrong."
