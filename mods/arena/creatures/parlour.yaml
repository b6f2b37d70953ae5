creatures:
  accordillo:  # Hazard setter
    name: Accordillo
    description: It rolls into a ball to defend itself, which lets out a chord that tells every predator where it is.
    sprite: art/creatures/accordillo.png
    types: [normal, ground]
    stats: {hp: 95, attack: 100, defense: 110, sp_attack: 70, sp_defense: 75, speed: 50}
    ability: own_drone
    learnset:
      1: [barge, subsidence, wheeze, loose_slates, lean_on, spill_tacks, roll_up_sleeves]
  ottomanatee:  # Cleric
    name: Ottomanatee
    description: It drifts into flooded sitting rooms and waits. Nothing makes it happier than a pair of tired feet.
    sprite: art/creatures/ottomanatee.png
    types: [normal, water]
    stats: {hp: 140, attack: 65, defense: 90, sp_attack: 80, sp_defense: 105, speed: 35}
    ability: plumped_up
    abilities: {well_upholstered: 1}
    learnset:
      1: [hold_the_door, bedsprings, hot_water_bottle, bucketful, grumble, go_halves, cold_spoon, plughole, feet_up,
          get_well_soon]
  bagpigeon:  # Spread attacker and speed support
    name: Bagpigeon
    description: It can find its way home from anywhere, however often the neighbours drive it out to the hills.
    sprite: art/creatures/bagpigeon.png
    types: [normal, flying]
    stats: {hp: 90, attack: 55, defense: 70, sp_attack: 108, sp_defense: 77, speed: 95}
    ability: own_drone
    learnset:
      1: [noisy_neighbour, curtain_rail, wheeze, crosswind, battle_hum, needle_drone, forecast_flick, fair_wind,
          pep_talk]
    forms:
      ascended:
        name: Massed Bagpigeon
        sprite: art/creatures/bagpigeon_ascended.png
        item: tartan_stone
        stats: {attack: 65, defense: 90, sp_attack: 143, sp_defense: 97, speed: 110}
        ability: persistent
  metrognu:  # Late-game sweeper
    name: Metrognu
    description: Whole herds migrate in step with its swinging horn. When it gets nervous, they arrive a week early.
    sprite: art/creatures/metrognu.png
    types: [psychic]
    stats: {hp: 85, attack: 95, defense: 75, sp_attack: 95, sp_defense: 75, speed: 70}
    ability: accelerando
    abilities: {in_step: 1}
    learnset:
      1: [from_the_top, hand_me_down, downbeat, crescendo, second_thought, barge, battle_hum, count_to_ten, batten_down]
  tarotoise:  # Topsy Room setter
    name: Tarotoise
    description: >-
      Each plate of its shell shows a different fortune. It is never wrong, but the news tends to come after the
      event.
    sprite: art/creatures/tarotoise.png
    types: [psychic, rock]
    stats: {hp: 95, attack: 55, defense: 125, sp_attack: 105, sp_defense: 105, speed: 25}
    ability: read_ahead
    abilities: {card_reversed: 1}
    learnset:
      1: [tombola, return_to_sender, second_thought, quartz_glint, bad_omen, snow_globe, sinking_sand, topsy_room,
          double_glazing]
  doilypede:  # Special setup sweeper
    name: Doilypede
    description: It crochets with all hundred legs at once. Guests who sit still too long are given a vase to hold.
    sprite: art/creatures/doilypede.png
    types: [bug, fairy]
    stats: {hp: 70, attack: 50, defense: 75, sp_attack: 105, sp_defense: 110, speed: 85}
    ability: finesse
    abilities: {fancy_stitch: 1}
    learnset:
      1: [pillow_double, hand_me_down, needle_drone, hundreds_and_thousands, final_stitch, sap_straw, paint_stripper,
          cast_off, powder_room]
  cologuana:  # Disruptor
    name: Cologuana
    description: One squeeze of its dewlap announces it to three streets. It believes that it wears very little.
    sprite: art/creatures/cologuana.png
    types: [poison, fairy]
    stats: {hp: 85, attack: 60, defense: 75, sp_attack: 105, sp_defense: 100, speed: 85}
    ability: fresh_spritz
    abilities: {cheap_imitation: 1}
    learnset:
      1: [borrow_a_cup, sal_volatile, brine_spray, sweet_nothing, aftertaste, broil, sap_straw, heady_whiff,
          once_more]
  hourgrouse:  # Sand setter
    name: Hourgrouse
    description: Once an hour it must stand on its head. It resents being kept near eggs.
    sprite: art/creatures/hourgrouse.png
    types: [ground, psychic]
    stats: {hp: 80, attack: 60, defense: 80, sp_attack: 110, sp_defense: 85, speed: 95}
    ability: sands_of_time
    abilities: {egg_timer: 1}
    learnset:
      1: [house_rules, sinking_sand, pointed_remark, quartz_glint, crosswind, forecast_flick, daydream, beat_the_rug]
