# The mine's Cagenary has gone missing, and would like to see the sky.

script delve_wilf:
    if delve_wilf_thanked:
        if year_turned:
            say Wilf "I went up on Sunday and a whole lot of birds went over, in a V. I waved, in case they knew her."
        else:
            say Wilf "She likes a bit of cuttlefish, and she doesn't like being called a good girl. She's a colleague."
    elif cagenary_joined:
        say Wilf "Under the air shaft? Every night? And I thought she'd gone off my singing."
        say Wilf "Twelve years she's told us when it was time to get out. I suppose it was her turn."
        say Wilf "No, you take her. That's her pension, and that's her spare coil. Show her a cloud."
        give money 1500
        give item storm_stone
        set delve_wilf_thanked
    else:
        say Wilf "You've not seen a Cagenary? Yellow, armoured, answers to Mrs Pettifer? She minds the air for us."
        say Wilf "She's been slipping off after her shift, and now she's not come back. There were feathers on the rails, out past Faith."
        set delve_wilf_asked

script delve_cagenary:
    say "A Cagenary is perched inside the lamp, right under the air shaft. A long way up, there is a spot of blue the size of a sixpence."
    say "She looks at it. She looks at your boots, which have grass on them. She sidles along the bracket until she is standing on your sleeve."
    choose:
        "Come and see the rest":
            give creature cagenary level 33
            set cagenary_joined
            say "She sings two notes. They are the ones that mean “Everybody out.” Wilf, in the village, ought to be told."
        "Not just now":
            say "She steps back. She is used to waiting."

script delve_leaf_watcher:
    if year_turned:
        say Nobby "It came! Sycamore. I had it in my hand, and I thought, well, what do I do tomorrow? Then another one came."
    elif has badge slate_chime:
        say Nobby "She rang without the leaf? Well. I'll stop on a bit. It'd be a shame if it came all this way and there was nobody in."
    else:
        say Nobby "I'm the leaf watcher. When the first one comes down this shaft, I run and tell the warden, and she rings."
        say Nobby "It's generally a fortnight's work. I only brought the one sandwich."
