script party_opens:
    call end_season
    set party_begun
    wait until 15
    say "Thistledown, in October. The apples have all ripened in one night, with a noise like applause."
    walk player to before_quill
    face player quill
    face quill player
    say Quill "{player}! The new almanac. You shall hear the proofs. “October. Wet, cold, changeable.” Changeable! I've had it set in capitals."
    if bees_rested:
        say Quill "“Honeywick. The bees, having been properly told, are asleep. People are asked to sneeze elsewhere.”"
    else:
        say Quill "“Honeywick. Nobody told the bees, who worked on for a week out of spite. They would still like to hear it from somebody.”"
    if planted_seeds:
        say Quill "“Hushwood. Leaves to the waist. By an old stump, where someone sowed Jory's seeds, something green has started.”"
    else:
        say Quill "“Hushwood. Leaves to the waist. Good sowing weather, should anyone have a packet.”"
    if osk_rang:
        say Quill "“Port Marl. Gales. All boats in. The warden counted them twice.”"
    if feast_held:
        say Quill "“Candlefen. The dead have had their supper and gone on. They left the washing-up.”"
    else:
        say Quill "“Candlefen. The dead are sitting up to table, with their napkins on. The feast only wants a guest.”"
    say Quill "And under Deaths, just the one. “Tuesday, Mr. Peacefully, and in his own time.”"
    say Quill "Now, go round and be thanked. Everyone has come. Pim won't light the cake until you say."

script party_nell:
    if told_nell_go:
        say Nell "I sail on the morning tide. You told me to, so if I'm sick I shall think of you."
        say Nell "He's packed me nine cardigans. I was going to take eight out, and then I found he'd put a note in every pocket."
    else:
        say Nell "I'm stopping until March, like you said. It's quite different when the door's open. He's rather good company."

script party_corin:
    if corin_met:
        say Corin "I once stood in front of a boathouse at you. I'd like that forgotten, if there's a form."
    if corin_turned:
        say Corin "We've kept the Stayers on. Only now, when something's ending, we go round and stay with whoever it is. It turns out that's what the name was for."
    else:
        say Corin "I wasn't ready, you know. I'm still not. It seems that it goes ahead whether you are or not, and there's cake."

script party_ferro:
    if forgave_ferro:
        say Ferro "I've cast a little bell for the place where he's lying. No clapper. This time it's meant."
    else:
        say Ferro "I'm making Rimeside new gutters, every house. Ilka says that she'll see about forgiving me when it thaws. That's April. It's lovely to have a date."

script party_dagna:
    say Dagna "So this is outdoors. Who's holding the roof up?"
    if cagenary_joined:
        say Dagna "Look after that Cagenary. It spent its life waiting for bad air, and you went and showed it the good sort."

script party_larkin:
    if oddsock_joined:
        say "Mrs Larkin" "I hear my sock's been up a mountain. Keep it, dear. It would never settle in a drawer now."
    else:
        say "Mrs Larkin" "Sock weather at last, and I'm still one short. I swear I hear it flapping, up in the hollow."

script party_hester:
    say "The egg is in Hester's hat, and the hat is in her lap."
    if promised_hester and summit_waited:
        say Hester "You made me a promise on a bench, and you kept it on a mountain. I said all that I had to. Hardly anyone gets that."
    elif promised_hester:
        say Hester "You promised me a goodbye, and then you rang. I was angry until about Friday. I'd had three years to say it in, after all."
    elif summit_waited:
        say Hester "You wouldn't promise me anything, and then you waited anyway. I think I prefer it that way round."
    else:
        say Hester "You never promised and you never dithered. You'd make a good clock."
    say Hester "I still put out his lettuce. Marrow eats it, and doesn't say anything."

script party_cake:
    say Pim "Ten, eleven and twelve. That's thirty-three candles. Mum's got a bucket ready. Have you talked to everyone? Shall I?"
    choose:
        "Light them":
            walk player to before_cake
        "In a minute":
            say Pim "That's all right. I've got quite good at minutes."
            end
    face player up
    face pim down
    fade out
    call end_season
    wait until 19
    set party_candles_lit
    music home
    fade in
    if pim_met:
        say Pim "I said that I'd be the one to end the summer. Well, I did carry the heavy end."
    if pim_returned:
        say Pim "And I've given what's left of the straw hat to the scarecrow. He can stay. He's built for it."
    say Pim "{player}? Will twelve be all right? Honestly?"
    choose:
        "Some of it":
            if told_pim_truth:
                say Pim "You always tell me. That's why I ask you."
            else:
                say Pim "That's the first time you haven't used the voice. I like it better."
        "I'll be there":
            say Pim "Well, obviously. You live next door."
            say Pim "...Good."
    say "Everybody sings, at several speeds. Pim looks round at all the faces in the candlelight, and for a moment seems about to ask if it could stay just like this."
    wait 1.5
    say "Then Pim takes a deep breath."
    music stop
    fade out
    wait 2
    credits
    set year_turned
    wait until 8
    warp home at door
    heal
    fade in
    say "You wake at home, with a cold nose. There are ferns of frost on the window, and large paw prints going away from the door."
    say "A note has been left on the mat, in small, exact writing: “It has hatched. Come up to the bell. Wear a vest. H.V.”"
    say "Out by the well, Dot is telling everybody that she missed the beginning."
