# Pim tries on a straw hat.

script delve_pim:
    music stop
    walk player to pim_front
    face player right
    say "A Stayer is guarding the way out. The hat comes down to the chin, and the sash goes round twice."
    walk pim_in_a_hat left 1
    say Stayer "Halt. Go home. I am a tall stranger."
    choose:
        "Hello, Pim":
            say Pim "That boulder took me ALL MORNING."
        "Hello, tall stranger":
            say Pim "Oh, don't be KIND about it."
    music rival
    say Pim "I only tried it on. And they were all so NICE. They said nobody has to be anything they aren't already, and they gave me a flask."
    say Pim "Pinhog's turned into a Quilthog, and he doesn't fit in my bed. One day I'll be on a bench with him, like Miss Vane, and he'll be tired."
    say Pim "I'm GOOD at nine. I've had the practice. So nobody's ringing anything!"
    battle delve_pim
    music lament
    wait 1
    say Pim "He liked that. Look at him. He likes being big. He never even asked me first."
    if told_pim_truth:
        say Pim "You told me the truth once, and it was horrible. Do it again. Is it going to be all right?"
    else:
        say Pim "You said I was brilliant, that first day, and I wasn't. Don't do the voice this time. Is it going to be all right?"
    choose:
        "Not always":
            say Pim "No. I thought not."
            say Pim "That's funny. It's less bad when somebody says it out loud."
        "I'm frightened too":
            set delve_shared_fright
            say Pim "YOU are? But you just keep walking about!"
            say Pim "...Oh. Is that all it is? Is that what everyone's doing?"
    walk pim_in_a_hat right 1
    fade out
    say "There is a rustle, and the sound of a hat being sat on."
    set pim_returned
    fade in
    say Pim "It itched anyway. Here, I was issued with this. I haven't licked it much."
    give item honey_cake
    say Pim "The captain's waiting for you on the top bridge. He doesn't sleep, {player}. He just sits there, patting his pockets."
    music resume

script delve_pim_after:
    say Pim "Go on ahead. I've got to hand in the sash, and there's a form."
