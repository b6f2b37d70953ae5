# Every drawn creature can attack, and Pebble holds something that the player must not get to keep.
script arm:
    learn tackle
    if creature is pebble:
        change creature.item to berry
