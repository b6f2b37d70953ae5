terrains:
  # Floors and walls of homes
  floor_dark: {tiles: art/interiors/floor_dark.png, step: step_wood}
  floor_pale: {tiles: art/interiors/floor_pale.png, step: step_wood}
  floor_stone: {tiles: art/interiors/floor_stone.png, step: step_stone}
  floor_chequered: {tiles: art/interiors/floor_chequered.png, step: step_stone}
  floor_parquet: {tiles: art/interiors/floor_parquet.png, step: step_wood}
  wall_floral: {edges: art/interiors/wall_floral.png, solid: true}
  wall_blue: {edges: art/interiors/wall_blue.png, solid: true}
  wall_green: {edges: art/interiors/wall_green.png, solid: true}
  wall_timber: {edges: art/interiors/wall_timber.png, solid: true}
  wall_logs: {edges: art/interiors/wall_logs.png, solid: true}
  wall_brick: {edges: art/interiors/wall_brick.png, solid: true}
  wall_lodge: {edges: art/interiors/wall_lodge.png, solid: true}
  rug_red: {under: floor, edges: art/interiors/rug_red.png}
  rug_blue: {under: floor, edges: art/interiors/rug_blue.png}

  # Furniture
  chair: {under: floor, sprites: [art/interiors/chair.png], lift: 1, solid: true}
  chair_right: {under: floor, sprites: [art/interiors/chair_right.png], lift: 1, solid: true}
  chair_left: {under: floor, sprites: [art/interiors/chair_left.png], lift: 1, solid: true}
  armchair: {under: floor, sprites: [art/interiors/armchair.png], lift: 1, solid: true}
  fireplace: {under: floor, sprites: [art/interiors/fireplace.png], frames: 3, footprint: ["##"], solid: true}
  healing_hearth:
    under: floor
    sprites: [art/interiors/healing_hearth.png]
    frames: 3
    footprint: ["###"]
    solid: true
  stairs_up: {under: floor, tiles: art/interiors/stairs_up.png, step: step_wood}
  stairs_down: {under: floor, tiles: art/interiors/stairs_down.png, step: step_wood}
  longcase_clock: {under: floor, sprites: [art/interiors/longcase_clock.png], lift: 2, solid: true}
  dresser: {under: floor, sprites: [art/interiors/dresser.png], lift: 2, footprint: ["##"], solid: true}
  wardrobe: {under: floor, sprites: [art/interiors/wardrobe.png], lift: 2, solid: true}
  desk: {under: floor, sprites: [art/interiors/desk.png], footprint: ["##"], solid: true}
  workbench: {under: floor, sprites: [art/interiors/workbench.png], footprint: ["##"], solid: true}
  round_table: {under: floor, sprites: [art/interiors/round_table.png], solid: true}
  sacks: {under: floor, sprites: [art/interiors/sacks.png], solid: true}
  chest: {under: floor, sprites: [art/interiors/chest.png], lift: 1, solid: true}
  pet_basket: {under: floor, sprites: [art/interiors/pet_basket.png], lift: 1, solid: true}
  picture_hills: {under: wall, tiles: art/interiors/picture_hills.png, solid: true}
  picture_ship: {under: wall, tiles: art/interiors/picture_ship.png, solid: true}
  picture_portrait: {under: wall, tiles: art/interiors/picture_portrait.png, solid: true}
  wall_clock: {under: wall, tiles: art/interiors/wall_clock.png, solid: true}
