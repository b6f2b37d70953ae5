# The three pumps, which can be started in any order, and the boulders that the pickaxe clears.

script delve_arrival:
    music stop
    say "Far down in the rock, three engines are thumping. Then two. Then one."
    wait 1
    say "Then there is only a drip."
    face banksman player
    say Jago "Ah. Now, that's a noise I don't like. That's the noise of no noise."
    say Jago "Walker, are you? For the warden? She's behind the flood door, and it's just shut itself. It does that when the pumps stop."
    say Jago "There's three. Faith's out west along the rails. Hope and Doris are east, at either end of the lake."
    say Jago "I'd go myself, but I'm in charge of standing here."
    set delve_arrived
    music resume

script delve_pump_faith:
    say "A brass plate says FAITH. Something has curled up in the flywheel, and is snoring coal dust."
    choose:
        "Wake it":
            say "It unrolls. It has been trying to hibernate for three years, and it had only just dropped off."
        "Leave it for now":
            end
    battle wild coalouse level 33
    if not caught:
        say "It trundles off to look for somewhere quieter, such as the blasting gallery."
    set delve_faith
    then delve_pump_starts

script delve_pump_hope:
    if not beat delve_bather:
        say "A brass plate says HOPE. There is a wet towel over the lever."
        face bather player
        then delve_bather
    set delve_hope
    then delve_pump_starts

script delve_bather:
    if year_turned:
        say Wade "I've started swimming outdoors, with ice on it. It's horrible. I tell everyone I meet."
    elif beat delve_bather:
        say Wade "I did a width, you know. Last week. There was nobody to see, but I did it."
    else:
        say Wade "Yes, I turned it off. Fifty-one years old, and I said I'd learn to swim by the end of the summer."
        say Wade "I'm very nearly there. I just need it a bit deeper, and about two more years."
        battle delve_bather
        say Wade "Oh, go on, then. Pull the lever. I suppose a person could learn in the autumn. It just isn't what I said."

script delve_pump_doris:
    say "A brass plate says DORIS. Nothing is broken, jammed or missing. She has simply stopped."
    choose:
        "Kick her":
            sound bump
            say "There is a dent just there, the shape of a great many boots. The silence gets noticeably colder."
        "Haul on the lever":
            say "It does not move. You get the feeling that it could if it wanted to."
        "Say thank you":
            say "You thank Doris for three years without a day off. You say that the brasswork looks nice."
            wait 1
            say "A small puff of steam comes out, like somebody saying that it was no trouble."
            set delve_doris
            then delve_pump_starts

script delve_pump_starts:
    sound lever
    say "The lever goes over. Thump, says the pump. Thump. Thump."
    if delve_faith and delve_hope and delve_doris:
        wait 0.5
        sound door
        say "All three fall into step. North of the village the flood door grinds open, and two hundred people stop noticing the noise again."

script delve_roof_fall:
    if not has item pickaxe:
        say "It would take a pickaxe. The warden is said to have the best one."
        end
    sound hit_strong
    say "You find the grain, as Dagna said, and tap. The boulder falls in half like a boiled egg."
    set delve_fall_cleared

script delve_grotto:
    if not has item pickaxe:
        say "A pickaxe would settle the question."
        end
    sound hit_strong
    say "Behind it is a room that nobody dug. It has been getting itself ready for a very long time."
    set delve_grotto_open
