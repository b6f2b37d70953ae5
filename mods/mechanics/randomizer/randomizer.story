# The save puts the species of each band in a ring, and each becomes the next.
# So no two become the same one, and three starters stay three.

script swap:
    let own_band = creature.species.stats.total // band
    let own_place = by_save(0, 999999998, creature.species)
    let nearest = 999999999
    let next = creature.species
    for kind in creatures where kind.stats.total // band == own_band and not kind.unshuffled:
        let gap = mod(by_save(0, 999999998, kind) - own_place - 1, 999999999)
        if gap < nearest:
            set nearest = gap
            set next = kind
    if creature is not next:
        change creature.species to next
        change creature.ability to none
        reset moves
