terrains:
  resting_dibbee: {sprites: [art/creatures/dibbee_icon.png], solid: true}
  glasshouse_lavender: {like: lavender, under: glasshouse_floor}
