terrains:
  resting_primrouse: {sprites: [art/creatures/primrouse_icon.png], solid: true}
