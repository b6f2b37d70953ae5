script ferro_opens:
    say Ferro "Everything in here heats as it works. The third blow is the best, and then it cracks. I should change over before that. I always do."
    apply "Sets the holder's Rings to 0."

script ferro_loses_nerve:
    if not ferro_relented:
        say Ferro "Oh, that's getting warm. Let's just put it somewhere cold, and not think about it."
    apply "Sets the holder's Rings to 1."

script ferro_orders:
    order entry ring_winter

script kiln_ferro_crack:
    music relenting
    if not ferro_relented:
        say Ferro sad "This one has a crack. I've always stood it with that side to the wall."
        set ferro_relented
    say Ferro "Turn round, {creature}. Let them see. That's where the heat gets out."
    apply "Turns the holder's Relented on. Sets the holder's Rings to 0. Clears Hot Glass. Resets the foe's Glow. Starts Cracked Open."
