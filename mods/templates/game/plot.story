# Maps, hooks and the game's `start` name these scripts.
# A flag, such as set_out, needs no declaring, and is kept in the player's save.

script opening:
    say Elder "{player}! The bell is gone, and there are footprints all the way up Windy Hill."
    say Elder "You can't go alone. One of these three will go with you."
    starter level 5 from dawnpeep mizzlehop acornub
    give item basket 5
    say Elder "Tire a wild creature out, then offer it a Basket. The baker will look after you all."
    set set_out

script elder_talk:
    if bell_found:
        say Elder "Six o'clock tomorrow, sharp. I can hardly wait."
    else:
        say Elder "The hill is to the north. Call on the baker whenever your creatures are tired."

# `heal` also makes this the place where the player wakes after losing.
script baker_talk:
    say Baker "What do you need, {player}?"
    choose:
        "A rest":
            heal
            say Baker "Fresh as a new loaf."
            # The player cannot get on without a catch, so Baskets must never run out.
            if not has item basket:
                give item basket 3
        "Shopping":
            shop bun basket
        "My other creatures":
            storage
        "Nothing":
            end

script note_catch:
    set made_a_catch

# To make the game longer, move `credits` to a later script.
script ending:
    set bell_found
    fade out
    warp village at doorstep
    fade in
    say "That evening, the bell rings over Bellwick again. Juno is given a pair of earmuffs."
    credits
