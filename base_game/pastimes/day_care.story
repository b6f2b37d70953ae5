script brass_sprocket_boards:
    if not brass_sprocket_asked:
        say "Mrs Sprocket" "You haven't a creature that snores? Regularly? I'd board two. They'd come on nicely, I've all night to feed them."
        say "Mrs Sprocket" "Only don't blame me if there's an egg. There's not been one in three years, but you will go about with spring in your pocket."
        say "Mrs Sprocket" "They pair off by where they'd be kept. Pantry with pantry, laundry with laundry. And the little one picks up tricks from both."
        set brass_sprocket_asked
    then day_care_keeper

script sprocket_greeting:
    if mother:
        say "Mrs Sprocket" "{mother} and {father} are snoring in turns. Tick, tock. I had four hours."
    elif stash.day_care.full:
        say "Mrs Sprocket" "They're very civil, but they'd never be kept in the same cupboard."
    say "Mrs Sprocket" "Leaving or fetching?"

script sprocket_egg:
    say "Mrs Sprocket" "I only shut my eyes for a minute, and there was an egg in the tea cosy. It wants walking about. Will you have it?"

script sprocket_welcome:
    if not creature.breeds:
        say "Mrs Sprocket" "{creature} can have the good chair. There'll be no eggs from that one, it has other things on its mind."
    elif creature.egg_group is "pantry":
        say "Mrs Sprocket" "{creature} goes in the pantry."
    elif creature.egg_group is "hearth":
        say "Mrs Sprocket" "{creature} goes on the hearth."
    elif creature.egg_group is "garden":
        say "Mrs Sprocket" "{creature} goes out in the garden."
    elif creature.egg_group is "workbox":
        say "Mrs Sprocket" "{creature} goes in the workbox."
    elif creature.egg_group is "laundry":
        say "Mrs Sprocket" "{creature} goes in with the laundry."
    elif creature.egg_group is "toolshed":
        say "Mrs Sprocket" "{creature} goes in the tool shed."
    elif creature.egg_group is "desk":
        say "Mrs Sprocket" "{creature} goes on the desk."
    else:
        say "Mrs Sprocket" "{creature} goes in the parlour."

# An egg may have its mother's nature, and a rare parent gives it many more chances of that colour.
script egg_takes_after:
    if chance 50%:
        inherit nature from mother
    if mother.colouring is rare or father.colouring is rare:
        repeat 32:
            if creature.colouring is usual:
                reroll colouring
