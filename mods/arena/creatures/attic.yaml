creatures:
  sheetah:  # Revenge attacker
    name: Sheetah
    description: The fastest thing on any washing line. What look like spots are eyeholes, cut by someone in a hurry.
    sprite: art/creatures/sheetah.png
    types: [ghost]
    stats: {hp: 65, attack: 105, defense: 60, sp_attack: 80, sp_defense: 70, speed: 135}
    ability: hover
    abilities: {dust_sheet: 1}
    learnset:
      1: [pillow_double, empty_chair, steal_the_covers, under_the_bed, mourning_bell, sugar_rush, jump_scare,
          spin_cycle, hot_seat, take_notes]
    forms:
      ascended:
        name: King-Size Sheetah
        sprite: art/creatures/sheetah_ascended.png
        item: linen_stone
        types: [ghost, flying]
        stats: {attack: 140, defense: 85, sp_attack: 90, sp_defense: 90, speed: 145}
        ability: grand_entrance
  urnchin:  # Wall
    name: Urnchin
    description: It sits on the mantelpiece, bristling, and holds somebody's great-aunt. It will not say whose.
    sprite: art/creatures/urnchin.png
    types: [ghost, poison]
    stats: {hp: 75, attack: 60, defense: 125, sp_attack: 90, sp_defense: 115, speed: 35}
    ability: spilled_ashes
    abilities: {next_of_kin: 1}
    learnset:
      1: [pincushion, back_of_the_fridge, ill_wish, creaking_stair, brine_spray, cold_spot, grand_finale, off_milk,
          last_orders]
  wyrmometer:  # Special sweeper
    name: Wyrmometer
    description: The red line up its belly climbs with its temper. Knights are advised to come back below thirty-seven.
    sprite: art/creatures/wyrmometer.png
    types: [dragon, fire]
    stats: {hp: 80, attack: 60, defense: 75, sp_attack: 122, sp_defense: 88, speed: 105}
    ability: hover
    abilities: {room_temperature: 1}
    learnset:
      1: [fever_breath, flash_in_the_pan, broil, cold_spoon, nasty_rumour, count_to_ten]
