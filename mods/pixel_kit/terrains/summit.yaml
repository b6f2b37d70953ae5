terrains:
  summit_rock: {tiles: art/ground/summit_rock.png, step: step_stone}
  summit_turf: {under: summit_rock, edges: art/ground/summit_turf.png}
  summit_path: {under: summit_rock, edges: art/ground/summit_path.png, road: true, step: step_stone}
  summit_ledge: {under: summit_rock, edges: art/ground/summit_ledge.png, ledge: down}
  heather: {under: summit_rock, tiles: art/ground/heather.png, cover: art/ground/heather_cover.png, wild: true, step: step_grass}
  clouds:
    under: summit_rock
    edges: art/ground/clouds.png
    sprites: [art/props/cloud_1.png, art/props/cloud_2.png, art/props/cloud_3.png]
    jitter: 5
    solid: true
  open_sky: {under: clouds, edges: art/ground/open_sky.png, solid: true}
  summit_cliff: {under: summit_rock, edges: art/ground/summit_cliff.png, solid: true}
  summit_cliff_face: {under: summit_cliff, edges: art/ground/summit_cliff_face.png, solid: true}
  summit_cliff_stairs: {under: summit_cliff_face, tiles: art/ground/summit_cliff_stairs.png, road: true, step: step_stone}
  summit_cliff_cave: {under: summit_cliff_face, tiles: art/ground/summit_cliff_cave.png, road: true}
  year_bell: {under: summit_rock, sprites: [art/props/year_bell.png], footprint: ["#####", "#####"], solid: true}
  cairn: {under: summit_rock, sprites: [art/props/cairn.png], shadow: art/props/shadow_medium.png, lift: 2, solid: true}
  ribbon_pole:
    under: summit_rock
    sprites: [art/props/ribbon_pole.png]
    shadow: art/props/shadow_small.png
    lift: 2
    frames: 2
    solid: true
  bell_post:
    under: summit_rock
    sprites: [art/props/bell_post.png]
    shadow: art/props/shadow_medium.png
    lift: 2
    solid: true
  summit_stone:
    under: summit_rock
    sprites: [art/props/summit_stone.png]
    shadow: art/props/shadow_medium.png
    lift: 2
    solid: true
  summit_boulder:
    under: summit_rock
    sprites: [art/props/summit_boulder.png]
    shadow: art/props/shadow_medium.png
    lift: 2
    solid: true
  summit_sign:
    under: summit_rock
    sprites: [art/props/summit_sign.png]
    shadow: art/props/shadow_small.png
    lift: 2
    solid: true
