creatures:
  toastoat:  # Fast pivot
    name: Toastoat
    description: It lies in its burrow getting warmer and warmer, then leaps out when everyone has stopped watching.
    sprite: art/creatures/toastoat.png
    types: [fire, electric]
    stats: {hp: 65, attack: 105, defense: 60, sp_attack: 85, sp_defense: 65, speed: 125}
    ability: last_spark
    learnset:
      1: [pop_up, jump_lead, hot_potato, pepper_nip, queue_jump, hot_seat, plug_in]
    forms:
      ascended:
        name: Four-Slice Toastoat
        sprite: art/creatures/toastoat_ascended.png
        item: crumb_stone
        stats: {attack: 140, defense: 80, sp_attack: 105, sp_defense: 80, speed: 135}
        ability: winning_streak
  fonduck:  # Sun setter
    name: Fonduck
    description: It paddles on a pond of its own melted cheese. Throwing it bread is how it gets its friends.
    sprite: art/creatures/fonduck.png
    types: [fire, flying]
    stats: {hp: 95, attack: 55, defense: 75, sp_attack: 110, sp_defense: 85, speed: 80}
    ability: preheat
    learnset:
      1: [slow_cooker, broil, crosswind, greenhouse_glare, flash_in_the_pan, hot_tap, windowsill, tea_for_two]
  artichuck:  # Bulky physical attacker
    name: Artichuck
    description: Peel away forty armoured leaves and you find a soft heart, and a very cold, very angry rodent.
    sprite: art/creatures/artichuck.png
    types: [grass, ground]
    stats: {hp: 95, attack: 108, defense: 112, sp_attack: 50, sp_defense: 75, speed: 60}
    ability: artichoke_heart
    abilities: {winter_larder: 1}
    learnset:
      1: [pincushion, pruning_cut, molehill, plough_under, pip_volley, loose_slates, lay_turf, sow_weeds]
  sorbetta:  # Fast special attacker
    name: Sorbetta
    description: >-
      It flares its frosted fins at any rival, its own reflection in the spoon included. Best met between courses.
    sprite: art/creatures/sorbetta.png
    types: [ice, water]
    stats: {hp: 65, attack: 55, defense: 65, sp_attack: 118, sp_defense: 85, speed: 112}
    ability: pristine
    abilities: {brain_freeze: 1}
    learnset:
      1: [burst_pipe, cold_spoon, bucketful, snow_globe, sweet_nothing, cork_pop, dunk, clean_slate]
  picklodile:  # Bulky physical attacker
    name: Picklodile
    description: >-
      It has lain in the same brine for two centuries with only its bumps showing. Its tears are good on chips.
    sprite: art/creatures/picklodile.png
    types: [poison, water]
    stats: {hp: 100, attack: 112, defense: 95, sp_attack: 55, sp_defense: 85, speed: 58}
    ability: well_preserved
    abilities: {sour_brine: 1}
    learnset:
      1: [unwelcome_mat, vinegar_bite, wet_slap, pepper_nip, cold_shoulder, go_halves, off_milk, long_bath]
  meringutan:  # Wallbreaker
    name: Meringutan
    description: It beats its chest until stiff peaks form. Under the crust it is mostly air and good intentions.
    sprite: art/creatures/meringutan.png
    types: [fairy, fighting]
    stats: {hp: 90, attack: 115, defense: 70, sp_attack: 65, sp_defense: 90, speed: 80}
    ability: sugar_coat
    abilities: {crisp_crust: 1}
    learnset:
      1: [bun_fight, upside_down_cake, sugar_rush, protein_punch, barge, chilblain_jab, door_slam, warm_up_set,
          copy_homework]
    forms:
      crumbled:
        name: Crumbled Meringutan
        sprite: art/creatures/meringutan_crumbled.png
        battle_only: true
        stats: {defense: 50, speed: 100}
  corkwhal:  # Wallbreaker
    name: Corkwhal
    description: It opens every bottle that it finds at sea, and has never answered one of the messages.
    sprite: art/creatures/corkwhal.png
    types: [water, steel]
    stats: {hp: 90, attack: 112, defense: 100, sp_attack: 60, sp_defense: 78, speed: 70}
    ability: persistent
    abilities: {bottle_opener: 1}
    learnset:
      1: [corkscrew, wet_slap, cork_pop, ice_cube_tray, cutlery_storm, roll_up_sleeves, washing_day]
