terrains:
  mine_floor: {tiles: art/ground/mine_floor.png, step: step_stone}
  mine_wall: {under: mine_floor, edges: art/ground/mine_wall.png, joins: [mine_shaft], solid: true}
  mine_gravel: {under: mine_floor, edges: art/ground/mine_gravel.png, step: step_snow}
  mine_path: {under: mine_floor, edges: art/ground/mine_path.png, road: true, step: step_stone}
  mine_ledge: {under: mine_floor, edges: art/ground/mine_ledge.png, ledge: down}
  mine_rubble:
    under: mine_floor
    tiles: art/ground/mine_rubble.png
    cover: art/ground/mine_rubble_cover.png
    wild: true
    step: step_snow
  cave_moss: {under: cave_floor, tiles: art/ground/cave_moss.png, cover: art/ground/cave_moss_cover.png, wild: true, step: step_grass}
  rails_across: {under: mine_floor, tiles: art/ground/rails_across.png, road: true, step: step_stone}
  rails_down: {under: mine_floor, tiles: art/ground/rails_down.png, road: true, step: step_stone}
  rails_north_west: {under: mine_floor, tiles: art/ground/rails_north_west.png, road: true, step: step_stone}
  rails_north_east: {under: mine_floor, tiles: art/ground/rails_north_east.png, road: true, step: step_stone}
  rails_south_west: {under: mine_floor, tiles: art/ground/rails_south_west.png, road: true, step: step_stone}
  rails_south_east: {under: mine_floor, tiles: art/ground/rails_south_east.png, road: true, step: step_stone}
  mine_exit: {under: mine_floor, tiles: art/ground/mine_exit.png, road: true}
  mine_shaft: {under: mine_floor, tiles: art/ground/mine_shaft.png, road: true}
  cave_ledge: {under: cave_floor, edges: art/ground/cave_ledge.png, ledge: down}
  cave_path: {under: cave_floor, edges: art/ground/cave_path.png, road: true, step: step_stone}
  mine_cart: {under: rails_across, sprites: [art/props/mine_cart.png], lift: 1, solid: true}
  pit_prop:
    under: mine_floor
    sprites: [art/props/pit_prop.png]
    shadow: art/props/shadow_small.png
    lift: 2
    solid: true
  pit_arch: {under: mine_floor, sprites: [art/props/pit_arch.png], lift: 2, footprint: ["#.#"], solid: true}
  mine_lantern: {under: mine_floor, sprites: [art/props/mine_lantern.png], lift: 2, frames: 3, solid: true}
  boulder: {under: mine_floor, sprites: [art/props/boulder.png], shadow: art/props/shadow_medium.png, solid: true}
  ore_rock:
    under: mine_floor
    sprites: [art/props/ore_rock.png]
    shadow: art/props/shadow_medium.png
    lift: 2
    solid: true
  mine_tools:
    under: mine_floor
    sprites: [art/props/mine_tools.png]
    shadow: art/props/shadow_medium.png
    lift: 2
    solid: true
  mine_sign:
    under: mine_floor
    sprites: [art/props/sign.png]
    shadow: art/props/shadow_small.png
    lift: 2
    solid: true
  cave_sign:
    under: cave_floor
    sprites: [art/props/sign.png]
    shadow: art/props/shadow_small.png
    lift: 2
    solid: true
  cave_boulder: {under: cave_floor, sprites: [art/props/boulder.png], shadow: art/props/shadow_medium.png, solid: true}
