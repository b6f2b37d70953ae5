# Their pictures are props of pixel_kit.
creatures:
  pebble:
    name: Pebble
    types: [rock]
    stats: {hp: 50, attack: 50, defense: 50, speed: 40}
    ability: sturdy
    learnset: {1: [tackle, harden], 7: [rock_throw]}
    evolutions:
      grown: {into: crag, level: 12}
    sprite: pixel_kit:art/props/rock.png
  crag:
    name: Crag
    types: [rock]
    stats: {hp: 75, attack: 75, defense: 75, speed: 40}
    ability: sturdy
    learnset: {1: [tackle, harden], 7: [rock_throw]}
    sprite: pixel_kit:art/props/boulder.png
  sprout:
    name: Sprout
    types: [grass]
    stats: {hp: 50, attack: 50, defense: 50, speed: 50}
    ability: rooted
    learnset: {1: [tackle, growl], 7: [leaf_cut]}
    evolutions:
      by_stone: {into: bloom, item: sun_stone}
    sprite: pixel_kit:art/props/plant.png
  bloom:
    name: Bloom
    types: [grass]
    stats: {hp: 75, attack: 75, defense: 75, speed: 50}
    ability: rooted
    learnset: {1: [tackle, growl], 7: [leaf_cut]}
    sprite: pixel_kit:art/props/sunflower.png
  flurry:
    name: Flurry
    types: [water]
    stats: {hp: 50, attack: 50, defense: 50, speed: 60}
    learnset: {1: [tackle, idle], 7: [water_jet]}
    sprite: pixel_kit:art/props/snowman.png
  # It never attacks, which makes it a safe foe.
  toadstool:
    name: Toadstool
    types: [grass]
    stats: {hp: 50, attack: 50, defense: 50, speed: 10}
    learnset: {1: [idle]}
    sprite: pixel_kit:art/props/giant_mushroom.png

abilities:
  sturdy: {name: Sturdy, effect: "If the holder is at full HP, it survives a knockout with 1 HP."}
  rooted: {name: Rooted, effect: The holder cannot be poisoned.}

moves:
  tackle: {name: Tackle, category: physical, power: 40, pp: 30}
  rock_throw: {name: Rock Throw, type: rock, category: physical, power: 60, pp: 15}
  water_jet: {name: Water Jet, type: water, category: physical, power: 60, pp: 15}
  leaf_cut: {name: Leaf Cut, type: grass, category: physical, power: 60, pp: 15}
  harden: {name: Harden, category: status, pp: 20, effect: Raises the user's Defense by 1 stage.}
  growl: {name: Growl, category: status, pp: 20, effect: Lowers the target's Attack by 1 stage.}
  spores: {name: Spores, type: grass, category: status, pp: 20, effect: Poisons the target.}
  idle: {name: Idle, category: status, pp: 40, effect: Raises the user's Speed by 1 stage.}
