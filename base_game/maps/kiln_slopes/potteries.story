# The people of Kiln Slopes.

script kiln_arrival:
    set kiln_arrived
    say "A smell of struck matches. The ground is warm through your boots, like a seat that somebody has just left."

script kiln_quill:
    say Quill "{player}! I came up to see if it was any different on a volcano. “Fine, warmer.” It's the first new word that I've set in years."
    if promised_hester:
        say Quill "I hear that you promised Hester her goodbye. Keep to it. I print a great many forecasts, and I do like to see one come true."
    else:
        say Quill "You've met Hester, I hear. It would all be so much easier if she cackled."
    if not kiln_quill_gift:
        say Quill "I'll tell you a secret. I've lost the box with “drizzle” in it, and I'm not sure that I'd know one now. Take this. It's no use to me."
        give item rain_stick
        set kiln_quill_gift

script kiln_pim:
    if delve_shared_fright:
        say Pim "Are you still frightened? Me too. I'm doing the walking about. It does sort of work."
    else:
        say Pim "I've been saying “not always” to things. It's very grown up. A man asked if I was lost."
    say Pim "I'm going to train until I'm unbearable. The next time we battle, it won't be about anything. It'll just be me winning."

script kiln_stall:
    say Sagger "Hot bricks, cool balm, and Spheres fired on the premises. If you drop it, you've bought it. If I drop it, it's a mosaic."
    shop cool_balm hot_brick pasty elder_cordial early_sphere dozy_sphere reed_sphere moth_sphere plum sour_cherry

script kiln_stoker:
    if year_turned:
        say Stoker "People stop and lean on my kiln now, and say “Ooh, lovely.” Three years I've been the least popular man in the country."
    elif has badge glass_chime:
        say Stoker "We all knew, you know. You can't push a thing like that through a village at night. We thought he'd say when he was ready."
    else:
        say Stoker "I keep a fire going, on a volcano, in a heatwave. My father said I'd never be cold, and I've often thought about that."

script kiln_child:
    if year_turned:
        say Dunt "If you breathe out, it does smoke! I'm a kiln!"
    elif corin_turned:
        say Dunt "A hat came down the lava, on fire. It's the best thing that's ever happened here."
    elif has badge glass_chime:
        say Dunt "The scrub's gone all gold, and nobody even glazed it."
    else:
        say Dunt "We play a game where you can't touch the floor, because it's carpet."

script kiln_carrier:
    if year_turned:
        say Nansen "Uphill with pots, downhill on a tea tray. That's the job as it was meant to be."
    elif has item snowshoes:
        say Nansen "Ferro's own snowshoes! Walk as though you'd had an accident, and you'll be fine."
    else:
        say Nansen "I carry ice down from Rimeside. I set off with a hundredweight, and this is it. In the cup."

script kiln_crackle:
    if not kiln_second_given:
        say "Mrs Crackle" "Everything here came out wrong, and I love it all. The perfect ones go off to be kept in cupboards. These get used."
        say "Mrs Crackle" "Have one. It was meant to be an egg cup."
        give item star_sphere
        set kiln_second_given
    elif year_turned:
        say "Mrs Crackle" "Hester's been in. She bought a cracked dish, to keep an egg warm in. She asked for a cracked one."
    else:
        say "Mrs Crackle" "You can't keep a pot in the kiln for fear it'll break when it's out. I did tell Hester. She said that it was a different thing altogether."

script kiln_keeper:
    if year_turned:
        say Keeper "Somebody's asked for a blanket. I had to look up where we keep them."
    else:
        say Keeper "The floors are heated. We've tried everything."
    then lodge_keeper

script kiln_merchant:
    say Fennick "Stock up. There's nothing north of here but slush and sad people."
    then lodge_shop
