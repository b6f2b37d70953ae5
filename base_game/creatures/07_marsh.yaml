creatures:
  wellyeft:
    name: Wellyeft
    description: It lives in a left boot. Nobody has ever seen one in a right.
    types: [water, earth]
    stats: {hp: 62, attack: 60, defense: 54, sp_attack: 48, sp_defense: 50, speed: 42}
    ability: puddle_jumper
    catch_rate: 160
    base_exp: 75
    learnset:
      1: [bunt, scurry]
    evolutions:
      grown: {into: wadergator, level: 30}
  wadergator:
    name: Wadergator
    description: It stands in the fen all day and catches nothing. Afterwards it holds its jaws this far apart.
    types: [water, earth]
    stats: {hp: 100, attack: 106, defense: 84, sp_attack: 64, sp_defense: 78, speed: 60}
    ability: puddle_jumper
    catch_rate: 60
    base_exp: 177
    learnset:
      1: [bunt, scurry]
  blottle:
    name: Blottle
    description: When startled it blots. Many a marsh child has been kept in for what one did.
    types: [venom]
    stats: {hp: 52, attack: 36, defense: 52, sp_attack: 68, sp_defense: 58, speed: 46}
    ability: ink_cloud
    catch_rate: 160
    base_exp: 74
    learnset:
      1: [bunt, scurry]
    evolutions:
      grown: {into: quillamari, level: 31}
  quillamari:
    name: Quillamari
    description: It writes ten letters at once, all unsigned. The handwriting is lovely.
    types: [venom, mind]
    stats: {hp: 78, attack: 52, defense: 72, sp_attack: 112, sp_defense: 92, speed: 88}
    ability: poison_pen
    catch_rate: 60
    base_exp: 178
    learnset:
      1: [bunt, scurry]
  wispret:
    name: Wispret
    description: It is afraid of the dark, and so is never in it.
    types: [spirit]
    stats: {hp: 48, attack: 34, defense: 44, sp_attack: 70, sp_defense: 56, speed: 58}
    ability: night_light
    catch_rate: 160
    base_exp: 74
    learnset:
      1: [bunt, scurry]
    evolutions:
      stone: {into: lanteron, item: dusk_stone}
  lanteron:
    name: Lanteron
    description: It stands where the path is safe. Old tales say the opposite, and it has been hurt by them.
    types: [spirit, fire]
    stats: {hp: 78, attack: 56, defense: 72, sp_attack: 118, sp_defense: 88, speed: 88}
    ability: lamplighter
    catch_rate: 60
    base_exp: 180
    learnset:
      1: [bunt, scurry]
  snuffmouse:
    name: Snuffmouse
    description: It goes round the chapel putting out candles, and is usually asleep on the third.
    types: [spirit]
    stats: {hp: 66, attack: 38, defense: 52, sp_attack: 58, sp_defense: 62, speed: 36}
    ability: lights_out
    catch_rate: 160
    base_exp: 74
    learnset:
      1: [bunt, scurry]
    evolutions:
      grown: {into: dousemouse, level: 32}
  dousemouse:
    name: Dousemouse
    description: >-
      It has not woken since it was small. It is dreaming all this, and thinks you are one of the nicer parts.
    types: [spirit, mind]
    stats: {hp: 112, attack: 50, defense: 78, sp_attack: 98, sp_defense: 98, speed: 52}
    ability: sleepwalker
    catch_rate: 60
    base_exp: 176
    learnset:
      1: [bunt, scurry]
  phialder:
    name: Phialder
    description: It should be shaken well before use, but not by you.
    types: [venom]
    stats: {hp: 50, attack: 64, defense: 50, sp_attack: 52, sp_defense: 50, speed: 58}
    ability: bitter_pill
    catch_rate: 160
    base_exp: 77
    learnset:
      1: [bunt, scurry]
    evolutions:
      grown: {into: apothecobra, level: 33}
  apothecobra:
    name: Apothecobra
    description: One spoonful cures and two do not. It watches your face to see whether you were counting.
    types: [venom]
    stats: {hp: 84, attack: 102, defense: 76, sp_attack: 84, sp_defense: 84, speed: 90}
    ability: own_medicine
    catch_rate: 60
    base_exp: 187
    learnset:
      1: [bunt, scurry]
