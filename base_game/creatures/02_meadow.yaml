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
    evolutions:
      grown: {into: bobbineer, level: 18}
    sprite: art/creatures/thimbit.png
  bobbineer:
    name: Bobbineer
    description: Sworn to defend the sewing basket. It pays out thread on every quest, so as to be home for supper.
    types: [normal, metal]
    stats: {hp: 70, attack: 102, defense: 82, sp_attack: 50, sp_defense: 70, speed: 102}
    ability: pluck
    catch_rate: 60
    base_exp: 171
    learnset:
      1: [bunt, long_stare]
      5: [scurry]
      10: [needle_jab]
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
    evolutions:
      grown: {into: taperial, level: 20}
    sprite: art/creatures/wickwing.png
  taperial:
    name: Taperial
    description: It holds court on summer nights. The audience ends when it has burned down an inch.
    types: [bug, fire]
    stats: {hp: 72, attack: 48, defense: 64, sp_attack: 112, sp_defense: 88, speed: 102}
    ability: hot_wax
    catch_rate: 60
    base_exp: 175
    learnset:
      1: [wing_dust]
      4: [fluff_up]
      8: [cinder_spit]
  peglet:
    name: Peglet
    description: Hatches on washing lines and holds on. Many have seen the world from the back of a shirt.
    types: [wind]
    stats: {hp: 42, attack: 54, defense: 38, sp_attack: 38, sp_defense: 38, speed: 70}
    ability: tight_grip
    catch_rate: 210
    base_exp: 58
    learnset:
      1: [bunt, scurry]
    evolutions:
      grown: {into: linnen, level: 14}
  linnen:
    name: Linnen
    description: It folds its wings in thirds before it sleeps, and thinks less of birds that don't.
    types: [wind, normal]
    stats: {hp: 62, attack: 78, defense: 56, sp_attack: 54, sp_defense: 58, speed: 92}
    ability: tight_grip
    catch_rate: 100
    base_exp: 133
    learnset:
      1: [bunt, scurry]
    evolutions:
      grown: {into: billowhawk, level: 32}
  billowhawk:
    name: Billowhawk
    description: When one circles overhead, people hang out their washing. It has never been wrong about the rain.
    types: [wind, normal]
    stats: {hp: 84, attack: 106, defense: 72, sp_attack: 62, sp_defense: 72, speed: 110}
    ability: good_drying_day
    catch_rate: 40
    base_exp: 223
    learnset:
      1: [bunt, scurry]
  pinhog:
    name: Pinhog
    description: Every pin that was ever dropped is in one of these. It would rather you didn't ask for yours back.
    types: [normal]
    stats: {hp: 56, attack: 56, defense: 62, sp_attack: 34, sp_defense: 46, speed: 36}
    ability: all_pins
    catch_rate: 210
    base_exp: 60
    learnset:
      1: [bunt, scurry]
    evolutions:
      grown: {into: quilthog, level: 22}
  quilthog:
    name: Quilthog
    description: >-
      It adds a patch for each house that fed it. The old ones look wonderfully soft, which is a mistake people make
      once.
    types: [normal, venom]
    stats: {hp: 102, attack: 96, defense: 98, sp_attack: 50, sp_defense: 82, speed: 54}
    ability: all_pins
    catch_rate: 60
    base_exp: 174
    learnset:
      1: [bunt, scurry]
  puffleret:
    name: Puffleret
    description: It comes up in the middle of the best lawns. Shoo it away and there are three by Tuesday.
    types: [grass]
    stats: {hp: 44, attack: 40, defense: 40, sp_attack: 56, sp_defense: 46, speed: 66}
    ability: sun_trap
    catch_rate: 210
    base_exp: 60
    learnset:
      1: [bunt, scurry]
    evolutions:
      stone: {into: dandelhare, item: moss_stone}
  dandelhare:
    name: Dandelhare
    description: Children tell the time by blowing on its ruff. It is always much later than they thought.
    types: [grass, wind]
    stats: {hp: 76, attack: 62, defense: 66, sp_attack: 104, sp_defense: 76, speed: 118}
    ability: seed_head
    catch_rate: 60
    base_exp: 181
    learnset:
      1: [bunt, scurry]
