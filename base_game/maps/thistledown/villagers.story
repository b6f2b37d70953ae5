script thistle_odile_outside:
    say Odile "Morning, {player}. Pim has been lying in wait up the lane since six. Do try to look surprised."

script thistle_keeper:
    if year_turned:
        say Odile "Wet boots on my floor! Oh, do it again."
    else:
        say Odile "Boots off, kettle on."
    then lodge_keeper

script thistle_dot:
    if thistle_button_returned:
        if year_turned:
            say Dot "I wished for conkers, and LOOK. I'm going to be very careful with that well."
        else:
            say Dot "I've sewn my button on with eleven knots. Now I can't get my coat off."
    elif hollow_button_found:
        say Dot "My button! It WORKED! You took ages, but I won't tell the well."
        say Dot "You can have my second best. It's luckier, but it doesn't match."
        give item lucky_button
        give item fine_sphere 2
        set thistle_button_returned
    else:
        say Dot "I dropped my best button down the well and made a wish. I wished for my button back."
        say Dot "Dad says the well comes out in Glimmer Hollow. If you're going, it's blue."
        set thistle_button_asked
    if year_turned:
        then thistle_tell_it_again

script thistle_tell_it_again:
    say Dot "Tell about the summer. From the very start, with the porridge. And leave ALL the creatures in."
    say "Telling it begins a new game, with your index as it is now. This game is saved first, and stays under Load."
    choose:
        "Another time":
            say Dot "That's what people say."
        "Once, the year went round":
            set told_before
            new game keep_index

script thistle_well:
    if year_turned:
        say "The water is so high that you can see your face, and a leaf on it."
    else:
        say "The rope has been lengthened three times, once with a dressing-gown cord."

script thistle_sorrel:
    if year_turned:
        say Sorrel "Frost on the cabbages! I stood and looked at it until it melted."
    elif thistle_sorrel_gift:
        if has badge honey_chime:
            say Sorrel "One of the courgettes has stopped. I keep going out to make sure."
        say Sorrel "I planted twelve radishes. Eleven came up. The twelfth flew off."
        say Sorrel "Something else went through the gap in the trees, east of my fence. It was wearing my socks."
    else:
        say Sorrel "Three years of courgettes, {player}. People cross the lane when they see me coming."
        say Sorrel "Have a pepper instead. It perks a creature up in battle. Don't lick it."
        give item pepper
        set thistle_sorrel_gift

script thistle_postie:
    if year_turned:
        say Postie "Three years of autumn birthday cards, all in one morning. I've had to borrow a pram."
    elif has item letter:
        say Postie "That's Marrow's letter, isn't it? I've been handed it nine times, and chased for it nine times."
    else:
        say Postie "Five doors in this village, and letters for two. I go round twice, so nobody feels left out."

script thistle_angler:
    if has item rod and not thistle_gudgeon_gift:
        then thistle_gudgeon_book
    if year_turned:
        say Gudgeon "Drizzle. Proper, miserable drizzle. I could sit in it all day."
    elif has badge honey_chime:
        say Gudgeon "There was a nip in the air this morning. Only a small one. I threw it back."
    else:
        say Gudgeon "Lovely day. Lovely day yesterday, too. Lovely day tomorrow, I shouldn't wonder."
        say Gudgeon "Sometimes I go in the shed and scream."

script thistle_pims_mother:
    if year_turned:
        say "Pim's mum" "Ten, eleven and twelve, all on one cake. Pim cried, then had thirds."
    elif told_pim_truth:
        say "Pim's mum" "Pim shouted through the window that you'd been horribly rude. I haven't heard Pim so cheerful in months."
    else:
        say "Pim's mum" "I'll tell you something dreadful. I've rather liked having Pim nine."
        say "Pim's mum" "Don't let that stop you. I only wanted to have said it to someone."

script thistle_apprentice:
    if year_turned:
        say Inkpen "We printed “Showers” today. I had to go and find the S."
    else:
        say Inkpen "Quill's gone north, hoping for a cloud. I just print “Fine, warm” and change the date."
        say Inkpen "We did have a misprint once. “Fine, worm.” People came for miles."

script thistle_miller:
    if year_turned:
        say Miller "CAN'T STOP! THREE HARVESTS! MARVELLOUS!"
    else:
        say Miller "No harvest, so no flour. I keep the sails going round so that people won't worry."
        say Miller "I've taken to hiding things in that barrel, for the pleasure of finding them. Go on, have a look. It works on stumps and stones, too."
