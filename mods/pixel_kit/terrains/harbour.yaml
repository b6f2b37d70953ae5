terrains:
  # The harbour
  quay: {under: water, edges: art/buildings/quay.png, joins: [planks], road: true, step: step_stone}
  whitewashed_house:
    under: quay
    sprites: [art/buildings/whitewashed_house.png]
    shadow: art/buildings/shadow_5_wide.png
    footprint: ["#####", "#####", "##.##"]
    solid: true
  whitewashed_house_tiled:
    under: quay
    sprites: [art/buildings/whitewashed_house_tiled.png]
    shadow: art/buildings/shadow_5_wide.png
    footprint: ["#####", "#####", "##.##"]
    solid: true
  whitewashed_cottage:
    under: quay
    sprites: [art/buildings/whitewashed_cottage.png]
    shadow: art/buildings/shadow_3_wide.png
    footprint: ["###", "###", "#.#"]
    solid: true
  warehouse:
    under: quay
    sprites: [art/buildings/warehouse.png]
    shadow: art/buildings/shadow_7_wide.png
    footprint: ["#######", "#######", "#######", "###.###"]
    solid: true
  lighthouse:
    under: quay
    sprites: [art/buildings/lighthouse.png]
    shadow: art/buildings/shadow_3_wide.png
    footprint: ["###", "#.#"]
    solid: true
  rowing_boat: {under: water, sprites: [art/buildings/rowing_boat.png], footprint: ["##"], solid: true}
  fishing_boat: {under: water, sprites: [art/buildings/fishing_boat.png], footprint: ["####", "####"], solid: true}
  crate: {under: quay, sprites: [art/buildings/crate.png], shadow: art/buildings/shadow_spot.png, lift: 1, solid: true}
  crate_stack: {under: quay, sprites: [art/buildings/crate_stack.png], footprint: ["##"], solid: true}
  net_rack: {under: quay, sprites: [art/buildings/net_rack.png], footprint: ["##"], solid: true}
  lobster_pots:
    under: quay
    sprites: [art/buildings/lobster_pots.png]
    shadow: art/buildings/shadow_spot.png
    lift: 1
    solid: true
  bollard:
    under: quay
    sprites: [art/buildings/bollard.png]
    shadow: art/buildings/shadow_spot.png
    lift: 1
    solid: true
  anchor:
    under: quay
    sprites: [art/buildings/anchor.png]
    shadow: art/buildings/shadow_spot.png
    lift: 1
    solid: true
