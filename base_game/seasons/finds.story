# What waits behind each chime's two openings, in the order of the chimes.

script find_den:
    if found_den:
        say "Rule 4 has been added, in fresher chalk: “NO RINGING.” So Pim has been back."
        end
    say "It is your den. You and Pim went in for tea one day, and the brambles didn't."
    say "The rules are still chalked on the crate. “1. No grown-ups. 2. No crying. 3. Pim is allowed to cry if it is a wasp.”"
    say "Inside is the club's suit of armour."
    give item bramble_vest
    set found_den

script find_picker:
    if year_turned and found_picker:
        say "Mrs Dewberry" "Forty pounds of jam. I don't even like it. It was the principle."
    elif found_picker:
        say "Mrs Dewberry" "No, I'll stop here, thank you. I've got it how I like it."
    else:
        say "Mrs Dewberry" "I was here first. I sat down by these blackberries to wait till they were ready, and they rather closed in."
        say "Mrs Dewberry" "My sister throws sandwiches. She's getting quite good."
        say "Mrs Dewberry" "But that was a real one, just now. I got eleven! Have my bookmark. It's the last leaf that I saw come down."
        give item pressed_leaf
        set found_picker

script find_hamper:
    if found_hamper:
        say "There is nothing left in the hamper but a very small pair of skates."
        end
    say "A hamper, left on the island by a skating party. The label says “Back for it next frost.”"
    say "You decide that this counts. The pie has not kept, but something else has."
    give item snow_globe
    set found_hamper

script find_wishes:
    if found_wishes:
        say "A new wish has drifted in. It is for a pony, again."
        end
    say "This is where the wishes from Thistledown's well fetch up. Most are for rain. One, in Marrow's writing, only says “Write back.”"
    say "You leave that one. Somebody has wished for cold weather so hard that they threw in the instructions."
    give item cold_snap_manual
    set found_wishes

script find_skepress:
    say "A Skepress swarmed up here on the last day of spring, and nobody has told her anything since. She would like a word."
    battle wild skepress level 23
    if caught:
        say "You begin with the weddings."
        set found_skepress

script find_lookout:
    if found_lookout:
        say Merrow "One child, going away again. Visibility good."
        end
    say Merrow "Coastguard. I came up by that creeper, and it died back behind me. I didn't like to shout. It's for emergencies."
    say Merrow "I've kept the log. “Sea, one.” Eleven hundred pages. You're the first thing that I've had to rule a new column for."
    say Merrow "I'll come down when I'm relieved. Take them this, so they know that I'm serious. It came off in my hand."
    give item catkin
    set found_lookout

script find_turretle:
    say "A Turretle has built its castle where the tide can't get at it. It has been finished for three years, and the Turretle is wretched."
    battle wild turretle level 28
    if caught:
        say "On its way out, it kicks over a tower."
        set found_turretle

script find_shed:
    if found_shed:
        say "Thatch's brother" "Has he said anything about the ladder? Then I'm not in."
        end
    say "It is a shed. You knock."
    say "Thatch's brother" "Did Thatch send you? I'm not lost. I moved it. A yard a night, on rollers."
    say "Thatch's brother" "He hums, you know. Thirty years. Here, I plaited this. You never saw a shed."
    give item sun_bonnet
    set found_shed

script find_beetawny:
    say "Something has been planted at the end of the sunken lane for so long that it has gone to seed. It opens both eyes."
    battle wild beetawny level 30
    if caught:
        say "It comes up with a pop."
        set found_beetawny

script find_borrower:
    if found_borrower:
        say "Mr Dogear" "Tell Ansel that it was the butler. He'll know that I've suffered."
        end
    say "Mr Dogear" "Are you from the library? It was due back on the first of September. Strictly, it isn't late."
    say "Mr Dogear" "But I heard his bell, and I can do sums. So I dug this ditch."
    say "Mr Dogear" "You take it. Then it's you that's got it."
    give item leaf_fall_manual
    set found_borrower

script find_cathedrab:
    say "The rock was hollow, and so is the hush inside it. A Cathedrab has been adding to its spire in here since before there was a cave."
    battle wild cathedrab level 38
    if caught:
        say "It leaves a small notice about the roof fund."
        set found_cathedrab

script find_pay:
    if found_pay:
        say "The tin is empty, except for a list of who owes for biscuits."
        end
    say "It is the night shift's tea club tin, put where the day shift would never get at it. Nor, it turned out, would the night shift."
    say "A note says: “If you have got this far you have earned it. Unless you are Dob.”"
    give money 4000
    give item star_sphere 3
    set found_pay

script find_milk:
    if found_milk:
        say "The note now says “None today, thank you.”"
        end
    say "Somebody did leave their milk in Frost Hollow. The note on the churn says “Two pints”, in a spelling that has since been given up."
    say "Most of it is ice cream. At the bottom, it has gone further than that."
    give item thick_cream 3
    give item rime_stone
    set found_milk

script find_kilnhorn:
    say "A Kilnhorn has found the one cold spot on the mountain, and has been lying with its head on it. You have melted its pillow."
    battle wild kilnhorn level 40
    if caught:
        say "You promise it Rimeside."
        set found_kilnhorn

script find_tray:
    say "Something flat is wrapped in a jersey. It is Marrow's best tea tray, which went missing in the last snow. There is a dent in it, the shape of the well."
    say "A label says: “HIDDEN BY PIM. {player} was steering.”"
    give item tea_tray
    set found_tray

script find_samovarch:
    say "So this is why the pool never freezes. A Samovarch has been keeping it hot, in case anybody called."
    battle wild samovarch level 45
    if caught:
        say "It pours you a cup first. It is rather stewed."
        set found_samovarch
