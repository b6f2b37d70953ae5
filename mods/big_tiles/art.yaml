# These take the place of the kit's terrains of the same names. The house, the pond and the sign are the kit's.
terrains:
  grass: {tiles: art/grass.png}
  tall_grass: {under: grass, tiles: art/tall_grass.png, cover: art/tall_grass_cover.png, wild: true, step: step_grass}
  path: {under: grass, edges: art/path.png, road: true}
  poplar: {under: grass, sprites: [art/poplar.png], shadow: art/tree_shadow.png, jitter: 5, lift: 4, solid: true}
  hedge: {under: grass, sprites: [art/hedge.png], solid: true}
  apple_tree: {under: grass, sprites: [art/apple_tree.png], shadow: art/tree_shadow.png, lift: 4, solid: true}

# Frames of 32 by 48.
looks:
  picker: {image: art/picker.png}
  grower: {image: art/grower.png}

backdrops:
  orchard: {image: art/orchard.png, platform: art/platform.png}
