creatures:
  sootlet:
    name: Sootlet
    description: A lamb that naps in warm hearths. Its fleece smoulders when it is happy.
    types: [fire]
    stats: {hp: 48, attack: 58, defense: 46, sp_attack: 54, sp_defense: 46, speed: 58}
    ability: banked_coals
    abilities: {keeps_warm: 1}
    catch_rate: 60
    base_exp: 62
    learnset:
      1: [bunt, cinder_spit]
      6: [fluff_up]
      9: [hearth_rush]
      13: [bellows]
      15: [smut]
      17: [hot_poker]
      19: [pebble_volley]
      21: [flint_strike]
      25: [stoke]
      30: [over_the_coals]
      34: [millstone]
      37: [lock_horns]
      40: [kiln_crash]
      42: [coping_stone]
      44: [chimney_fire]
      45: [quarry_blast]
      47: [warm_hearth]
      50: [firebrick]
    evolutions:
      grown: {into: cinderam, level: 16}
    sprite: art/creatures/sootlet.png
  cinderam:
    name: Cinderam
    description: It strikes its horns on flint to light the way home for the flock.
    types: [fire]
    stats: {hp: 64, attack: 80, defense: 62, sp_attack: 66, sp_defense: 60, speed: 73}
    ability: banked_coals
    abilities: {keeps_warm: 1}
    catch_rate: 45
    base_exp: 140
    learnset:
      1: [bunt, cinder_spit]
      6: [fluff_up]
      9: [hearth_rush]
      13: [bellows]
      15: [smut]
      17: [hot_poker]
      19: [pebble_volley]
      21: [flint_strike]
      25: [stoke]
      30: [over_the_coals]
      34: [millstone]
      37: [lock_horns]
      40: [kiln_crash]
      42: [coping_stone]
      44: [chimney_fire]
      45: [quarry_blast]
      47: [warm_hearth]
      50: [firebrick]
    evolutions:
      grown: {into: kilnhorn, level: 34}
      fired: {into: kilnhorn, level: 24, item: kiln_stone}
    sprite: art/creatures/cinderam.png
  kilnhorn:
    name: Kilnhorn
    description: Potters leave clay where it sleeps, and collect finished bowls at dawn.
    types: [fire, rock]
    stats: {hp: 92, attack: 112, defense: 96, sp_attack: 70, sp_defense: 76, speed: 72}
    ability: banked_coals
    abilities: {keeps_warm: 1}
    catch_rate: 30
    base_exp: 236
    learnset:
      1: [bunt, cinder_spit]
      6: [fluff_up]
      9: [hearth_rush]
      13: [bellows]
      15: [smut]
      17: [hot_poker]
      19: [pebble_volley]
      21: [flint_strike]
      25: [stoke]
      30: [over_the_coals]
      34: [millstone]
      37: [lock_horns]
      40: [kiln_crash]
      42: [coping_stone]
      44: [chimney_fire]
      45: [quarry_blast]
      47: [warm_hearth]
      50: [firebrick]
      55: [final_firing]
    sprite: art/creatures/kilnhorn.png
  steepod:
    name: Steepod
    description: A snail with a teapot for a shell. It whistles just before it loses its temper. Winter brings out its best.
    types: [water]
    stats: {hp: 54, attack: 44, defense: 64, sp_attack: 58, sp_defense: 56, speed: 34}
    ability: full_boil
    abilities: {long_evenings: 1}
    catch_rate: 60
    base_exp: 62
    learnset:
      1: [bunt, spout]
      6: [lid_down]
      9: [kettle_shriek]
      13: [drizzle_call]
      15: [tea_leaves]
      17: [parish_pump]
      21: [steep]
      25: [pour_out]
      30: [gutter_gush]
      34: [dinner_gong]
      36: [tea_cosy]
      38: [copper_wire]
      40: [boil_over]
      44: [spring_tide]
      46: [brass_band]
      50: [elevenses]
    evolutions:
      grown: {into: brewlusc, level: 16}
    sprite: art/creatures/steepod.png
  brewlusc:
    name: Brewlusc
    description: It will not come to the boil while anyone is watching. Wise walkers admire the view. It is best in winter.
    types: [water]
    stats: {hp: 70, attack: 54, defense: 82, sp_attack: 82, sp_defense: 72, speed: 45}
    ability: full_boil
    abilities: {long_evenings: 1}
    catch_rate: 45
    base_exp: 140
    learnset:
      1: [bunt, spout]
      6: [lid_down]
      9: [kettle_shriek]
      13: [drizzle_call]
      15: [tea_leaves]
      17: [parish_pump]
      21: [steep]
      25: [pour_out]
      30: [gutter_gush]
      34: [dinner_gong]
      36: [tea_cosy]
      38: [copper_wire]
      40: [boil_over]
      44: [spring_tide]
      46: [brass_band]
      50: [elevenses]
    evolutions:
      grown: {into: samovarch, level: 34}
    sprite: art/creatures/brewlusc.png
  samovarch:
    name: Samovarch
    description: >-
      One once kept a whole village in tea through nine days of flood. It has not been allowed to forget which cup was
      whose.
    types: [water, metal]
    stats: {hp: 88, attack: 62, defense: 100, sp_attack: 108, sp_defense: 86, speed: 60}
    ability: full_boil
    abilities: {long_evenings: 1}
    catch_rate: 30
    base_exp: 236
    learnset:
      1: [bunt, spout]
      6: [lid_down]
      9: [kettle_shriek]
      13: [drizzle_call]
      15: [tea_leaves]
      17: [parish_pump]
      21: [steep]
      25: [pour_out]
      30: [gutter_gush]
      34: [dinner_gong]
      36: [tea_cosy]
      38: [copper_wire]
      40: [boil_over]
      44: [spring_tide]
      46: [brass_band]
      50: [elevenses]
      55: [all_taps_open]
    sprite: art/creatures/samovarch.png
  radowl:
    name: Radowl
    description: It spends the day planted up to its leaves. Gardeners learn to knock first. It comes up early in spring.
    types: [grass]
    stats: {hp: 52, attack: 48, defense: 48, sp_attack: 58, sp_defense: 54, speed: 50}
    ability: deep_roots
    abilities: {mad_as_march: 1}
    catch_rate: 60
    base_exp: 62
    learnset:
      1: [bunt, leaf_flick]
      6: [long_stare]
      9: [root_sip]
      13: [night_hoot]
      15: [peppery_bite]
      17: [hay_fever]
      19: [first_shoots]
      21: [silent_wing]
      25: [bed_down]
      29: [green_shoots]
      32: [wise_saw]
      34: [brainwave]
      39: [crop_rotation]
      43: [gone_to_seed]
      45: [piece_of_mind]
      47: [ill_wind]
      50: [head_turner]
    evolutions:
      grown: {into: beetawny, level: 16}
    sprite: art/creatures/radowl.png
  beetawny:
    name: Beetawny
    description: Nothing hears it coming. Everything can tell where it has been, as the stain does not wash out. It is at its worst in spring.
    types: [grass, wind]
    stats: {hp: 66, attack: 56, defense: 60, sp_attack: 82, sp_defense: 68, speed: 73}
    ability: deep_roots
    abilities: {mad_as_march: 1}
    catch_rate: 45
    base_exp: 140
    learnset:
      1: [bunt, leaf_flick]
      6: [long_stare]
      9: [root_sip]
      13: [night_hoot]
      15: [peppery_bite]
      17: [hay_fever]
      19: [first_shoots]
      21: [silent_wing]
      25: [bed_down]
      29: [green_shoots]
      32: [wise_saw]
      34: [brainwave]
      39: [crop_rotation]
      43: [gone_to_seed]
      45: [piece_of_mind]
      47: [ill_wind]
      50: [head_turner]
    evolutions:
      grown: {into: strigarden, level: 34}
    sprite: art/creatures/beetawny.png
  strigarden:
    name: Strigarden
    description: It rotates its crops by turning its head. Ask it when to sow, and be ready to hear why as well. The answer is spring.
    types: [grass, mind]
    stats: {hp: 96, attack: 50, defense: 84, sp_attack: 116, sp_defense: 92, speed: 82}
    ability: deep_roots
    abilities: {mad_as_march: 1}
    catch_rate: 30
    base_exp: 236
    learnset:
      1: [bunt, leaf_flick]
      6: [long_stare]
      9: [root_sip]
      13: [night_hoot]
      15: [peppery_bite]
      17: [hay_fever]
      19: [first_shoots]
      21: [silent_wing]
      25: [bed_down]
      29: [green_shoots]
      32: [wise_saw]
      34: [brainwave]
      39: [crop_rotation]
      43: [gone_to_seed]
      45: [piece_of_mind]
      47: [ill_wind]
      50: [head_turner]
      55: [prize_marrow]
    sprite: art/creatures/strigarden.png
