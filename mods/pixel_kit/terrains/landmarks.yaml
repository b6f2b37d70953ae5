terrains:
  # The eight halls, each with its bell
  glasshouse:
    under: grass
    sprites: [art/buildings/glasshouse.png]
    shadow: art/buildings/shadow_7_wide.png
    footprint: ["#######", "#######", "#######", "###.###"]
    solid: true
  boathouse:
    under: grass
    sprites: [art/buildings/boathouse.png]
    shadow: art/buildings/shadow_7_wide.png
    footprint: ["#######", "#######", "#######", "###.###"]
    solid: true
  chapel:
    under: grass
    sprites: [art/buildings/chapel.png]
    shadow: art/buildings/shadow_7_wide.png
    footprint: ["#######", "#######", "#######", "###.###"]
    solid: true
  dynamo_hall:
    under: grass
    sprites: [art/buildings/dynamo_hall.png]
    shadow: art/buildings/shadow_7_wide.png
    footprint: ["#######", "#######", "#######", "###.###"]
    solid: true
  library:
    under: grass
    sprites: [art/buildings/library.png]
    shadow: art/buildings/shadow_7_wide.png
    footprint: ["#######", "#######", "#######", "###.###"]
    solid: true
  quarry_hall:
    under: grass
    sprites: [art/buildings/quarry_hall.png]
    shadow: art/buildings/shadow_7_wide.png
    footprint: ["#######", "#######", "#######", "###.###"]
    solid: true
  furnace_hall:
    under: grass
    sprites: [art/buildings/furnace_hall.png]
    shadow: art/buildings/shadow_7_wide.png
    footprint: ["#######", "#######", "#######", "###.###"]
    solid: true
  ice_house:
    under: grass
    sprites: [art/buildings/ice_house.png]
    shadow: art/buildings/shadow_7_wide.png
    footprint: ["#######", "#######", "#######", "###.###"]
    solid: true
