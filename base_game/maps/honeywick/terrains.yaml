terrains:
  resting_dibbee: {sprites: [art/creatures/dibbee_icon.png], solid: true}
