creatures:
  drippet:
    name: Drippet
    description: A drop that fell from the ceiling and decided to keep going.
    stats: {hp: 24, attack: 5, defense: 4}
    base_exp: 45
    learnset: {1: [bump, splatter]}
  rustle:
    name: Rustle
    description: A ring of lost keys. It is still looking for their doors.
    stats: {hp: 20, attack: 6, defense: 5}
    base_exp: 55
    learnset: {1: [bump, jangle]}
  mortarmite:
    name: Mortarmite
    description: It eats the gaps between bricks, and wears the bricks.
    stats: {hp: 26, attack: 4, defense: 7}
    base_exp: 60
    learnset: {1: [nip, topple]}
  sconcebat:
    name: Sconcebat
    description: It hangs where a torch should be, and glows if anyone looks.
    stats: {hp: 19, attack: 6, defense: 4}
    base_exp: 50
    learnset: {1: [nip, swoop]}
  grumbolt:
    name: Grumbolt
    description: The bolt of the deepest door. It has never been drawn, and is proud of it.
    stats: {hp: 28, attack: 6, defense: 6}
    base_exp: 85
    learnset: {1: [bump, topple]}

moves:
  bump: {name: Bump, power: 40}
  nip: {name: Nip, power: 40}
  splatter: {name: Splatter, power: 55}
  jangle: {name: Jangle, power: 55}
  swoop: {name: Swoop, power: 55}
  topple: {name: Topple, power: 55}
  lurch: {name: Lurch, power: 20, effect: The user takes 1/4 of the damage dealt as recoil.}

item_categories:
  pouch: Pouch

items:
  moss_cake: {name: Moss Cake, category: pouch, effect: Restores 20 HP.}
  jar: {name: Jar, category: pouch, effect: Catches a wild creature.}
