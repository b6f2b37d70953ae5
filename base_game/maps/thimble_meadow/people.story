script meadow_bram:
    if year_turned:
        say Bram "Not a sound from the hollow. I go and listen to it most evenings."
    elif hollow_calmed:
        say Bram "A Geodab that wanted its bedtime? I shall put “geological” in the report."
    elif beat bram:
        say Bram "The gate's open. I'd come with you, but somebody has to guard this log."
    else:
        then meadow_bram_match

script meadow_bram_match:
    say Bram "Chimes, is it? Then you'll want the hollow, and I can't let just anyone in. Let me see to those scrapes first."
    heal
    say Bram "Now, two at once, if you have two. Mine sulk if they have to take turns."
    choose:
        "Ready":
            battle bram
        "Not yet":
            say Bram "Sensible. There's long grass either side of me, if you want the practice."
            end
    say Bram "Well fought. They'll sulk all the same. I've unlatched the gate, and you'd better have these."
    heal
    give item tonic 2
    say Bram "And I see that your first has let itself out to walk. They do, once they've been proud of you. Turn round and have a word, now and then."
    say Bram "Something in there has been knocking since midsummer, whichever one that was. Eight knocks, then it stops. I don't care for the way it stops."

script meadow_larkin:
    if oddsock_joined and not meadow_larkin_thanked:
        say "Mrs Larkin" "That's it! That's Arthur's other sock! It's got a FACE."
        say "Mrs Larkin" "Well, it looks happy, and he has only the one cold foot. Take these. They were in somebody's pocket."
        give item spectacles
        set meadow_larkin_thanked
    elif year_turned:
        say "Mrs Larkin" "Nothing's dried since Tuesday. I've never had so much to complain about. It's bliss."
    elif meadow_larkin_thanked:
        say "Mrs Larkin" "Hand wash only, mind. And never let it near a mangle."
    elif meadow_sock_taken:
        say "Mrs Larkin" "North-west corner of the hollow, that's where they roost. Hold it up by the toe."
    else:
        say "Mrs Larkin" "Three years of perfect drying, and I've lost one sock. It didn't blow away, either. It flew, into Glimmer Hollow."
        say "Mrs Larkin" "Take the other one with you. They hate to be parted."
        say "You put a stripy sock in your pocket."
        set meadow_sock_taken

script meadow_mr_larkin:
    say "Mr Larkin" "Your creatures look a bit crumpled. Warm towel?"
    choose:
        "Yes, please":
            heal
            say "Mr Larkin" "There. I've done the collars as well."
        "Not now":
            say "Mr Larkin" "Right you are. Don't look at my left foot."

script meadow_herbalist:
    if year_turned:
        say Comfrey "There are primroses out in the stone ring, up on the hill. At this time of year! Somebody's impatient."
    elif meadow_comfrey_gift:
        if has badge honey_chime:
            say Comfrey "A thistle's gone to seed, down by the stream. I've been going past it on tiptoe."
        say Comfrey "The little banks can be jumped down, but never up. It's the quick way home, and a fair picture of life."
    else:
        say Comfrey "Nothing's gone to seed, so nothing's had a lie down. Look at those daisies. They're exhausted."
        say Comfrey "Give this to a creature to hold. It'll eat it when it's hurt, without being told."
        give item plum
        set meadow_comfrey_gift

script meadow_primrouse:
    music legend
    say "It smells of rain. Something steps into the ring, and the grass comes up green where it treads."
    battle wild primrouse level 58
    music resume
    if caught:
        set primrouse_caught
        say "The stones are wet with dew. Spring will come when it's due, and it will be walking with you."
    else:
        say "Primrouse shakes the blossom from its ears, and waits. It is good at waiting."
