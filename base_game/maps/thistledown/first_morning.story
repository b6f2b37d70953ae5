# The opening: a creature, an errand, and a first battle that may be lost.

script first_morning:
    face player right
    if told_before:
        say "“Do the voices,” says Dot. You do the voices."
    say Marrow happy "{player}! My favourite and only grandchild. Look what climbed out of the seed basket. Three, and I've porridge for two."
    say Marrow "One had better go with you. That's all a walker is, you know. Somebody with company."
    starter level 5 from sootlet steepod radowl
    say "The other two go indoors, to see about the porridge."
    if has creature sootlet:
        set thistle_took_sootlet
        say Marrow happy "Sootlet! You'll never have cold feet. Or an unscorched blanket."
    elif has creature steepod:
        set thistle_took_steepod
        say Marrow happy "Steepod! You won't get anywhere quickly, but there'll be tea."
    else:
        set thistle_took_radowl
        say Marrow happy "Radowl! Sharper than it looks. So are most radishes."
    say Marrow "Now. Summer won't end until someone carries the eight chimes up that mountain. I did it for forty years, but my knees have retired."
    say Marrow sad "I'd like it to be you. And if you should meet a clockmaker called Hester Vane, give her this. We used to be friends."
    give item letter
    say Marrow "The first bell is at Honeywick. Follow the lane to the well, then north. Off you go, before I get something in my eye."

script thistle_pim:
    walk player to lane
    face player up
    music rival
    together:
        emote pim alert
        walk pim to player
    say Pim angry "Stop right there. YOU'RE carrying the chimes? I was born in October, {player}. I have been nine for THREE YEARS."
    say Pim smug "If anyone's ending this summer, it's me. I've got a Pinhog and everything. Battle!"
    battle thistle_pim can_lose
    if won:
        say Pim angry "That doesn't count. The sun was in my eyes. It's been in my eyes since I was nine."
    else:
        say Pim surprised "I won? I mean, I won. Obviously."
    say Pim "Was I any good, though? Honestly?"
    choose:
        "You rush in too fast":
            set told_pim_truth
            say Pim sad "...Nobody ever tells me things. They just say I'm doing well for my age."
            say Pim happy "I hate it. Thank you. Race you to Honeywick!"
        "You were brilliant":
            say Pim smug "I was, wasn't I? Everyone says so. They say it in just that voice."
            say Pim "Race you to Honeywick!"
    walk pim up 4
    set pim_met
    music resume
    together:
        walk odile to lane_foot
        face odile up
        emote odile anger
    face player down
    say Odile angry "Battling in the lane, before breakfast! Give that creature here."
    heal
    say Odile happy "There. Next time, come into the lodge: red roof, heart over the door. Every town has one, and it never costs a penny."
    say Odile "And between lodges, there's these. They work in a battle, too."
    give item tonic 2
    fade out
    set thistle_patched_up
    face player up
    fade in

script marrow_talk:
    if year_turned:
        say Marrow happy "I've had the scarf out, and the other scarf. My knees say it will rain. I've never been so glad to hear from them."
        say Marrow "Hester has written. Four pages, mostly about my handwriting. She's coming on Sunday."
    elif knows_truth:
        say Marrow sad "So you know about Mr Tuesday. I did too, I suppose. I was there the day he hatched."
        say Marrow "I could have gone up and argued. I blamed my knees instead. Be kinder than I was, and firmer."
    elif has item honey_jar and not thistle_marrow_tasted:
        say Marrow "I heard Bryony's bell from here, and dropped a plate. Is that her honey? Just a spoonful."
        say Marrow "Oh, that takes me back. Here, this went up the mountain with me forty times. It ought to go again."
        if thistle_took_sootlet:
            give item coal_charm
        elif thistle_took_steepod:
            give item shell_charm
        else:
            give item leaf_charm
        set thistle_marrow_tasted
    elif badges >= 1:
        say Marrow "That's {#badges} of eight. I count them at night, instead of sheep."
    elif not thistle_marrow_gift:
        say Marrow "Back already? Good, I forgot to fuss. These are for when {lead} is hurt."
        give item tonic 2
        set thistle_marrow_gift
        say Marrow "And no, you may not read the letter. It took me three years to write, and it's very short."
    else:
        say Marrow "North through the meadow, through the hollow, and out the other side. If you stick to things, that's Honeywick."

script thistle_nap:
    say "Your bed is still unmade. Have a nap?"
    choose:
        "A short one":
            fade out
            heal
            fade in
            say "Everyone wakes up rested."
        "Until dark":
            fade out
            heal
            wait until 21
            fade in
            say "You wake to moths at the window."
        "No":
            end
