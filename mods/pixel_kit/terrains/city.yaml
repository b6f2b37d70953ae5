terrains:
  # The city
  cobbles: {tiles: art/buildings/cobbles.png, road: true, step: step_stone}
  paving: {under: cobbles, edges: art/buildings/paving.png, road: true, step: step_stone}
  tram_rails: {under: cobbles, tiles: art/buildings/tram_rails.png, road: true, step: step_stone}
  tram_rails_vertical: {under: cobbles, tiles: art/buildings/tram_rails_vertical.png, road: true, step: step_stone}
  tram: {under: cobbles, sprites: [art/buildings/tram.png], lift: 2, footprint: ["####"], solid: true}
  brick_house:
    under: paving
    sprites: [art/buildings/brick_house.png]
    shadow: art/buildings/shadow_3_wide.png
    footprint: ["###", "###", "###", "#.#"]
    solid: true
  brick_house_yellow:
    under: paving
    sprites: [art/buildings/brick_house_yellow.png]
    shadow: art/buildings/shadow_3_wide.png
    footprint: ["###", "###", "###", "#.#"]
    solid: true
  brick_house_dark:
    under: paving
    sprites: [art/buildings/brick_house_dark.png]
    shadow: art/buildings/shadow_3_wide.png
    footprint: ["###", "###", "###", "#.#"]
    solid: true
  shop_grocer:
    under: paving
    sprites: [art/buildings/shop_grocer.png]
    shadow: art/buildings/shadow_5_wide.png
    footprint: ["#####", "#####", "#####", "##.##"]
    solid: true
  shop_books:
    under: paving
    sprites: [art/buildings/shop_books.png]
    shadow: art/buildings/shadow_5_wide.png
    footprint: ["#####", "#####", "#####", "##.##"]
    solid: true
  shop_clocks:
    under: paving
    sprites: [art/buildings/shop_clocks.png]
    shadow: art/buildings/shadow_5_wide.png
    footprint: ["#####", "#####", "#####", "##.##"]
    solid: true
  clock_tower:
    under: paving
    sprites: [art/buildings/clock_tower.png]
    shadow: art/buildings/shadow_3_wide.png
    footprint: ["###", "#.#"]
    solid: true
  railing: {under: paving, sprites: [art/buildings/railing.png], lift: 1, solid: true}
  railing_vertical: {under: paving, sprites: [art/buildings/railing_vertical.png], lift: 1, solid: true}
  railing_post: {under: paving, sprites: [art/buildings/railing_post.png], lift: 1, solid: true}
  gas_lamp:
    under: paving
    sprites: [art/buildings/gas_lamp.png]
    shadow: art/buildings/shadow_spot.png
    lift: 1
    solid: true
  fountain: {under: paving, sprites: [art/buildings/fountain.png], frames: 3, footprint: ["###", "###"], solid: true}
  planter:
    under: paving
    sprites: [art/buildings/planter.png]
    shadow: art/buildings/shadow_spot.png
    lift: 1
    solid: true
  topiary:
    under: paving
    sprites: [art/buildings/topiary.png]
    shadow: art/buildings/shadow_spot.png
    lift: 1
    solid: true
