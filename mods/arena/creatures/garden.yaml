creatures:
  topiaroo:  # Physical sweeper
    name: Topiaroo
    description: It keeps its figure with daily clipping. The cutting in its pouch will be a peacock, if it works hard.
    sprite: art/creatures/topiaroo.png
    types: [grass, fighting]
    stats: {hp: 80, attack: 115, defense: 80, sp_attack: 50, sp_defense: 75, speed: 105}
    ability: winning_streak
    learnset:
      1: [pillow_double, pruning_cut, flying_hurdle, protein_punch, glaziers_chop, pothole, warm_up_set]
  trellisk:  # Special tank
    name: Trellisk
    description: Whatever meets its gaze is rooted to the spot, and by June is covered in sweet peas.
    sprite: art/creatures/trellisk.png
    types: [grass, dragon]
    stats: {hp: 100, attack: 65, defense: 100, sp_attack: 105, sp_defense: 95, speed: 65}
    ability: dampen
    learnset:
      1: [deadhead, compost_heave, fever_breath, sap_straw, show_the_door, sinking_sand, chamomile, sow_weeds]
    forms:
      ascended:
        name: Pergola Trellisk
        sprite: art/creatures/trellisk_ascended.png
        item: arbour_stone
        types: [grass, fairy]
        stats: {attack: 75, defense: 130, sp_attack: 135, sp_defense: 125}
        ability: insulated
  wheelboarrow:  # Status absorber
    name: Wheelboarrow
    description: >-
      It charges on a single front wheel and cannot take corners. Whatever it is carrying arrives shortly before it
      does.
    sprite: art/creatures/wheelboarrow.png
    types: [ground]
    stats: {hp: 110, attack: 120, defense: 95, sp_attack: 45, sp_defense: 70, speed: 70}
    ability: grit
    abilities: {tipped_out: 1}
    learnset:
      1: [last_straw, subsidence, plough_under, grumble, keystone, hot_potato, gravel_drive]
  cobbster:  # Hazard setter
    name: Cobbster
    description: It sleeps in old streets with its claws tucked under. Every loose paving stone is one turning over.
    sprite: art/creatures/cobbster.png
    types: [rock, bug]
    stats: {hp: 80, attack: 115, defense: 125, sp_attack: 50, sp_defense: 75, speed: 50}
    ability: dampen
    learnset:
      1: [keystone, scuttle_off, loose_slates, dead_weight, pothole, gravel_drive, cast_off]
  obelynx:  # Physical pivot
    name: Obelynx
    description: Scholars took ninety years to read the carvings down its flanks. They say that it has not been fed.
    sprite: art/creatures/obelynx.png
    types: [rock, dark]
    stats: {hp: 85, attack: 115, defense: 100, sp_attack: 60, sp_defense: 75, speed: 90}
    ability: grand_entrance
    abilities: {polished_granite: 1}
    learnset:
      1: [red_handed, keystone, jump_scare, monument_drop, confiscate, pepper_nip, drystone_wall]
