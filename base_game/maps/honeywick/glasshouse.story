script honey_usher:
    if has badge honey_chime:
        say Teasel "The gates are all open now. The guards have gone for a lie down."
    else:
        say Teasel "Bees keep the gates, and they go by smell. Brush against a plant, and see who lets you through. Start with the sunflower."
        say Teasel "As for Bryony, bugs hate fire, wind and rock. If you've brought a salad, bring a friend for it."

script honey_sunflower:
    set map.scent 1
    sound lever
    say "You are dusted with sunflower pollen. The west gate hums with approval."

script honey_palm:
    set map.scent 2
    sound lever
    say "Now you smell of palm blossom. Far across the glasshouse, the east gate swings open."

script honey_roses:
    set map.scent 3
    sound lever
    say "You smell overpoweringly of roses, and the warden's gate opens. Try to keep dry."

script honey_sprinkler:
    clear map.scent
    say "A sprinkler catches you full in the face. You no longer smell of anything."

script honey_bryony:
    if has badge honey_chime:
        then honey_bryony_after
    if honey_bryony_asked:
        say Bryony "Again? Good. Bees never get into a foxglove first time, either."
    else:
        say Bryony "Marrow's grandchild. You stand the same way. And you got that ribbon off my bell, so thank you."
        say Bryony "But it wasn't ribbon that stopped me. Every winter I lose a hive or two. For three years, I haven't lost one."
        say Bryony sad "They haven't rested, either. Their wings are worn to lace. I know that. I just can't be the one who pulls the rope."
        say Bryony "So custom says a walker must ask me, and asking means a battle. Ask as hard as you can."
        set honey_bryony_asked
    battle bryony
    say Bryony "There. That's me asked."
    music stop
    walk bryony to by_the_bell
    face bryony up
    wait 0.6
    together:
        sound bell
        shake 2 over 1.5
    say "The note goes out over the orchards. All across Honeywick, the hum drops by a tone."
    say "Outside the glass, one leaf turns yellow."
    walk bryony to wardens_place
    face bryony player
    music resume
    say Bryony surprised "Oh. I thought I'd feel worse. This is the chime that says I rang. Seven more, and you can take them up the mountain."
    give badge honey_chime
    call chime_honey
    say Bryony "And the last jar of the long summer. Let Marrow have a spoonful, if you're passing home."
    give item honey_jar
    say Bryony "The bees will be off the east lane now. Go through Hushwood to Port Marl, and ask Osk. He'll say no. He says it to the tide."
    say Bryony "Only, the old hives won't sleep until somebody tells them. Granny Mead knows how. Hers is the last cottage on the lane."

script honey_bryony_after:
    if year_turned:
        say Bryony "I put my ear to the hives every morning. It's the smallest sound you ever heard. They're all in there, keeping each other warm."
        then bryony_rematch
    elif bees_rested:
        say Bryony "You told them. I tried, you know, but I could never get to the end of the sentence."
    else:
        say Bryony "East for Hushwood and Port Marl. And do look in on Granny Mead, about the hives."
