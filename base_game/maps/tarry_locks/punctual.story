# A boat has waited three years for a lockful of water. Neither party is sorry.

script tarry_dorcas:
    if year_turned and tarry_told:
        say Dorcas "It rained, and Brassbridge walked down here and bought the lot off the boat. Four thousand umbrellas, and not a yard moved."
    elif tarry_told:
        say Dorcas "We're off as soon as I've had the beans in. And then there's the leeks."
    else:
        say Dorcas "The Punctual, with umbrellas for Brassbridge. Urgent. Abel says there's not the water to work his lock, so we've been here three years."
        say Dorcas "No steps, dear. But I sowed beans at the foot of that wall, and they only want a spring. Ring them one, and climb."
        if not tarry_asked:
            say Dorcas "And if you're ever in the walled garden, have a look at his feeder. No hurry at all."
            set tarry_asked

script tarry_abel:
    if not tarry_cosy:
        say Abel "Two inches short. I go round at four every day to tell her, and she's generally got the kettle on."
        say Abel "The feeder? In the walled garden. There's no door. There's a pond, and a sheer wall, and nothing to see."
        end
    say Abel sad "That's Mother's."
    say Abel "Forty years I've had people for twenty minutes each. Up they come, nice morning, off they go. And then one asked how I'd been."
    say Abel "I only meant it to be until Thursday. I'd better go and say."
    fade out
    set tarry_told
    warp tarry_locks at by_the_boat
    face player left
    fade in
    say Abel "Dorcas, there's water. There's always been water."
    say Dorcas "I know, Abel. I draw two foot six, and I've been afloat the whole time."
    wait 1
    say Dorcas happy "I planted asparagus. It takes three years. What did you think I meant by it?"
    say Abel "You'd best have this, walker. It came with the lightning rod. I'm going to sit down."
    give item sheet_lightning_manual

script tarry_abel_aboard:
    if year_turned:
        say Abel "She's shown me the tiller. I've been as far as the other side of the basin. It's all very different over there."
    else:
        say Abel "I still tell her the depth at four. Neither of us likes to give it up."

script tarry_feeder:
    if tarry_cosy:
        say "The feeder runs on, with the air of something that was never asked."
        end
    say "The reservoir is fed by a spring, and full to the brim. Something has been pushed up the pipe with a stick."
    sound lever
    say "It is a tea cosy. A name tape says “A. Tarry, Lock House”."
    set tarry_cosy

script tarry_skimmer:
    if season is winter:
        say Ducks "Forty-one! Forty-two! It's still going! Does it count if it's ice?"
    elif has badge spark_chime:
        say Ducks "The poplars have gone yellow. Mr Tarry climbs that far wall with a ladder, you know. In his slippers."
    else:
        say Ducks "I can skim a stone right to that little landing. There's a bean plant on it. You'd want a winter to get there, and a spring to get off."
