creatures:
  geodab:
    name: Geodab
    description: Plain on the outside, and very keen that you should see the inside. It has all winter.
    types: [rock]
    stats: {hp: 44, attack: 56, defense: 72, sp_attack: 30, sp_defense: 38, speed: 26}
    ability: hard_case
    abilities: {long_evenings: 1}
    catch_rate: 160
    base_exp: 62
    learnset:
      1: [bunt, lid_down]
      6: [pebble_volley]
      11: [sidle]
      16: [cobble]
      20: [show_the_inside]
      22: [icy_step]
      25: [facet]
      30: [millstone]
      34: [retreat]
      36: [gargoyle_spit]
      38: [rose_window]
      42: [coping_stone]
      45: [quarry_blast]
      50: [flying_buttress]
    evolutions:
      grown: {into: amethermit, level: 20}
    sprite: art/creatures/geodab.png
  amethermit:
    name: Amethermit
    description: It withdrew from the world to live simply, in the most dazzling house it could find. Winter suits it.
    types: [rock]
    stats: {hp: 62, attack: 82, defense: 104, sp_attack: 56, sp_defense: 62, speed: 38}
    ability: hard_case
    abilities: {long_evenings: 1}
    catch_rate: 100
    base_exp: 134
    learnset:
      1: [bunt, lid_down]
      6: [pebble_volley]
      11: [sidle]
      16: [cobble]
      20: [show_the_inside]
      22: [icy_step]
      25: [facet]
      30: [millstone]
      34: [retreat]
      36: [gargoyle_spit]
      38: [rose_window]
      42: [coping_stone]
      45: [quarry_blast]
      50: [flying_buttress]
    evolutions:
      grown: {into: cathedrab, level: 38}
    sprite: art/creatures/amethermit.png
  cathedrab:
    name: Cathedrab
    description: >-
      The spire takes three hundred years to grow, and is never quite finished. Small creatures lower their voices
      near it.
    types: [rock, mind]
    stats: {hp: 88, attack: 96, defense: 122, sp_attack: 82, sp_defense: 88, speed: 36}
    ability: sanctuary
    abilities: {long_evenings: 1}
    catch_rate: 40
    base_exp: 225
    learnset:
      1: [bunt, lid_down]
      6: [pebble_volley]
      11: [sidle]
      16: [cobble]
      20: [show_the_inside]
      22: [icy_step]
      25: [facet]
      30: [millstone]
      34: [retreat]
      36: [gargoyle_spit]
      38: [rose_window]
      42: [coping_stone]
      45: [quarry_blast]
      50: [flying_buttress]
      55: [steeple_fall]
    sprite: art/creatures/cathedrab.png
  trowole:
    name: Trowole
    description: It digs up bulbs, looks them over, and replants them where it thinks they should have gone. Spring proves it right.
    types: [earth]
    stats: {hp: 54, attack: 68, defense: 52, sp_attack: 30, sp_defense: 42, speed: 48}
    ability: green_thumbs
    abilities: {spring_bulbs: 1}
    catch_rate: 200
    base_exp: 63
    learnset:
      1: [clod, nip]
      5: [potting_on]
      8: [hard_stare]
      10: [dibber]
      15: [molehill]
      20: [under_the_beans]
      24: [call_a_spade]
      27: [roll_up_sleeves]
      29: [fisticuffs]
      31: [furrow]
      34: [badger]
      39: [turn_the_sod]
      42: [subsidence]
      44: [haymaker]
      48: [tin_hat]
    evolutions:
      grown: {into: spadger, level: 24}
    sprite: art/creatures/trowole.png
  spadger:
    name: Spadger
    description: It can turn an allotment before breakfast. The rest of the day is spent leaning on one arm, giving advice. In spring the advice is good.
    types: [earth, brawl]
    stats: {hp: 96, attack: 116, defense: 84, sp_attack: 46, sp_defense: 74, speed: 72}
    ability: plain_speaking
    abilities: {spring_bulbs: 1}
    catch_rate: 60
    base_exp: 176
    learnset:
      1: [clod, nip]
      5: [potting_on]
      8: [hard_stare]
      10: [dibber]
      15: [molehill]
      20: [under_the_beans]
      24: [call_a_spade]
      27: [roll_up_sleeves]
      29: [fisticuffs]
      31: [furrow]
      34: [badger]
      39: [turn_the_sod]
      42: [subsidence]
      44: [haymaker]
      48: [tin_hat]
      53: [double_digging]
    sprite: art/creatures/spadger.png
  oddsock:
    name: Oddsock
    description: So this is where they go. Each roosts a little apart, leaving room for the other one. Autumn blows them about.
    types: [spirit, wind]
    stats: {hp: 46, attack: 36, defense: 42, sp_attack: 60, sp_defense: 50, speed: 62}
    ability: one_of_a_pair
    abilities: {equinox_gale: 1}
    catch_rate: 200
    base_exp: 63
    learnset:
      1: [goosebumps, draught]
      5: [cold_feet]
      10: [inside_out]
      15: [cold_spot]
      18: [bluster]
      21: [go_missing]
      25: [darn]
      28: [creaking_stair]
      30: [squall]
      34: [ladder]
      39: [make_a_pair]
      43: [witching_hour]
      45: [gale_warning]
      47: [ill_wind]
      49: [old_wives_tale]
      51: [sleep_on_it]
    evolutions:
      grown: {into: stockturne, level: 25}
    sprite: art/creatures/oddsock.png
  stockturne:
    name: Stockturne
    description: It has been mended so often that none of the first wool is left. It still remembers the foot. It fills out in an autumn wind.
    types: [spirit, wind]
    stats: {hp: 76, attack: 54, defense: 70, sp_attack: 100, sp_defense: 82, speed: 104}
    ability: well_darned
    abilities: {equinox_gale: 1}
    catch_rate: 60
    base_exp: 175
    learnset:
      1: [goosebumps, draught]
      5: [cold_feet]
      10: [inside_out]
      15: [cold_spot]
      18: [bluster]
      21: [go_missing]
      25: [darn]
      28: [creaking_stair]
      30: [squall]
      34: [ladder]
      39: [make_a_pair]
      43: [witching_hour]
      45: [gale_warning]
      47: [ill_wind]
      49: [old_wives_tale]
      51: [sleep_on_it]
      53: [lost_in_the_wash]
    sprite: art/creatures/stockturne.png
