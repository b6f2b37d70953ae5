terrains:
  clover: {under: grass, edges: art/ground/clover.png, step: step_grass}
  soil: {under: grass, edges: art/ground/soil.png}
  wheat: {under: grass, tiles: art/ground/wheat.png, cover: art/ground/wheat_cover.png, wild: true, step: step_grass}
  lavender: {under: grass, tiles: art/ground/lavender.png, step: step_grass}
  hedgerow: {under: grass, edges: art/ground/hedgerow.png, solid: true}
  cliff: {under: grass, edges: art/ground/cliff.png, solid: true}
  cliff_face: {under: cliff, edges: art/ground/cliff_face.png, solid: true}
  cliff_stairs: {under: cliff_face, tiles: art/ground/cliff_stairs.png, road: true, step: step_stone}
  cliff_cave: {under: cliff_face, tiles: art/ground/cliff_cave.png, road: true}
  bee_skep:
    under: grass
    sprites: [art/props/bee_skep.png]
    shadow: art/props/shadow_small.png
    lift: 2
    frames: 4
    solid: true
  haystack:
    under: grass
    sprites: [art/props/haystack.png]
    shadow: art/props/shadow_large.png
    lift: 3
    footprint: ["##", "##"]
    solid: true
  straw_bale:
    under: grass
    sprites: [art/props/straw_bale.png]
    shadow: art/props/shadow_medium.png
    lift: 2
    solid: true
  cabbages: {under: soil, sprites: [art/props/cabbages.png], lift: 2, solid: true}
  pumpkins: {under: soil, sprites: [art/props/pumpkins.png], lift: 2, solid: true}
  sunflower:
    under: grass
    sprites: [art/props/sunflower.png]
    shadow: art/props/shadow_small.png
    lift: 2
    jitter: 1
    solid: true
  scarecrow:
    under: grass
    sprites: [art/props/scarecrow.png]
    shadow: art/props/shadow_small.png
    lift: 2
    solid: true
  log: {under: grass, sprites: [art/props/log.png], footprint: ["##"], solid: true}
  stump: {under: grass, sprites: [art/props/stump.png], shadow: art/props/shadow_small.png, lift: 1, solid: true}
  standing_stone:
    under: grass
    sprites: [art/props/standing_stone.png]
    shadow: art/props/shadow_medium.png
    lift: 2
    solid: true
