creatures:
  vestick:
    name: Vestick
    description: It hides among twigs perfectly, until it scratches an itch.
    types: [fire, bug]
    stats: {hp: 44, attack: 68, defense: 44, sp_attack: 56, sp_defense: 44, speed: 72}
    ability: strike_anywhere
    catch_rate: 130
    base_exp: 84
    learnset:
      1: [bunt, scurry]
    evolutions:
      stone: {into: flarestalk, item: kiln_stone}
  flarestalk:
    name: Flarestalk
    description: >-
      It writes its name on the dark with its forelegs. The start has always faded before it gets to the end.
    types: [fire, bug]
    stats: {hp: 70, attack: 110, defense: 64, sp_attack: 88, sp_defense: 68, speed: 112}
    ability: strike_anywhere
    catch_rate: 60
    base_exp: 184
    learnset:
      1: [bunt, scurry]
  pressapin:
    name: Pressapin
    description: It leaves a smooth, warm path across the ash. Nothing upsets it like corduroy.
    types: [fire, metal]
    stats: {hp: 80, attack: 84, defense: 108, sp_attack: 92, sp_defense: 76, speed: 50}
    ability: steam_press
    catch_rate: 90
    base_exp: 163
    learnset:
      1: [bunt, scurry]
  terracko:
    name: Terracko
    description: It basks on windowsills with a geranium on its back. The geranium believes it is in charge.
    types: [earth]
    stats: {hp: 56, attack: 58, defense: 64, sp_attack: 54, sp_defense: 48, speed: 48}
    ability: drainage
    catch_rate: 130
    base_exp: 84
    learnset:
      1: [bunt, scurry]
    evolutions:
      grown: {into: amphoragon, level: 38}
  amphoragon:
    name: Amphoragon
    description: The figures round its middle show its own great deeds. Some have not happened yet.
    types: [earth, fire]
    stats: {hp: 86, attack: 82, defense: 90, sp_attack: 106, sp_defense: 74, speed: 74}
    ability: twice_fired
    catch_rate: 60
    base_exp: 184
    learnset:
      1: [bunt, scurry]
