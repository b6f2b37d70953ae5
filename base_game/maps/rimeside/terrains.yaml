# Ground for a village where only roads can be walked on, and the snow is going.
terrains:
  trodden_snow: {tiles: "pixel_kit:art/ground/snow.png", road: true, open_ground: true}
  thawed_turf: {under: snow, edges: "pixel_kit:art/ground/summit_turf.png", road: true, open_ground: true}
  skating_ice: {under: snow, edges: "pixel_kit:art/ground/frozen_pond.png", road: true}
  meltwater: {under: snow, edges: maps/rimeside/meltwater.png, solid: true}
  melt_bridge: {under: meltwater, edges: "pixel_kit:art/ground/planks.png", road: true}
  melt_fall: {under: snow_cliff_face, tiles: maps/rimeside/melt_fall.png, solid: true}
  drip_bucket: {under: snow, sprites: [maps/rimeside/drip_bucket.png], lift: 2, solid: true}
  warm_puddle: {tiles: maps/rimeside/warm_puddle.png}
  wakeful_cub: {sprites: [art/creatures/duvetcub_icon.png], solid: true}
