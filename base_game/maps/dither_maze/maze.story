# Two people agreed to meet at the middle of the maze, and both did.

script maze_tickner:
    if maze_tallied:
        if year_turned:
            say Tickner "We're closed for the season. I can't tell you how I've longed to say that. Go in, by all means."
        else:
            say Tickner "I went home. They'd moved the armchair. So I've come back for a bit."
    elif maze_answered:
        say Tickner "Two out! Arm in arm, arguing about where the middle is. I've ruled it off in red."
        say Tickner "This has been in Lost Property since before they were. You'd better have it."
        give item hemlock_tea_manual
        set maze_tallied
        end
    elif not maze_asked:
        set maze_asked
        say Tickner "Dither Maze. I count them in and I count them out, and I can't go home till it tallies."
        say Tickner "Last day of August, three years back: one gentleman, with sandwiches. One lady, with a tape measure. Two in. None out."
        say Tickner "I can only fetch out them that Shout. It's on your menu. Those two weren't brought up to."
    if not has badge tide_chime:
        say Tickner "It wants a good autumn and a hard frost. Ask at Port Marl about the frost."
    elif not maze_court_seen:
        say Tickner "You've an autumn and a frost on you. I can hear them. Ring one at a time, and the hedges will keep it in."
    else:
        say Tickner "There's a staff door to anywhere that you've been. It only opens if you know what's behind it."
        choose:
            "The Fountain Court":
                warp maze_court at from_hedges
            "The Cistern" if maze_cistern_seen:
                warp maze_cistern at from_court
            "No, thank you":
                end

script maze_shout:
    say Tickner "Stay where you are! I'll do you with the boathook."
    warp hushwood at maze_step

script maze_court_entered:
    set maze_court_seen
    say "Fountains, all round a square of hedge. From inside it comes the sound of somebody not looking at his watch."

script maze_cistern_entered:
    set maze_cistern_seen
    say "The maze goes on underneath. So do the brambles, which have come down for the water."

script maze_turn_stopcock:
    sound lever
    set map.cocks_turned = not map.cocks_turned
    sound bubble

script maze_loveday:
    if maze_loveday_met:
        say Loveday "I expect that she's been held up."
        end
    set maze_loveday_met
    say Loveday "Oh! No. I beg your pardon. You have a similar footstep."
    say Loveday "I asked Miss Orme a question, and she said that she'd give me her answer at the exact middle of the maze. She's a surveyor."
    say Loveday "The gardener throws me over a loaf, and I make two sandwiches. At six, I put hers down the grating. One doesn't like to see it curl."
    say Loveday "If she doesn't come by the end of the summer, I shall take it as a no."

script maze_orme:
    say Orme "Mind the tape. This is the exact middle of the maze, if you allow for depth, as anybody would. I am meeting someone."
    say Orme "He hasn't come. It's quite all right. I have been making a study of a local phenomenon."
    say Orme "Every day at six, a sandwich falls out of the roof."
    choose:
        "Is it cucumber?":
            say Orme "With the crusts off, and cut on the slant. I have only ever known one person who..."
        "Look up":
            say Orme "One can't, there's a grating. And a pair of boots that have stood by it for years. Brown, with one odd lace, just like..."
    music stop
    emote orme silence
    face orme up
    wait 0.8
    say Orme "Twelve feet. He is out by twelve feet."
    say Orme "EDWIN!"
    shake 2 over 0.4
    say Loveday "Miss Orme? Are you in the drain?"
    say Orme "I am in the MIDDLE. And it's yes. It was yes at the time."
    wait 1
    music resume
    say "Overhead, somebody sits down suddenly on a loaf. A rose comes through the grating, a little early for six."
    face orme player
    say Orme "You have it. I'm getting the rest of him. The ladder goes straight to the gate, and I'm afraid that it always did."
    give item buttonhole
    fade out
    set maze_answered
    fade in

script maze_stand:
    if maze_answered:
        say "An empty plate, and the last page of a paper: “Conclusion. It was Edwin.”"
    else:
        say "A plate stands in the one patch of daylight. A chart beside it is headed “Rainfall”, with “Rain” crossed out."
