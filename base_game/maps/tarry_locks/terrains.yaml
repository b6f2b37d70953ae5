terrains:
  canal: {under: grass, edges: maps/tarry_locks/canal.png, animated: true, solid: true}
  lock_walk: {like: planks, under: canal}
  brick_bridge: {under: canal, edges: maps/tarry_locks/brick_bridge.png, joins: [path], road: true, step: step_stone}
  lock_wall: {under: grass, edges: maps/tarry_locks/lock_wall.png, solid: true}
  lock_steps: {under: lock_wall, tiles: maps/tarry_locks/lock_steps.png, road: true, step: step_stone}
  lock_gates: {under: canal, sprites: maps/tarry_locks/lock_gates.png, footprint: ["###", "###"], solid: true}
  narrowboat: {under: canal, sprites: maps/tarry_locks/narrowboat.png, footprint: ["#####"], solid: true}
  paddle_gear: {under: grass, sprites: maps/tarry_locks/paddle_gear.png, solid: true}
  poplar: {like: tree, jitter: 0, sprites: maps/tarry_locks/poplar.png}
  bank_reeds: {like: reeds, under: grass}
  pond_rock: {like: rock, under: still_water}
  # Winter lasts on it, so that there is time to ring for spring.
  wall_foot: {like: planks, under: still_water, values: {holds_season: true}}

backdrops:
  towpath: {image: maps/tarry_locks/towpath.png, platform: maps/tarry_locks/towpath_platform.png}
