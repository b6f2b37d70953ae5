terrains:
  # Only roads can be walked on at the summit.
  summit_scree: {tiles: "pixel_kit:art/ground/summit_rock.png", road: true, open_ground: true}
  summit_lawn: {under: summit_rock, edges: "pixel_kit:art/ground/summit_turf.png", road: true, open_ground: true}

  tuesday_awake: {sprites: [maps/yearbell_summit/tuesday_awake.png], shadow: "pixel_kit:art/props/shadow_medium.png", solid: true}
  tuesday_asleep: {sprites: [maps/yearbell_summit/tuesday_asleep.png], solid: true}
  tuesdays_egg: {sprites: [maps/yearbell_summit/tuesdays_egg.png], lift: 2, solid: true}
  hatchling: {sprites: [art/creatures/tocklet_icon.png], solid: true}
  coiled_year: {sprites: [art/creatures/carillion_icon.png], shadow: "pixel_kit:art/props/shadow_medium.png", lift: 3, solid: true}
  stayers_picnic: {sprites: [maps/yearbell_summit/stayers_picnic.png], solid: true}

  october_tree:
    under: grass
    sprites: [maps/yearbell_summit/october_gold.png, maps/yearbell_summit/october_red.png, maps/yearbell_summit/october_amber.png]
    shadow: "pixel_kit:art/props/shadow_medium.png"
    jitter: 3
    lift: 2
    solid: true
  october_leaves: {under: grass, tiles: maps/yearbell_summit/october_leaves.png}
  birthday_cake: {sprites: [maps/yearbell_summit/birthday_cake.png], solid: true}
  birthday_cake_lit: {sprites: [maps/yearbell_summit/birthday_cake_lit.png], solid: true}
