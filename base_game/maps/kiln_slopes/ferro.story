# The warden who cast the clapper, and helped to hide it.

script kiln_ferro:
    if has badge glass_chime:
        then kiln_ferro_after
    if kiln_ferro_asked:
        say Ferro "Oh, good, you came back. Oh dear."
    else:
        say Ferro "A walker! And you've made a chime. Lovely. Would you like to see some paperweights? I've got one with a snail in."
        choose:
            "What was in the cart?":
                say Ferro "Ah. Dagna's noticed something. I always knew that it would be at the worst moment."
            "I've come for the bell":
                say Ferro "Yes. I've heard six of them coming up the country, one after another, like footsteps on the stairs."
        say Ferro "Ask me properly, then. I'm a coward, but I'm a very good warden. If you win, I'll have to tell you, and I do hope that you win."
        set kiln_ferro_asked
    battle ferro
    music lament
    say Ferro "I cast that clapper. Forty years ago, for Hester. It's the only perfect thing I ever made."
    say Ferro "She came here at night, with Mr Tuesday in a blanket, and she asked me to melt it down. She'd never asked anybody for anything."
    say Ferro "I couldn't melt it, and I couldn't say no. So I put it in a cart, and we hid it in Winter's Keep, behind Rimeside. And we shut the winter in with it."
    say Ferro "One year, we said. Just to let him have one more. Since then I've watched Ilka's town run past my door in the gutter, and I've sent her a paperweight."
    say Ferro "I haven't rung because then somebody would come, and I'd have to say all that. Well. What do you think of me?"
    choose:
        "You were being a friend":
            set forgave_ferro
            say Ferro "A better one would have sat up with her, and then said no. But thank you. I'll try to grow into it."
            say Ferro "That clapper will want a new pin, after three years in the cold. If you'll have me, I'll bring one up."
        "Tell Ilka, not me":
            say Ferro "No. Quite right. It isn't yours to let me off."
            say Ferro "I'll write to her tonight. With words, and nothing in the parcel."
    music stop
    face ferro up
    wait 0.5
    sound bell
    wait 1.5
    say "Every pot on the mountain hums. Far to the north, something very large turns over behind a door."
    face ferro player
    give badge glass_chime
    say Ferro "That's the one you blew. It's lopsided, and it rings true. I should have settled for that."
    call chime_glass
    give item snowshoes
    say Ferro "I wore these that night. The pass is west of my door, then north. Seven, {player}. There's only Ilka left."
    music resume

script kiln_ferro_after:
    if year_turned and forgave_ferro:
        say Ferro "I heard it from right underneath. Forty years, and still dead on the note. Hester comes on Sundays now. We don't talk about it, very comfortably."
        then ferro_rematch
    elif year_turned:
        say Ferro "Ilka read my letter, and sent back a list of wells. I'm on the ninth. I've never slept better."
        then ferro_rematch
    elif forgave_ferro:
        say Ferro "West, then north, over the slide. I'm just sorting out my spanners. I keep finding that I'm whistling."
    else:
        say Ferro "West, then north, over the slide. I've got as far as “Dear Ilka”. It's the best start I've made in three years."
