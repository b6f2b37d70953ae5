script summit_hester_afterwards:
    if summit_tocklet_given:
        if has creature tocklet or has creature grandortoise:
            say Hester "There she is. Still eleven minutes slow? Good. Don't let anyone put it right."
        say Hester "I come up to oil the bell and tell him the news. Would you care for a battle? I find that I like them, when nothing hangs on it."
        choose:
            "Yes, please":
                battle hester_rematch
                say Hester "Lovely. And now it's over, and that's all right too."
            "Another day":
                say Hester "Yes. There will be one."
        end
    say Hester "She came out on the stroke of eleven minutes past. She has eaten a glove and a small spring. I've been calling her Wednesday."
    say Hester "I have thought about this carefully. She'll want sixty years of somebody, and I haven't got them on me. You have."
    say Hester "It will hurt at the end, you know. I'm bound to tell you that. And I would do it all again tomorrow, every tick."
    if has item winding_key:
        say "She shows you where the old winding key goes. It takes three turns, and your thumb fits the bright place exactly."
    give creature tocklet level 10
    nickname
    set summit_tocklet_given
    say Hester "Bring her to see me. And let her sleep in the winters."

script summit_carillion:
    say "Something has coiled itself beside the bell, with its tail in its mouth. It is made of days. You can hear one of them that you were in."
    choose:
        "Answer it":
            music legend
            battle wild carillion level 63
            if caught:
                set carillion_caught
                say "The year will go round wherever you carry it. It only wanted to see the places on foot."
            else:
                say "It rings itself apart, and slowly together again. It always comes round."
            music resume
        "Only listen":
            say "It gets to the end, and goes straight on to the beginning."

script summit_pim_rematch:
    say Pim "Twelve's all right. My ankles have come out of my trousers. Battle? I've got a new chart."
    choose:
        "Battle":
            battle summit_pim_rematch
            say Pim "Wait until I'm thirteen. It's only a year! Isn't that QUICK?"
        "Not now":
            say Pim "I'll be here. Taller."

script summit_corin_rematch:
    if told_nell_go:
        say Corin "You can see the sea from here. I've had a postcard. It says “Wearing it”. Take my mind off things, would you?"
    else:
        say Corin "Nell's sent me out for a walk. She says that I'm to practise being somewhere else. Give me a battle?"
    choose:
        "Battle":
            battle summit_corin_rematch
            say Corin "Thrashed, and on a full night's sleep. Well, now we know."
        "Not now":
            say Corin "Do your coat up, then."
