terrains:
  # Floors and walls of the eight halls
  glasshouse_floor: {tiles: art/interiors/glasshouse_floor.png, step: step_stone}
  glasshouse_wall: {edges: art/interiors/glasshouse_wall.png, solid: true}
  boathouse_floor: {tiles: art/interiors/boathouse_floor.png, step: step_wood}
  boathouse_wall: {edges: art/interiors/boathouse_wall.png, solid: true}
  chapel_floor: {tiles: art/interiors/chapel_floor.png, step: step_stone}
  chapel_wall: {edges: art/interiors/chapel_wall.png, solid: true}
  dynamo_floor: {tiles: art/interiors/dynamo_floor.png, step: step_stone}
  dynamo_wall: {edges: art/interiors/dynamo_wall.png, solid: true}
  library_floor: {tiles: art/interiors/library_floor.png, step: step_wood}
  library_wall: {edges: art/interiors/library_wall.png, solid: true}
  quarry_floor: {tiles: art/interiors/quarry_floor.png, step: step_stone}
  quarry_wall: {edges: art/interiors/quarry_wall.png, solid: true}
  furnace_floor: {tiles: art/interiors/furnace_floor.png, step: step_stone}
  furnace_wall: {edges: art/interiors/furnace_wall.png, solid: true}
  ice_house_floor: {tiles: art/interiors/ice_house_floor.png, step: step_stone}
  ice_house_wall: {edges: art/interiors/ice_house_wall.png, solid: true}

  # What stands in the halls
  flower_bed: {under: glasshouse_floor, sprites: [art/interiors/flower_bed.png], footprint: ["##"], solid: true}
  potted_palm: {under: glasshouse_floor, sprites: [art/interiors/potted_palm.png], solid: true}
  potted_sunflower: {under: glasshouse_floor, sprites: [art/interiors/potted_sunflower.png], solid: true}
  upturned_boat: {under: boathouse_floor, sprites: [art/interiors/upturned_boat.png], footprint: ["###"], solid: true}
  oar_rack: {under: boathouse_floor, sprites: [art/interiors/oar_rack.png], solid: true}
  rope_coil: {under: boathouse_floor, sprites: [art/interiors/rope_coil.png], solid: true}
  hall_pool: {edges: art/interiors/hall_pool.png, solid: true}
  pew: {under: chapel_floor, sprites: [art/interiors/pew.png], footprint: ["###"], solid: true}
  candelabra: {under: chapel_floor, sprites: [art/interiors/candelabra.png], solid: true}
  altar: {under: chapel_floor, sprites: [art/interiors/altar.png], footprint: ["##"], solid: true}
  stained_window: {under: chapel_wall, tiles: art/interiors/stained_window.png, solid: true}
  dynamo: {under: dynamo_floor, sprites: [art/interiors/dynamo.png], footprint: ["##"], solid: true}
  spark_coil: {under: dynamo_floor, sprites: [art/interiors/spark_coil.png], solid: true}
  switchboard: {under: dynamo_floor, sprites: [art/interiors/switchboard.png], solid: true}
  tall_bookcase: {under: library_floor, sprites: [art/interiors/tall_bookcase.png], solid: true}
  globe: {under: library_floor, sprites: [art/interiors/globe.png], solid: true}
  lectern: {under: library_floor, sprites: [art/interiors/lectern.png], solid: true}
  cut_stone: {under: quarry_floor, sprites: [art/interiors/cut_stone.png], solid: true}
  stone_tub: {under: quarry_floor, sprites: [art/interiors/stone_tub.png], solid: true}
  stone_pillar: {under: quarry_floor, sprites: [art/interiors/stone_pillar.png], solid: true}
  furnace: {under: furnace_floor, sprites: [art/interiors/furnace.png], frames: 3, footprint: ["##"], solid: true}
  anvil: {under: furnace_floor, sprites: [art/interiors/anvil.png], solid: true}
  glazed_urn: {under: furnace_floor, sprites: [art/interiors/glazed_urn.png], solid: true}
  ice_stack: {under: ice_house_floor, sprites: [art/interiors/ice_stack.png], solid: true}
  ice_swan: {under: ice_house_floor, sprites: [art/interiors/ice_swan.png], solid: true}
  sledge: {under: ice_house_floor, sprites: [art/interiors/sledge.png], footprint: ["##"], solid: true}
  warden_bell: {under: floor, sprites: [art/interiors/warden_bell.png], footprint: ["##"], solid: true}

  # Puzzle pieces. Place them as props, gates or NPCs to keep the floor beneath
  lever_off: {under: floor, sprites: [art/interiors/lever_off.png], solid: true}
  lever_on: {under: floor, sprites: [art/interiors/lever_on.png], solid: true}
  candle_unlit: {under: floor, sprites: [art/interiors/candle_unlit.png], solid: true}
  candle_lit: {under: floor, sprites: [art/interiors/candle_lit.png], frames: 2, solid: true}
  plate_up: {under: floor, tiles: art/interiors/plate_up.png, road: true}
  plate_down: {under: floor, tiles: art/interiors/plate_down.png, road: true}
  teleport_pad_off: {under: floor, tiles: art/interiors/teleport_pad_off.png, road: true}
  teleport_pad: {under: floor, tiles: art/interiors/teleport_pad.png, road: true}
  arrow_up: {under: floor, tiles: art/interiors/arrow_up.png, ledge: up}
  arrow_down: {under: floor, tiles: art/interiors/arrow_down.png, ledge: down}
  arrow_left: {under: floor, tiles: art/interiors/arrow_left.png, ledge: left}
  arrow_right: {under: floor, tiles: art/interiors/arrow_right.png, ledge: right}
  hedge_gate: {under: floor, sprites: [art/interiors/hedge_gate.png], solid: true}
  hedge_gate_open: {under: floor, tiles: art/interiors/hedge_gate_open.png, road: true}
  sluice: {under: floor, sprites: [art/interiors/sluice.png], solid: true}
  sluice_open: {under: floor, tiles: art/interiors/sluice_open.png, road: true, step: step_water}
  spark_fence_off: {under: floor, sprites: [art/interiors/spark_fence_off.png], road: true}
  spark_fence: {under: floor, sprites: [art/interiors/spark_fence.png], frames: 2, solid: true}
  iron_gate: {under: floor, sprites: [art/interiors/iron_gate.png], solid: true}
  iron_gate_open: {under: floor, tiles: art/interiors/iron_gate_open.png, road: true}
  ice_barrier: {under: floor, sprites: [art/interiors/ice_barrier.png], solid: true}
  ice_puddle: {under: floor, tiles: art/interiors/ice_puddle.png, road: true, step: step_water}
  flame_jet_off: {under: floor, tiles: art/interiors/flame_jet_off.png, road: true}
  flame_jet: {under: floor, sprites: [art/interiors/flame_jet.png], frames: 2, solid: true}
  hand_bell: {under: floor, sprites: [art/interiors/hand_bell.png], solid: true}
  hand_bell_rung: {under: floor, sprites: [art/interiors/hand_bell_rung.png], frames: 2, solid: true}
