creatures:
  drippet:
    name: Drippet
    description: Somebody put a bucket under a drip. The drip took it as a job offer.
    stats: {hp: 14, attack: 6, defense: 4}
    base_exp: 45
    learnset: {1: [bump, splatter], 5: [bucketful]}
    sprite: art/creatures/drippet.png
  rustle:
    name: Rustle
    description: It is made of lost keys, and tries its tail in every lock it passes.
    stats: {hp: 12, attack: 6, defense: 6}
    base_exp: 55
    learnset: {1: [bump, jangle], 5: [skeleton_key]}
    sprite: art/creatures/rustle.png
  mortarmite:
    name: Mortarmite
    description: It eats the gaps between bricks, and wears the bricks.
    stats: {hp: 16, attack: 5, defense: 7}
    base_exp: 60
    learnset: {1: [nip, topple], 5: [ton_of_bricks]}
    sprite: art/creatures/mortarmite.png
  sconcebat:
    name: Sconcebat
    description: It hangs where a torch should be, and glows if anyone looks.
    stats: {hp: 10, attack: 7, defense: 4}
    base_exp: 50
    learnset: {1: [nip, swoop], 5: [hot_wax]}
    sprite: art/creatures/sconcebat.png
  grumbolt:
    name: Grumbolt
    description: The bolt of the deepest door. It has never been drawn, and is proud of it.
    stats: {hp: 16, attack: 7, defense: 6}
    base_exp: 85
    learnset: {1: [bump, topple], 5: [lockjaw]}
    sprite: art/creatures/grumbolt.png

moves:
  bump: {name: Bump, power: 40}
  nip: {name: Nip, power: 40, animation: bite}
  splatter: {name: Splatter, power: 55, animation: splatter}
  jangle: {name: Jangle, power: 55, animation: flurry}
  swoop: {name: Swoop, power: 55, animation: slash}
  topple: {name: Topple, power: 55, animation: slam}
  bucketful: {name: Bucketful, power: 90, animation: splatter}
  skeleton_key: {name: Skeleton Key, power: 90, animation: slash}
  ton_of_bricks: {name: Ton of Bricks, power: 90, animation: bricks}
  hot_wax: {name: Hot Wax, power: 90, animation: embers}
  lockjaw: {name: Lockjaw, power: 90, animation: bite}
  lurch: {name: Lurch, power: 20, effect: The user takes 1/4 of the damage dealt as recoil.}

# The kit's attacks take their particles from a move's type. With no types, these name their own.
animations:
  splatter:
    seconds: 0.7
    sound: splash
    poses:
      slosh: {by: [10, -6], during: [0, 0.4]}
    particles:
      drops: {image: pixel_kit:art/particles/drop.png, at: user, to: target, count: 14, life: 0.5, arc: 30, spread: [20, 20]}
  embers:
    seconds: 0.7
    sound: flame
    particles:
      flames: {image: pixel_kit:art/particles/flame.png, at: user, to: target, count: 12, life: 0.5, spread: [16, 20]}
  bricks:
    seconds: 0.8
    sound: rumble
    shakes:
      thud: {pixels: 4, during: [0.3, 1]}
    particles:
      fall: {image: pixel_kit:art/particles/pebble.png, count: 12, life: 0.35, offset: [0, -80], travel: [0, 96], spread: [50, 10], size: [1.5, 1.5], fade: false}
