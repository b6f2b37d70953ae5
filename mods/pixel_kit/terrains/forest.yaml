terrains:
  forest_floor: {tiles: art/ground/forest_floor.png}
  leaf_litter: {under: forest_floor, edges: art/ground/leaf_litter.png, step: step_grass}
  forest_path: {under: forest_floor, edges: art/ground/forest_path.png, road: true}
  forest_ledge: {under: forest_floor, edges: art/ground/forest_ledge.png, ledge: down}
  ferns: {under: forest_floor, tiles: art/ground/ferns.png, cover: art/ground/ferns_cover.png, wild: true, step: step_grass}
  bluebells: {under: forest_floor, tiles: art/ground/bluebells.png, step: step_grass}
  mushrooms: {under: forest_floor, tiles: art/ground/mushrooms.png}
  forest_pool: {under: forest_floor, edges: art/ground/forest_pool.png, animated: true, solid: true}
  forest_tree:
    under: forest_floor
    sprites: [art/props/forest_tree.png, art/props/forest_beech.png]
    shadow: art/props/shadow_medium.png
    lift: 2
    jitter: 3
    solid: true
  pine:
    under: grass
    sprites: [art/props/pine.png]
    shadow: art/props/shadow_medium.png
    lift: 2
    jitter: 2
    solid: true
  forest_pine:
    under: forest_floor
    sprites: [art/props/pine.png]
    shadow: art/props/shadow_medium.png
    lift: 2
    jitter: 2
    solid: true
  ancient_oak:
    under: forest_floor
    sprites: [art/props/ancient_oak.png]
    shadow: art/props/shadow_large.png
    lift: 2
    footprint: ["###", "###"]
    solid: true
  giant_mushroom:
    under: forest_floor
    sprites: [art/props/giant_mushroom.png]
    shadow: art/props/shadow_medium.png
    lift: 2
    solid: true
  forest_log: {under: forest_floor, sprites: [art/props/forest_log.png], footprint: ["##"], solid: true}
  forest_stump:
    under: forest_floor
    sprites: [art/props/forest_stump.png]
    shadow: art/props/shadow_small.png
    lift: 1
    solid: true
  forest_stone:
    under: forest_floor
    sprites: [art/props/forest_stone.png]
    shadow: art/props/shadow_medium.png
    lift: 2
    solid: true
  bramble:
    under: forest_floor
    sprites: [art/props/bramble.png]
    shadow: art/props/shadow_medium.png
    lift: 2
    solid: true
  forest_sign:
    under: forest_floor
    sprites: [art/props/sign.png]
    shadow: art/props/shadow_small.png
    lift: 2
    solid: true
