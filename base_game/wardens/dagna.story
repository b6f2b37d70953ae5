script dagna_opens:
    say Dagna "When one of mine drops, some roof drops, on all of yours. Use a Prop first, if you're fussy. I never look, myself."
    apply "Sets the holder's Rings to 1."

script dagna_hears_nothing:
    sound rumble
    if not dagna_relented:
        say Dagna "That? That's just settling. It's been settling since August."

# Summer out of habit, and autumn once she has looked up.
script dagna_orders:
    if creature.relented:
        order entry ring_autumn
    else:
        order entry ring_summer

script dagna_relents:
    music relenting
    sound rumble
    if not dagna_relented:
        say "The last of the roof comes down, and a long plank of daylight with it. Dagna looks up."
        set dagna_relented
    say Dagna surprised "Is that the time? Well, I'm not waiting for a leaf. I'll make my own."
    apply "Clears Bad Roof. Starts Daylight. Turns the holder's Relented on. Sets the holder's Rings to 1."
