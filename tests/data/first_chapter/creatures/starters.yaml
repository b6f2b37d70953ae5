creatures:
  sootlet:
    name: Sootlet
    description: A lamb that naps in warm hearths. Its fleece smoulders when it is happy.
    types: [fire]
    stats: {hp: 48, attack: 58, defense: 46, sp_attack: 54, sp_defense: 46, speed: 58}
    ability: banked_coals
    catch_rate: 60
    base_exp: 62
    learnset:
      1: [bunt, cinder_spit]
      6: [fluff_up]
      9: [hearth_rush]
      13: [bellows]
    evolutions:
      grown: {into: cinderam, level: 16}
    sprite: art/creatures/sootlet.png
  cinderam:
    name: Cinderam
    description: It strikes its horns on flint to light the way home for the flock.
    types: [fire]
    stats: {hp: 64, attack: 80, defense: 62, sp_attack: 66, sp_defense: 60, speed: 73}
    ability: banked_coals
    catch_rate: 45
    base_exp: 140
    learnset:
      1: [bunt, cinder_spit]
      6: [fluff_up]
      9: [hearth_rush]
      13: [bellows]
      18: [pebble_volley]
    evolutions:
      grown: {into: kilnhorn, level: 34}
      fired: {into: kilnhorn, level: 24, item: kiln_stone}
    sprite: art/creatures/cinderam.png
  kilnhorn:
    name: Kilnhorn
    description: Potters leave clay where it sleeps, and collect finished bowls at dawn.
    types: [fire, rock]
    stats: {hp: 92, attack: 112, defense: 96, sp_attack: 78, sp_defense: 76, speed: 72}
    ability: banked_coals
    catch_rate: 30
    base_exp: 236
    learnset:
      1: [bunt, cinder_spit]
      6: [fluff_up]
      9: [hearth_rush]
      13: [bellows]
      18: [pebble_volley]
      34: [kiln_crash]
    sprite: art/creatures/kilnhorn.png
  steepod:
    name: Steepod
    description: A snail with a teapot for a shell. It whistles just before it loses its temper.
    types: [water]
    stats: {hp: 54, attack: 44, defense: 64, sp_attack: 58, sp_defense: 56, speed: 34}
    ability: full_boil
    catch_rate: 60
    base_exp: 62
    learnset:
      1: [bunt, spout]
      6: [lid_down]
      9: [kettle_shriek]
      13: [drizzle_call]
    sprite: art/creatures/steepod.png
  radowl:
    name: Radowl
    description: It spends the day planted up to its leaves. Gardeners learn to knock first.
    types: [grass]
    stats: {hp: 52, attack: 48, defense: 48, sp_attack: 58, sp_defense: 54, speed: 50}
    ability: deep_roots
    catch_rate: 60
    base_exp: 62
    learnset:
      1: [bunt, leaf_flick]
      6: [long_stare]
      9: [root_sip]
      13: [night_hoot]
    sprite: art/creatures/radowl.png
