script honey_arrival:
    set honey_arrived
    wait 0.4
    say "The whole town hums. It is not a contented sort of hum."

script honey_stayers:
    music stayers
    say Mabel "Twice round the bell rope, Col, and then a bow. There's no call to be untidy."
    face mabel down
    face col down
    emote col worry
    say Col surprised "Mabel. There's a child looking at us."
    walk mabel down 1
    say Mabel happy "Hello, dear. We're the Stayers. We're just tying up this bell, so that nobody rings it by accident, or on purpose."
    say Col "My roses have been out for three years. That's my reason. Mabel's is a daughter who's getting married in September."
    say Mabel "To a man from a long way off. So you see, we can't possibly let you in. Have you eaten? Good. Col, the creatures."
    battle honey_stayers
    say Mabel "Oh, well done. Oh, how annoying."
    say Col "It's only one bell. Miss Vane says it doesn't matter if they ring all eight, so long as..."
    together:
        emote mabel anger
        shake 2 over 0.3
    say Mabel angry "COL."
    say "Vane. It is the name on Marrow's letter."
    say Mabel sad "We'll take our ribbon and go. But you ask yourself, dear, if there's nothing you'd keep."
    fade out
    set honey_bell_freed
    music resume
    fade in

script honey_mabel:
    if year_turned:
        say Mabel "It rained on the wedding. She looked so happy that I forgot to mind. It's only two trams and a ferry."
    elif has badge honey_chime:
        say Mabel "I heard it ring. I'd forgotten it was such a pretty note. I suppose I'd better finish the hem."
    else:
        say Mabel "She'd have gone by now, you know. I've had three more years of her at breakfast. You can't tell me that's wicked."

script honey_col:
    if year_turned:
        say Col "The roses went over. There are hips on them now, red as anything. I'd forgotten they did that."
    else:
        say Col "I'm not to talk to you. But between us, I can't smell them any more. You don't, when they're always there."

script honey_pim:
    if honey_bell_freed:
        say Pim "You saw off BOTH of them? I was about to. I was choosing my moment."
        say Pim "Go on, you ask Bryony first. I'm being gracious. It's nothing to do with bees."
    else:
        say Pim "I got here first. Write that down. There are two people in straw hats up there, doing something to the bell."
        if told_pim_truth:
            say Pim "I nearly charged at them. Then I thought, no, I rush in too fast. So it's your fault I'm standing here."
        else:
            say Pim "I charged at them, being brilliant. They beat me, and then they gave me a toffee. It was horrible."
