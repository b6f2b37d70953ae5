terrains:
  hollow_pool: {like: water, under: cave_floor}
  resting_geodab: {sprites: [art/creatures/geodab_icon.png], solid: true}
  resting_oddsock: {sprites: [art/creatures/oddsock_icon.png], solid: true}
