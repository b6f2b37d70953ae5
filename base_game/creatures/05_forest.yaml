creatures:
  besomkit:
    name: Besomkit
    description: It sweeps away its own tracks, then can't find the way home.
    types: [grass]
    stats: {hp: 46, attack: 58, defense: 42, sp_attack: 50, sp_defense: 44, speed: 64}
    ability: clean_sweep
    catch_rate: 180
    base_exp: 69
    learnset:
      1: [bunt, scurry]
    evolutions:
      grown: {into: vixweep, level: 26}
  vixweep:
    name: Vixweep
    description: Seen crossing the moon on windy nights. She says it was a jump.
    types: [grass, spirit]
    stats: {hp: 72, attack: 84, defense: 64, sp_attack: 100, sp_defense: 72, speed: 106}
    ability: clean_sweep
    catch_rate: 60
    base_exp: 179
    learnset:
      1: [bunt, scurry]
  tuffoad:
    name: Tuffoad
    description: Sits by tired walkers, at just the right height. Do not put your feet up.
    types: [venom]
    stats: {hp: 70, attack: 48, defense: 56, sp_attack: 52, sp_defense: 54, speed: 28}
    ability: horsehair
    catch_rate: 180
    base_exp: 70
    learnset:
      1: [bunt, scurry]
    evolutions:
      grown: {into: chesterfoad, level: 28}
  chesterfoad:
    name: Chesterfoad
    description: >-
      It has had the same spot by the same stump for forty years. Those who sink into it find it very hard to leave.
    types: [venom, earth]
    stats: {hp: 116, attack: 86, defense: 92, sp_attack: 76, sp_defense: 80, speed: 38}
    ability: horsehair
    catch_rate: 60
    base_exp: 176
    learnset:
      1: [bunt, scurry]
  knobfawn:
    name: Knobfawn
    description: It stands quite still in the bracken, hoping to be mistaken for a hallway.
    types: [mind]
    stats: {hp: 50, attack: 40, defense: 44, sp_attack: 62, sp_defense: 56, speed: 56}
    ability: good_manners
    catch_rate: 180
    base_exp: 70
    learnset:
      1: [bunt, scurry]
    evolutions:
      grown: {into: hatstag, level: 30}
  hatstag:
    name: Hatstag
    description: >-
      It thinks the thoughts of whoever left each hat. In spring it sheds the lot, and is briefly very happy.
    types: [mind, normal]
    stats: {hp: 88, attack: 66, defense: 74, sp_attack: 104, sp_defense: 86, speed: 80}
    ability: many_hats
    catch_rate: 60
    base_exp: 179
    learnset:
      1: [bunt, scurry]
  purlspin:
    name: Purlspin
    description: Its webs catch nothing, but the flies go away warm.
    types: [bug]
    stats: {hp: 48, attack: 54, defense: 50, sp_attack: 42, sp_defense: 50, speed: 56}
    ability: loose_ends
    catch_rate: 180
    base_exp: 68
    learnset:
      1: [bunt, scurry]
    evolutions:
      grown: {into: cardigantula, level: 24}
  cardigantula:
    name: Cardigantula
    description: It looks you up and down for a long moment. It is only guessing your size.
    types: [bug, venom]
    stats: {hp: 88, attack: 104, defense: 82, sp_attack: 60, sp_defense: 84, speed: 74}
    ability: loose_ends
    catch_rate: 60
    base_exp: 177
    learnset:
      1: [bunt, scurry]
  crackerel:
    name: Crackerel
    description: It can open any nut in the wood, and has no idea where it put them.
    types: [brawl]
    stats: {hp: 48, attack: 72, defense: 48, sp_attack: 30, sp_defense: 40, speed: 62}
    ability: nutcracker
    catch_rate: 180
    base_exp: 68
    learnset:
      1: [bunt, scurry]
    evolutions:
      grown: {into: nutbuster, level: 27}
  nutbuster:
    name: Nutbuster
    description: It mounts guard over one walnut tree, and is relieved at noon by itself.
    types: [brawl, grass]
    stats: {hp: 80, attack: 116, defense: 82, sp_attack: 48, sp_defense: 70, speed: 96}
    ability: nutcracker
    catch_rate: 60
    base_exp: 177
    learnset:
      1: [bunt, scurry]
