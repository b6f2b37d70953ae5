terrains:
  # Village buildings
  cottage_thatched:
    under: grass
    sprites: [art/buildings/cottage_thatched.png]
    shadow: art/buildings/shadow_5_wide.png
    footprint: ["#####", "#####", "##.##"]
    solid: true
  cottage_pink:
    under: grass
    sprites: [art/buildings/cottage_pink.png]
    shadow: art/buildings/shadow_5_wide.png
    footprint: ["#####", "#####", "##.##"]
    solid: true
  cottage_timber:
    under: grass
    sprites: [art/buildings/cottage_timber.png]
    shadow: art/buildings/shadow_5_wide.png
    footprint: ["#####", "#####", "##.##"]
    solid: true
  cottage_small:
    under: grass
    sprites: [art/buildings/cottage_small.png]
    shadow: art/buildings/shadow_3_wide.png
    footprint: ["###", "#.#"]
    solid: true
  barn:
    under: grass
    sprites: [art/buildings/barn.png]
    shadow: art/buildings/shadow_5_wide.png
    footprint: ["#####", "#####", "##.##"]
    solid: true
  lodge:
    under: grass
    sprites: [art/buildings/lodge.png]
    shadow: art/buildings/shadow_7_wide.png
    footprint: ["#######", "#######", "#######", "###.###"]
    solid: true
  lodge_snowy:
    under: grass
    sprites: [art/buildings/lodge_snowy.png]
    shadow: art/buildings/shadow_7_wide.png
    footprint: ["#######", "#######", "#######", "###.###"]
    solid: true
  windmill:
    under: grass
    sprites: [art/buildings/windmill.png]
    frames: 6
    shadow: art/buildings/shadow_3_wide.png
    footprint: ["###", "#.#"]
    solid: true
  stilt_hut:
    under: grass
    sprites: [art/buildings/stilt_hut.png]
    shadow: art/buildings/shadow_5_wide.png
    footprint: ["#####", "#####", "##.##"]
    solid: true
  snow_cabin:
    under: grass
    sprites: [art/buildings/snow_cabin.png]
    shadow: art/buildings/shadow_5_wide.png
    footprint: ["#####", "#####", "##.##"]
    solid: true
  potters_hut:
    under: grass
    sprites: [art/buildings/potters_hut.png]
    shadow: art/buildings/shadow_5_wide.png
    footprint: ["#####", "#####", "##.##"]
    solid: true

  # Things about a village
  market_stall:
    under: grass
    sprites: [art/buildings/market_stall.png]
    footprint: ["###"]
    solid: true
    counter: true
  market_stall_blue:
    under: grass
    sprites: [art/buildings/market_stall_blue.png]
    footprint: ["###"]
    solid: true
    counter: true
  hedge: {under: grass, edges: art/buildings/hedge.png, solid: true}
  bench: {under: grass, sprites: [art/buildings/bench.png], lift: 1, footprint: ["##"], solid: true}
  barrel:
    under: grass
    sprites: [art/buildings/barrel.png]
    shadow: art/buildings/shadow_spot.png
    lift: 1
    solid: true
  cart: {under: grass, sprites: [art/buildings/cart.png], footprint: ["##"], solid: true}
  signpost:
    under: grass
    sprites: [art/buildings/signpost.png]
    shadow: art/buildings/shadow_spot.png
    lift: 1
    solid: true
  bunting: {under: grass, sprites: [art/buildings/bunting.png], road: true}
  bunting_pole:
    under: grass
    sprites: [art/buildings/bunting_pole.png]
    shadow: art/buildings/shadow_spot.png
    lift: 1
    solid: true
  beehive:
    under: grass
    sprites: [art/buildings/beehive.png]
    shadow: art/buildings/shadow_spot.png
    lift: 1
    solid: true
  hay_bale:
    under: grass
    sprites: [art/buildings/hay_bale.png]
    shadow: art/buildings/shadow_spot.png
    lift: 1
    solid: true
