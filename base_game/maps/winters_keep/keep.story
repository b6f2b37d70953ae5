script keep_entered:
    set keep_seen
    wait 0.6
    say "You can see your breath. You had forgotten that it was there all the time."
    say "Somewhere ahead, something large whines, politely, and stops."

script keep_first_winter:
    say "The first winter that didn't come. You rub the ice, and look in."
    say "Thistledown, under snow. You and Pim are going down the lane on Marrow's tea tray. You are about to hit the well. You have never been so happy."
    if not keep_first_seen:
        set keep_first_seen
        then keep_winter_cracks

script keep_second_winter:
    say "The second winter that didn't come. You rub the ice, and look in."
    say "A gale at Port Marl. A bad cough going round Honeywick. Somebody's chair is empty, and the neighbours are coming up the path with a pie."
    say "It is not a good winter. Everyone in it is standing very close together."
    if not keep_second_seen:
        set keep_second_seen
        then keep_winter_cracks

script keep_third_winter:
    say "The third winter that didn't come. You rub the ice, and look in."
    say "A workshop in Brassbridge. A big basket by the stove has been empty for a long time. A woman with white hair is mending a watch."
    say "She is humming. She doesn't seem to know that she has started again."
    if not keep_third_seen:
        set keep_third_seen
        then keep_winter_cracks

script keep_winter_cracks:
    sound lever
    if keep_first_seen and keep_second_seen and keep_third_seen:
        say "The last crack runs away across the floor. In the great hall, the north door comes down like a tray of glasses."
        say "Everything that lives here has gone to see about something else."
    else:
        say "It only wanted to be seen. A crack runs from its foot towards the great hall."

script keep_winter_waits:
    call end_season
    music stop
    say "A tall grey hound lies with its chin on a bar of bronze. Frost has grown over its paws. It has not moved them in three years."
    say "There is no chain. There is only a luggage label on its collar, in small, exact writing: “Stay.”"
    say "This is winter. It was on its way to everyone's door, and somebody it trusted asked it to wait. The tip of its tail moves, once."
    choose:
        "Good dog":
            shake 2 over 0.4
            say "The tail thumps. Snow comes down from the roof. Nobody has ever said that to winter before."
            set keep_praised_winter
        "It's nearly time":
            say "Its ears go up. It looks at the door, and at you, and at the door."
    say "It lifts its chin, and pushes the clapper towards you with its nose."
    give item clapper
    say "Then it stands, stiffly, one leg at a time, and goes straight through the ice of the east door to wait for the bell."
    fade out
    sound lever
    set keep_winter_loosed
    wait 0.6
    fade in
    music resume

script keep_hoarhound:
    if keep_praised_winter:
        say "Hoarhound has been out all night, at every door in the country. It remembers what you called it, and its tail starts a small blizzard."
    else:
        say "Hoarhound has been out all night, at every door in the country. You told it the truth about the time, and it has not forgotten."
    say "It puts its elbows on the floor. Winter would like to play."
    choose:
        "Play":
            music legend
            battle wild hoarhound level 60
            if caught:
                set hoarhound_caught
                say "It will still do its rounds. But now it has a door of its own to come back to."
            else:
                say "It shakes itself, turns round three times, and lies down to wait. It is good at that."
            music resume
        "Not now":
            say "You are careful not to say “stay”."

script keep_rescuer:
    if year_turned:
        say Halvard "Four lost since the bell, and one of them twice! I've had to make fresh soup."
        heal
        say "It has bits in that you can name. Everyone feels much better."
        end
    say Halvard "Mountain rescue. Nobody's been lost since the paths thawed, so Thermoguin and I come in here and hope."
    say Halvard "Since Ilka rang, there's been a draught with leaves in it. I've waxed the stretcher. Soup?"
    heal
    say "It tastes faintly of last year's. Everyone feels much better."

script keep_bertil:
    if not rime_scarf_carried:
        say Bertil "N-not cold at all, thank you. Lovely d-day. If you're down in the village, don't tell Gudrun you saw me. She's the one knitting."
        end
    say Bertil "That's her cable stitch. I can tell by the feel."
    say Bertil "The doctor gave my eyes until midwinter. So I thought, no midwinter, then. And I sat and looked at Gudrun, to learn her."
    say Bertil "Then I was afraid that she'd ask why, so I came up here. To guard the time I've got for looking at her."
    say "You tell him that she knows, and has always known."
    wait 1
    say Bertil "I've spent a year of it staring at a wall, haven't I?"
    say Bertil "Excuse me. I've to get home while the light's good."
    fade out
    set keep_bertil_home
    fade in
