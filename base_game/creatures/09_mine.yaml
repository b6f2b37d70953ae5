creatures:
  coalouse:
    name: Coalouse
    description: It scuttles. Miners have heard the joke, thank you.
    types: [rock, bug]
    stats: {hp: 56, attack: 68, defense: 80, sp_attack: 30, sp_defense: 48, speed: 38}
    ability: roll_up
    catch_rate: 140
    base_exp: 80
    learnset:
      1: [bunt, scurry]
    evolutions:
      grown: {into: bunkerpede, level: 35}
  bunkerpede:
    name: Bunkerpede
    description: It takes four minutes to pass. The last truck is often still asleep when the first has started work.
    types: [rock, bug]
    stats: {hp: 94, attack: 114, defense: 108, sp_attack: 44, sp_defense: 74, speed: 62}
    ability: full_load
    catch_rate: 60
    base_exp: 179
    learnset:
      1: [bunt, scurry]
  cagenary:
    name: Cagenary
    description: >-
      The door has been open for years. It stayed for the armour, and because somebody has to look after the miners.
    types: [electric, metal]
    stats: {hp: 70, attack: 56, defense: 94, sp_attack: 100, sp_defense: 80, speed: 92}
    ability: early_warning
    catch_rate: 90
    base_exp: 164
    learnset:
      1: [bunt, scurry]
  anvilet:
    name: Anvilet
    description: To a young one, everything looks like a nail.
    types: [metal]
    stats: {hp: 62, attack: 76, defense: 76, sp_attack: 28, sp_defense: 44, speed: 42}
    ability: hammer_and_tongs
    catch_rate: 140
    base_exp: 82
    learnset:
      1: [bunt, scurry]
    evolutions:
      grown: {into: rhinanvil, level: 37}
  rhinanvil:
    name: Rhinanvil
    description: Smiths work on its head while it dozes. It says that this helps it think.
    types: [metal, brawl]
    stats: {hp: 98, attack: 120, defense: 112, sp_attack: 40, sp_defense: 68, speed: 52}
    ability: hammer_and_tongs
    catch_rate: 60
    base_exp: 176
    learnset:
      1: [bunt, scurry]
