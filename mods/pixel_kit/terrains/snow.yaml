terrains:
  snow: {tiles: art/ground/snow.png, step: step_snow}
  frozen_pond: {under: snow, edges: art/ground/frozen_pond.png, step: step_stone}
  snow_path: {under: snow, edges: art/ground/snow_path.png, road: true, step: step_snow}
  snow_ledge: {under: snow, edges: art/ground/snow_ledge.png, ledge: down}
  frosted_grass:
    under: snow
    tiles: art/ground/frosted_grass.png
    cover: art/ground/frosted_grass_cover.png
    wild: true
    step: step_grass
  snowdrift: {under: snow, edges: art/ground/snowdrift.png, solid: true}
  snow_cliff: {under: snow, edges: art/ground/snow_cliff.png, solid: true}
  snow_cliff_face: {under: snow_cliff, edges: art/ground/snow_cliff_face.png, solid: true}
  snow_cliff_stairs: {under: snow_cliff_face, tiles: art/ground/snow_cliff_stairs.png, road: true, step: step_stone}
  snow_cliff_cave: {under: snow_cliff_face, tiles: art/ground/snow_cliff_cave.png, road: true}
  snow_pine:
    under: snow
    sprites: [art/props/snow_pine.png]
    shadow: art/props/shadow_medium.png
    lift: 2
    jitter: 2
    solid: true
  snow_rock:
    under: snow
    sprites: [art/props/snow_rock.png]
    shadow: art/props/shadow_medium.png
    lift: 2
    solid: true
  snowman: {under: snow, sprites: [art/props/snowman.png], shadow: art/props/shadow_medium.png, lift: 2, solid: true}
  holly: {under: snow, sprites: [art/props/holly.png], shadow: art/props/shadow_medium.png, lift: 2, solid: true}
  snow_woodpile:
    under: snow
    sprites: [art/props/snow_woodpile.png]
    shadow: art/props/shadow_medium.png
    lift: 2
    solid: true
  snow_sign: {under: snow, sprites: [art/props/snow_sign.png], shadow: art/props/shadow_small.png, lift: 2, solid: true}
  ice_floor: {tiles: art/ground/ice_floor.png, step: step_stone}
  ice_wall: {under: ice_floor, edges: art/ground/ice_wall.png, joins: [ice_stairs], solid: true}
  ice_sheet: {under: ice_floor, edges: art/ground/ice_sheet.png, step: step_stone}
  ice_slide: {under: ice_floor, edges: art/ground/ice_sheet.png, carries: onward, road: true, step: step_stone}
  ice_path: {under: ice_floor, edges: art/ground/ice_path.png, road: true, step: step_stone}
  ice_ledge: {under: ice_floor, edges: art/ground/ice_ledge.png, ledge: down}
  hoarfrost: {under: ice_floor, tiles: art/ground/hoarfrost.png, cover: art/ground/hoarfrost_cover.png, wild: true, step: step_snow}
  ice_exit: {under: ice_floor, tiles: art/ground/ice_exit.png, road: true}
  ice_stairs: {under: ice_floor, tiles: art/ground/ice_stairs.png, road: true, step: step_stone}
  ice_spire:
    under: ice_floor
    sprites: [art/props/ice_spire.png]
    shadow: art/props/shadow_medium.png
    lift: 2
    solid: true
  ice_pillar:
    under: ice_floor
    sprites: [art/props/ice_pillar.png]
    shadow: art/props/shadow_medium.png
    lift: 2
    solid: true
  ice_block: {under: ice_floor, sprites: [art/props/ice_block.png], solid: true}
  frozen_flower: {under: ice_floor, sprites: [art/props/frozen_flower.png], solid: true}
  ice_sign:
    under: ice_floor
    sprites: [art/props/ice_sign.png]
    shadow: art/props/shadow_small.png
    lift: 2
    solid: true
