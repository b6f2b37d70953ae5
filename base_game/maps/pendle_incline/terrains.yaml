terrains:
  slate_ground: {tiles: maps/pendle_incline/slate_ground.png, step: step_stone}
  slate_path: {under: slate_ground, edges: maps/pendle_incline/slate_path.png, road: true, step: step_stone}
  scree: {under: slate_ground, edges: maps/pendle_incline/scree.png, step: step_stone}
  quarry_turf: {under: slate_ground, edges: maps/pendle_incline/quarry_turf.png}
  quarry_heather: {like: heather, under: quarry_turf}
  slate_ledge: {under: slate_ground, edges: maps/pendle_incline/slate_ledge.png, ledge: down}
  slate_cliff: {under: slate_ground, edges: maps/pendle_incline/slate_cliff.png, solid: true}
  slate_face: {under: slate_cliff, edges: maps/pendle_incline/slate_face.png, solid: true}
  slate_steps: {under: slate_face, tiles: maps/pendle_incline/slate_steps.png, road: true, step: step_stone}
  slate_adit: {under: slate_face, tiles: maps/pendle_incline/slate_adit.png, road: true}
  incline_rails: {tiles: maps/pendle_incline/incline_rails.png, carries: down, road: true, step: step_stone}
  slate_fence: {under: slate_ground, sprites: maps/pendle_incline/slate_fence.png, solid: true}
  slate_stack: {like: slate_fence, sprites: maps/pendle_incline/slate_stack.png}
  slate_log: {like: slate_fence, sprites: maps/pendle_incline/slate_log.png}
  split_log: {like: slate_fence, sprites: maps/pendle_incline/split_log.png}
  drum_house: {like: slate_fence, sprites: maps/pendle_incline/drum_house.png, footprint: ["###", "###"]}
  roofless_cottage: {like: slate_fence, sprites: maps/pendle_incline/roofless_cottage.png, footprint: ["#####", "#####", "#####"]}
  roofed_cottage: {like: roofless_cottage, sprites: maps/pendle_incline/roofed_cottage.png}
  quarry_rock: {like: rock, under: slate_ground}
  spoil_heap: {under: slate_cliff, sprites: maps/pendle_incline/spoil_heap.png, jitter: 3, solid: true}
  quarry_pine: {like: pine, under: slate_cliff}

backdrops:
  slate_quarry: {image: maps/pendle_incline/slate_quarry.png, platform: maps/pendle_incline/slate_quarry_platform.png}
