terrains:
  # Ground
  grass: {tiles: art/ground/grass.png}
  tall_grass: {under: grass, tiles: art/ground/tall_grass.png, cover: art/ground/tall_grass_cover.png, wild: true, step: step_grass}
  flowers_red: {under: grass, tiles: art/ground/flowers_red.png, step: step_grass}
  flowers_white: {under: grass, tiles: art/ground/flowers_white.png, step: step_grass}
  path: {under: grass, edges: art/ground/path.png, joins: [planks], road: true}
  water: {under: grass, edges: art/ground/water.png, animated: true, solid: true, step: step_water}
  lily_pad: {under: water, tiles: art/ground/lily_pad.png, solid: true}
  planks: {under: water, edges: art/ground/planks.png, road: true, step: step_wood}
  ice: {under: grass, edges: art/ground/ice.png, carries: onward, road: true, step: step_stone}
  conveyor_up: {tiles: art/ground/conveyor_up.png, carries: up, road: true, step: step_stone}
  conveyor_down: {tiles: art/ground/conveyor_down.png, carries: down, road: true, step: step_stone}
  conveyor_left: {tiles: art/ground/conveyor_left.png, carries: left, road: true, step: step_stone}
  conveyor_right: {tiles: art/ground/conveyor_right.png, carries: right, road: true, step: step_stone}

  # Ledges, and the corners between them, which cannot be jumped
  ledge: {under: grass, edges: art/ground/ledge.png, ledge: down, joins: [ledge_down_left, ledge_down_right]}
  ledge_left: {under: grass, edges: art/ground/ledge_left.png, ledge: left, joins: [ledge_down_left, ledge_up_left]}
  ledge_right: {under: grass, edges: art/ground/ledge_right.png, ledge: right, joins: [ledge_down_right, ledge_up_right]}
  ledge_up: {under: grass, edges: art/ground/ledge_up.png, ledge: up, joins: [ledge_up_left, ledge_up_right]}
  ledge_down_left: {under: grass, edges: art/ground/ledge_down_left.png, solid: true, joins: [ledge, ledge_left]}
  ledge_down_right: {under: grass, edges: art/ground/ledge_down_right.png, solid: true, joins: [ledge, ledge_right]}
  ledge_up_left: {under: grass, edges: art/ground/ledge_up_left.png, solid: true, joins: [ledge_up, ledge_left]}
  ledge_up_right: {under: grass, edges: art/ground/ledge_up_right.png, solid: true, joins: [ledge_up, ledge_right]}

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
  fence_post: {<<: *post, sprites: [art/props/fence_post.png]}
  gate: {<<: *post, sprites: [art/props/gate.png]}
  parcel: {<<: *post, sprites: [art/props/parcel.png]}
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
  floor: {tiles: art/ground/floor.png, step: step_wood}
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
  counter: {counter: true, under: floor, edges: art/ground/counter.png, solid: true}
  cabinet: {under: floor, sprites: [art/props/cabinet.png], lift: 2, solid: true}
  shop_shelf: {under: floor, sprites: [art/props/shop_shelf.png], lift: 2, solid: true}

  # Caves
  cave_mouth: {under: grass, sprites: [art/props/cave_mouth.png], footprint: ["###", "#.#"], solid: true}
  cave_floor: {tiles: art/ground/cave_floor.png, step: step_stone}
  cave_wall: {under: cave_floor, edges: art/ground/cave_wall.png, solid: true}
  cave_exit: {under: cave_floor, tiles: art/ground/cave_exit.png, step: step_stone}
  crystal: {<<: *low, under: cave_floor, sprites: [art/props/crystal.png, art/props/violet_crystal.png]}
  stalagmite: {<<: *low, under: cave_floor, sprites: [art/props/stalagmite.png]}
