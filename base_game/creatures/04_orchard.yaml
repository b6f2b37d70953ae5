creatures:
  dibbee:
    name: Dibbee
    description: It must keep turning as it flies, or it drips. A dizzy one can be followed home by the ants.
    types: [bug]
    stats: {hp: 46, attack: 42, defense: 42, sp_attack: 58, sp_defense: 48, speed: 54}
    ability: sweet_tooth
    catch_rate: 190
    base_exp: 64
    learnset:
      1: [bunt, scurry]
    evolutions:
      grown: {into: skepress, level: 21}
  skepress:
    name: Skepress
    description: She must be told of every birth, death and wedding in the village. She generally knows already.
    types: [bug, wind]
    stats: {hp: 92, attack: 58, defense: 84, sp_attack: 100, sp_defense: 92, speed: 68}
    ability: royal_jelly
    catch_rate: 60
    base_exp: 178
    learnset:
      1: [bunt, scurry]
  ladybutton:
    name: Ladybutton
    description: It spends cold nights on coats, pretending. If yours has one too many, walk gently.
    types: [bug]
    stats: {hp: 46, attack: 56, defense: 62, sp_attack: 36, sp_defense: 54, speed: 42}
    ability: buttoned_up
    catch_rate: 190
    base_exp: 65
    learnset:
      1: [bunt, scurry]
    evolutions:
      stone: {into: broochbug, item: bell_stone}
  broochbug:
    name: Broochbug
    description: Handed down from aunt to aunt. It fights for the honour of sitting on the best lapel.
    types: [bug, metal]
    stats: {hp: 72, attack: 108, defense: 106, sp_attack: 52, sp_defense: 82, speed: 72}
    ability: heirloom
    catch_rate: 60
    base_exp: 177
    learnset:
      1: [bunt, scurry]
  churnling:
    name: Churnling
    description: The more it frisks, the thicker it gets. By evening it can hardly be got through the gate.
    types: [normal]
    stats: {hp: 76, attack: 60, defense: 52, sp_attack: 32, sp_defense: 50, speed: 36}
    ability: buttered
    catch_rate: 190
    base_exp: 67
    learnset:
      1: [bunt, scurry]
    evolutions:
      grown: {into: dairox, level: 27}
  dairox:
    name: Dairox
    description: It has never spilled a drop, and so has never seen what there is to cry about.
    types: [normal, brawl]
    stats: {hp: 118, attack: 108, defense: 82, sp_attack: 42, sp_defense: 78, speed: 56}
    ability: level_yoke
    catch_rate: 60
    base_exp: 174
    learnset:
      1: [bunt, scurry]
  strawk:
    name: Strawk
    description: A crow that studied the scarecrow too closely. It is very good at the job, and misses its friends.
    types: [grass, spirit]
    stats: {hp: 80, attack: 102, defense: 76, sp_attack: 66, sp_defense: 80, speed: 82}
    ability: scarecrow
    catch_rate: 90
    base_exp: 162
    learnset:
      1: [bunt, scurry]
