terrains:
  # Flowers and beds that can be walked through on a `roads` map.
  lawn_daisies: {like: flowers_white, road: true, open_ground: true}
  lawn_poppies: {like: flowers_red, road: true, open_ground: true}
  lawn_lavender: {like: lavender, road: true, open_ground: true}
  lawn_clover: {like: clover, road: true, open_ground: true}
  lawn_soil: {like: soil, road: true, open_ground: true}

  # Creatures that stand on a map, as an NPC's `prop`.
  resting_sootlet: {sprites: [art/creatures/sootlet_icon.png], solid: true}
  resting_steepod: {sprites: [art/creatures/steepod_icon.png], solid: true}
  resting_radowl: {sprites: [art/creatures/radowl_icon.png], solid: true}
