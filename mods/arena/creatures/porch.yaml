creatures:
  umbrellican:  # Rain setter
    name: Umbrellican
    description: >-
      It only comes out when it rains, and so has concluded that it is needed everywhere. Often found left on
      trains.
    sprite: art/creatures/umbrellican.png
    types: [water, flying]
    stats: {hp: 80, attack: 50, defense: 95, sp_attack: 100, sp_defense: 100, speed: 70}
    ability: rain_check
    abilities: {ill_wind: 1}
    learnset:
      1: [big_brolly, inside_out, hot_tap, bucketful, blown_fuse, cold_spoon, air_the_room, feet_up]
    forms:
      blown:
        name: Inside-Out Umbrellican
        sprite: art/creatures/umbrellican_blown.png
        battle_only: true
        stats: {defense: 70, sp_attack: 135, sp_defense: 75, speed: 105}
  mopossum:  # Hazard clearer
    name: Mopossum
    description: When threatened it flops into a corner and plays mop. Many have been kept in steady work for years.
    sprite: art/creatures/mopossum.png
    types: [water, dark]
    stats: {hp: 90, attack: 92, defense: 85, sp_attack: 55, sp_defense: 95, speed: 78}
    ability: absorbent
    learnset:
      1: [tombola, red_handed, take_a_ticket, junk_drawer, spin_cycle, confiscate, spring_clean, jump_scare, wet_slap,
          heckle, lucky_dip]
  tobogannet:  # Snow sweeper
    name: Tobogannet
    description: It folds its wings at the summit and reaches the sea in nine seconds. It walks back up, complaining.
    sprite: art/creatures/tobogannet.png
    types: [ice, flying]
    stats: {hp: 75, attack: 118, defense: 70, sp_attack: 55, sp_defense: 70, speed: 107}
    ability: downhill
    learnset:
      1: [paper_dart, sledge_run, nosedive, ice_cube_tray, air_mail, flying_hurdle, snow_day]
  igloris:  # Snow setter and screen support
    name: Igloris
    description: It moves so slowly that explorers move in. It is too shy to mention it.
    sprite: art/creatures/igloris.png
    types: [ice]
    stats: {hp: 115, attack: 80, defense: 105, sp_attack: 85, sp_defense: 100, speed: 30}
    ability: cold_front
    learnset:
      1: [dinner_gong, snow_globe, cold_shoulder, chilblain_jab, tit_for_tat, sinking_sand, drystone_wall,
          double_glazing]
  chimnewt:  # Special wallbreaker
    name: Chimnewt
    description: It clings to rooftops and smokes thoughtfully. Once a year it must be swept, and hides.
    sprite: art/creatures/chimnewt.png
    types: [fire, poison]
    stats: {hp: 85, attack: 60, defense: 80, sp_attack: 115, sp_defense: 85, speed: 85}
    ability: insulated
    abilities: {up_the_flue: 1}
    learnset:
      1: [back_of_the_fridge, watched_pot, chimney_fire, broil, brine_spray, sinking_sand, paint_stripper, nettle_bed,
          open_curtains]
  lockpie:  # Disruptor
    name: Lockpie
    description: No lock has ever kept it out. It ignores the jewels and makes off with the lock.
    sprite: art/creatures/lockpie.png
    types: [dark, flying]
    stats: {hp: 70, attack: 95, defense: 70, sp_attack: 65, sp_defense: 75, speed: 115}
    ability: light_fingers
    abilities: {keyhole: 1}
    learnset:
      1: [dressing_up, and_another_thing, long_duster, pocket_pick, travel_light, turn_the_tables, pinpoint_snip,
          scuttle_off, bad_bargain, heckle]
