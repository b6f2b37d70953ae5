# The warden, who has not been up to notice.

script delve_dagna:
    if year_turned:
        say Dagna "I go up every day now, at dinner time. Yesterday it threw little bits of ice at me. Marvellous. Who arranges it?"
        then dagna_rematch
    if has badge slate_chime:
        say Dagna "East from my door, and through the boulder. Then find Ferro, and don't let him show you his paperweights instead of answering."
        say Dagna "I'm going up myself in a minute. I'm just looking for my hat. I had it in August."
        end
    if not delve_dagna_told:
        call delve_dagna_hears
    say Dagna "Custom says you have to ask properly. Good. I should like to hit something. Ready?"
    choose:
        "Ready":
            say Dagna "Watch your feet. I don't sweep up."
        "Not yet":
            say Dagna "Well, don't be three years."
            end
    battle dagna
    say Dagna "Clean through. You found the grain, and you didn't hit any harder than you had to. Stand back."
    music stop
    walk dagna left 1
    face dagna up
    wait 0.5
    sound bell
    wait 1.5
    say "The note goes down into the rock. All through Deepdelve, people put down their tools and look at the ceiling."
    walk dagna right 1
    face dagna player
    give badge slate_chime
    music resume
    say Dagna "Six. And have this. If I've got it in my hand I'll only start on something. Find the grain, and tap."
    give item pickaxe
    call chime_slate
    say Dagna "Now. Three years ago, Hester Vane came through here by night, with her tortoise, and borrowed a handcart. I held the gate for her. I said, lovely weather."
    say Dagna "It was Ferro who brought it back, with the axle bent. He's the warden at Kiln Slopes, east of my door and up. Ask him what was in that cart."

script delve_dagna_hears:
    say Dagna "Was it you who got my pumps going? Good. Hold this. No, put it down. What do you want?"
    say Dagna "The bell? Don't be daft. I ring when the first leaf comes down the air shaft, and there's been no leaf. It's August."
    say Dagna "I said I'd go up when I'd got the water down, and the water keeps coming. I'll grant you it's been a long shift."
    choose:
        "It's been three years":
            say Dagna "It has not."
        "Show her the almanac":
            say "She reads “Fine, warm.” She turns the page. She turns a good many pages, slower and slower."
    music stop
    wait 1
    say Dagna "...The apprentice has a beard. I did wonder."
    say Dagna "And all this water. That's never rain. That's Rimeside, isn't it? I've been pumping Ilka's whole winter down the drain, and feeling useful."
    say Dagna "Two hundred people, and not one of them told me. They didn't like to. I looked so busy."
    set delve_dagna_told
    music resume
