creatures:
  thimbit:
    name: Thimbit
    description: It wears a thimble to war, and goes to war over crumbs.
    types: [normal]
    stats: {hp: 38, attack: 48, defense: 42, sp_attack: 26, sp_defense: 34, speed: 62}
    ability: pluck
    catch_rate: 230
    base_exp: 50
    learnset:
      1: [bunt, long_stare]
      5: [scurry]
      10: [needle_jab]
    sprite: art/creatures/thimbit.png
  wickwing:
    name: Wickwing
    description: Tired of chasing candles, it became one. Other moths will not leave it alone.
    types: [bug]
    stats: {hp: 40, attack: 30, defense: 34, sp_attack: 50, sp_defense: 46, speed: 54}
    ability: hot_wax
    catch_rate: 210
    base_exp: 54
    learnset:
      1: [wing_dust]
      4: [fluff_up]
      8: [cinder_spit]
    sprite: art/creatures/wickwing.png
  geodab:
    name: Geodab
    description: Plain on the outside, and very keen that you should see the inside.
    types: [rock]
    stats: {hp: 44, attack: 56, defense: 72, sp_attack: 30, sp_defense: 38, speed: 26}
    ability: hard_case
    catch_rate: 160
    base_exp: 62
    learnset:
      1: [bunt, lid_down]
      6: [pebble_volley]
    sprite: art/creatures/geodab.png
