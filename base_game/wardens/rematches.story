# Each is offered after the warden's line on autumn. The first win earns a keepsake.

script bryony_rematch:
    say Bryony "I've lost one hive. I cried, and then I scrubbed it out for spring. Would you like a battle? I've nothing to do with my hands."
    choose:
        "Battle":
            let before = beat bryony_rematch
            battle bryony_rematch
            if before:
                say Bryony happy "Lovely. Everybody have a sit down."
            else:
                say Bryony happy "Six down, and I didn't count until just then. Have this. There are nine in it who won't go to bed."
                give item pocket_skep
        "Another day":
            say Bryony "Quite right. Rest is a thing that I recommend now."

script osk_rematch:
    say Osk "It's the big tides this week. I've untied everything. Come and get wet?"
    choose:
        "Battle":
            let before = beat osk_rematch
            battle osk_rematch
            if before:
                say Osk happy "All in. Good."
            else:
                say Osk happy "Take this. I made forty, one winter that we didn't have. I find that I only need the one each."
                give item cork_jacket
        "Another day":
            say Osk "I'll put you down as ashore."

script yew_rematch:
    say Yew "I've a drawer full of candles and nobody to keep up. Shall we light one for everybody, and have a battle?"
    choose:
        "Battle":
            let before = beat yew_rematch
            battle yew_rematch
            if before:
                say Yew happy "There. And home before dark."
            else:
                say Yew happy "That's the end of his. No, I want you to. It's good for five more minutes, and I've had mine."
                give item candle_end
        "Another day":
            say Yew "Then take a biscuit and go. I'm getting good at saying that."

script tamsin_rematch:
    say Tamsin "She says that two on a circuit is timid. So it's three a side, and nobody's insulated. Want to see what blows?"
    choose:
        "Battle":
            let before = beat tamsin_rematch
            battle tamsin_rematch
            if before:
                say Tamsin happy "That was the funfair's fuse. Good."
            else:
                say Tamsin happy "The small screwdriver. She's given me hers, so this one's spare. Don't look at me, I've got flux in my eye."
                give item small_screwdriver
        "Another day":
            say Tamsin "Wise. I haven't tested it."

script ansel_rematch:
    say Ansel "We have abolished fines, and bought eleven chairs. Might I ask what brings you in? And whether it is a battle?"
    choose:
        "Battle":
            let before = beat ansel_rematch
            battle ansel_rematch
            if before:
                say Ansel happy "Renewed, with pleasure."
            else:
                say Ansel happy "Our old date stamp. It has said the thirty-first of August for so long that the wheel has set. Do hit things with it."
                give item date_stamp
        "Another day":
            say Ansel "Then just sit. People do, it turns out."

script dagna_rematch:
    say Dagna "I've had a new roof put in, and it's just as bad. But I've taken to looking at it. Half an hour till my tea. Battle?"
    choose:
        "Battle":
            let before = beat dagna_rematch
            battle dagna_rematch
            if before:
                say Dagna happy "And that's the hooter. I go home when it does that."
            else:
                say Dagna happy "Have my helmet. I found my hat. It was under the helmet."
                give item pit_helmet
        "Another day":
            say Dagna "Right. I'll knock off early. Hark at me."

script ferro_rematch:
    say Ferro "I've started saying things the second time that I think of them, instead of the thousandth. So: I'd like a battle, please."
    choose:
        "Battle":
            let before = beat ferro_rematch
            battle ferro_rematch
            if before:
                say Ferro happy "Cracked all over. I feel marvellous."
            else:
                say Ferro happy "The one with the snail in! He's only glass. I did mean to tell people that."
                give item snail_paperweight
                give item bonfire_night_manual
        "Another day":
            say Ferro "I'm disappointed. There, I said it straight out."

script ilka_rematch:
    say Ilka "I have so much ice that I left some out overnight. On purpose. Come and help me waste it."
    choose:
        "Battle":
            let before = beat ilka_rematch
            battle ilka_rematch
            if before:
                say Ilka happy "All gone. Never mind. There'll be more by morning."
            else:
                say Ilka happy "My skates. I've ordered new ones, for next winter. There's going to be a next one, you know. I've been telling everybody."
                give item pond_skates
        "Another day":
            say Ilka "It will keep."

script osk_spring_tide:
    apply "Starts Spring Tide."
