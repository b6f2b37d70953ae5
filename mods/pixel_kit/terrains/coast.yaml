terrains:
  sand: {tiles: art/ground/sand.png, step: step_snow}
  shingle: {under: sand, edges: art/ground/shingle.png, step: step_snow}
  dune_turf: {under: sand, edges: art/ground/dune_turf.png}
  coast_path: {under: sand, edges: art/ground/coast_path.png, road: true, joins: [sea_jetty]}
  coast_ledge: {under: sand, edges: art/ground/coast_ledge.png, ledge: down}
  dune_grass: {under: sand, tiles: art/ground/dune_grass.png, cover: art/ground/dune_grass_cover.png, wild: true, step: step_grass}
  sea: {under: sand, edges: art/ground/sea.png, animated: true, solid: true, step: step_water}
  deep_sea: {under: sea, edges: art/ground/deep_sea.png, animated: true, solid: true}
  sea_jetty: {under: sea, edges: art/ground/sea_jetty.png, road: true, step: step_wood}
  shells: {under: sand, tiles: art/ground/shells.png, step: step_snow}
  chalk_cliff: {under: sand, edges: art/ground/chalk_cliff.png, solid: true}
  chalk_cliff_face: {under: chalk_cliff, edges: art/ground/chalk_cliff_face.png, solid: true}
  chalk_cliff_stairs: {under: chalk_cliff_face, tiles: art/ground/chalk_cliff_stairs.png, road: true, step: step_stone}
  chalk_cliff_cave: {under: chalk_cliff_face, tiles: art/ground/chalk_cliff_cave.png, road: true}
  driftwood: {under: sand, sprites: [art/props/driftwood.png], footprint: ["##"], solid: true}
  coast_rock:
    under: sand
    sprites: [art/props/coast_rock.png]
    shadow: art/props/shadow_medium.png
    lift: 2
    solid: true
  sea_rock: {under: sea, sprites: [art/props/sea_rock.png], frames: 4, solid: true}
  sea_buoy: {under: sea, sprites: [art/props/sea_buoy.png], frames: 6, solid: true}
  beached_boat: {under: sand, sprites: [art/props/beached_boat.png], footprint: ["##"], solid: true}
  sandcastle:
    under: sand
    sprites: [art/props/sandcastle.png]
    shadow: art/props/shadow_medium.png
    lift: 2
    solid: true
  shore_pine:
    under: sand
    sprites: [art/props/shore_pine.png]
    shadow: art/props/shadow_medium.png
    lift: 2
    jitter: 2
    solid: true
  coast_sign:
    under: sand
    sprites: [art/props/coast_sign.png]
    shadow: art/props/shadow_small.png
    lift: 2
    solid: true
