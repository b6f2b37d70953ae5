terrains:
  # Ground
  grass: {tiles: art/ground/grass.png}
  tall_grass: {under: grass, tiles: art/ground/tall_grass.png, cover: art/ground/tall_grass_cover.png, wild: true}
  flowers_red: {under: grass, tiles: art/ground/flowers_red.png}
  flowers_white: {under: grass, tiles: art/ground/flowers_white.png}
  path: {under: grass, edges: art/ground/path.png, joins: [planks], road: true}
  water: {under: grass, edges: art/ground/water.png, animated: true, solid: true}
  lily_pad: {under: water, tiles: art/ground/lily_pad.png, solid: true}
  planks: {under: water, edges: art/ground/planks.png, road: true}

  # Nature
  tree:
    under: grass
    sprites: [art/props/tree.png, art/props/dark_tree.png]
    jitter: 4
    shadow: art/props/shadow_medium.png
    lift: 2
    solid: true
  big_tree: &big_tree
    under: grass
    sprites: [art/props/big_tree.png]
    shadow: art/props/shadow_large.png
    lift: 4
    footprint: ["##", "##"]
    solid: true
  blossom_tree: {<<: *big_tree, sprites: [art/props/blossom_tree.png]}
  bush: &low
    under: grass
    sprites: [art/props/bush.png, art/props/berry_bush.png]
    shadow: art/props/shadow_medium.png
    lift: 2
    solid: true
  rock: {<<: *low, sprites: [art/props/rock.png]}

  # Town
  well: {<<: *low, sprites: [art/props/well.png]}
  sign: &post
    under: grass
    sprites: [art/props/sign.png]
    shadow: art/props/shadow_small.png
    lift: 2
    solid: true
  fence: {<<: *post, sprites: [art/props/fence.png]}
  lamp: {<<: *post, sprites: [art/props/lamp.png]}
  mailbox: {<<: *post, sprites: [art/props/mailbox.png]}
  house_red: &house
    under: grass
    sprites: [art/props/house_red.png]
    shadow: art/props/house_shadow.png
    footprint: ["#####", "#####", "##.##"]
    solid: true
  house_blue: {<<: *house, sprites: [art/props/house_blue.png]}
  house_green: {<<: *house, sprites: [art/props/house_green.png]}

  # Indoors
  floor: {tiles: art/ground/floor.png}
  void: {tiles: art/ground/void.png, solid: true}
  wall: {edges: art/ground/wall.png, solid: true}
  wall_window: {under: wall, tiles: art/ground/wall_window.png, solid: true}
  rug: {under: floor, edges: art/ground/rug.png}
  doormat: {under: floor, tiles: art/ground/doormat.png}
  table: {under: floor, sprites: [art/props/table.png], footprint: ["##"], solid: true}
  bookshelf: {under: floor, sprites: [art/props/bookshelf.png], lift: 2, solid: true}
  bed: {under: floor, sprites: [art/props/bed.png], footprint: ["#", "#"], solid: true}
  plant: {under: floor, sprites: [art/props/plant.png], lift: 2, solid: true}
  stove: {under: floor, sprites: [art/props/stove.png], lift: 2, solid: true}
