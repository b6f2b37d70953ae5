maps:
  marl_lodge:
    name: Port Marl Lodge
    style: indoor
    music: indoors
    backdrop: room
    legend:
      "_": void
      "#": wall_lodge
      ".": floor_parquet
      "R": rug_blue
    grid: |
      _###########_
      _###########_
      _..........._
      _..........._
      _..........._
      _...RRRRR..._
      _...RRRRR..._
      _..........._
      ______.______
    props:
      doormat: {at: [6, 8], terrain: doormat}
      healing_hearth: {at: [5, 2], terrain: healing_hearth}
      shop_shelf: {at: [10, 2], terrain: shop_shelf}
      shop_shelf_2: {at: [11, 2], terrain: shop_shelf}
      cabinet: {at: [2, 2], terrain: cabinet}
      pet_basket: {at: [1, 2], terrain: pet_basket}
      pet_basket_2: {at: [3, 2], terrain: pet_basket}
      picture_ship: {at: [9, 1], terrain: picture_ship}
      picture_ship_2: {at: [3, 1], terrain: picture_ship}
      round_table: {at: [1, 6], terrain: round_table}
      chair: {at: [1, 5], terrain: chair}
      lobster_pots: {at: [11, 7], terrain: lobster_pots}
      plant: {at: [8, 2], terrain: plant}
      barrel: {at: [11, 6], terrain: barrel}
    spots:
      door: [6, 7]
    warps:
      door: {at: [6, 8], to: port_marl, spot: lodge_step}
    npcs:
      keeper: {at: [6, 3], look: keeper, script: marl_keeper}
      merchant:
        at: [10, 3]
        look: merchant
        name: Fennick
        dialogue: "I've four hundred oilskins out the back. No? Then it'll be the usual."
        then: lodge_shop
      nest_boxes: {at: [2, 2], script: nest_boxes}
      reminder:
        at: [2, 6]
        look: elder
        facing: right
        name: Old Pilot
        dialogue: I know every rock on this coast. I've hit them all. It fixes a thing in the mind.
        then: move_reminder

  marl_ash_house:
    name: The Ashes' House
    style: indoor
    music: indoors
    backdrop: room
    legend:
      "_": void
      "#": wall_blue
      ".": floor_pale
      "R": rug_red
    grid: |
      _#########_
      _#########_
      _........._
      _........._
      _...RRR..._
      _...RRR..._
      _........._
      _____._____
    props:
      doormat: {at: [5, 7], terrain: doormat}
      stove: {at: [1, 2], terrain: stove}
      dresser: {at: [2, 2], terrain: dresser}
      table: {at: [1, 5], terrain: table}
      chair: {at: [1, 4], terrain: chair}
      chair_2: {at: [2, 4], terrain: chair}
      bed: {at: [9, 2], terrain: bed}
      chest: {at: [7, 6], terrain: chest}
      wall_window: {at: [5, 1], terrain: wall_window}
      picture_portrait: {at: [7, 1], terrain: picture_portrait}
      wardrobe: {at: [8, 2], terrain: wardrobe}
    spots:
      door: [5, 6]
    warps:
      door: {at: [5, 7], to: port_marl, spot: ash_step}
    npcs:
      aunt: {at: [5, 3], look: mother, script: marl_aunt}
      sea_chest:
        at: [7, 6]
        dialogue:
          - "A sea chest, packed and corded: “N. ASH”."
          - "The name has been carved with great care, in a man's square lettering."

  marl_edda_house:
    name: Edda's Cottage
    style: indoor
    music: indoors
    backdrop: room
    legend:
      "_": void
      "#": wall_floral
      ".": floor
      "R": rug_blue
    grid: |
      _#######_
      _#######_
      _......._
      _......._
      _..RRR.._
      _..RRR.._
      _......._
      ____.____
    props:
      doormat: {at: [4, 7], terrain: doormat}
      fireplace: {at: [3, 2], terrain: fireplace}
      armchair: {at: [5, 2], terrain: armchair}
      plant: {at: [1, 2], terrain: plant}
      plant_2: {at: [7, 2], terrain: plant}
      plant_3: {at: [7, 6], terrain: plant}
      plant_4: {at: [1, 6], terrain: plant}
      round_table: {at: [1, 4], terrain: round_table}
      picture_portrait: {at: [6, 1], terrain: picture_portrait}
      wall_window: {at: [2, 1], terrain: wall_window}
      oar_rack: {at: [7, 4], terrain: oar_rack}
    spots:
      door: [4, 6]
    warps:
      door: {at: [4, 7], to: port_marl, spot: edda_step}
    npcs:
      edda: {at: [4, 3], look: granny, script: marl_edda}
      portrait:
        at: [6, 1]
        dialogue: Two boys in one enormous jersey. The smaller is laughing. The bigger is holding on to him.

  marl_office:
    name: Harbour Office
    style: indoor
    music: indoors
    backdrop: room
    legend:
      "_": void
      "#": wall_timber
      ".": floor_stone
    grid: |
      _###########_
      _###########_
      _..........._
      _..........._
      _..........._
      _..........._
      _..........._
      ______.______
    props:
      doormat: {at: [6, 7], terrain: doormat}
      desk: {at: [5, 3], terrain: desk}
      crate_stack: {at: [1, 2], terrain: crate_stack}
      crate_stack_2: {at: [1, 5], terrain: crate_stack}
      crate_stack_3: {at: [10, 6], terrain: crate_stack}
      crate: {at: [3, 2], terrain: crate}
      crate_2: {at: [1, 6], terrain: crate}
      crate_3: {at: [11, 5], terrain: crate}
      barrel: {at: [11, 2], terrain: barrel}
      barrel_2: {at: [10, 2], terrain: barrel}
      bookshelf: {at: [8, 2], terrain: bookshelf}
      wall_clock: {at: [6, 1], terrain: wall_clock}
      picture_ship: {at: [4, 1], terrain: picture_ship}
      sacks: {at: [2, 6], terrain: sacks}
      sacks_2: {at: [11, 3], terrain: sacks}
    spots:
      door: [6, 6]
    warps:
      door: {at: [6, 7], to: port_marl, spot: office_step}
    pickups:
      unclaimed: {at: [9, 2], item: early_sphere}
    npcs:
      harbourmaster: {at: [7, 3], look: clerk, script: marl_harbourmaster}
      log_book: {at: [5, 3], dialogue: "The harbour log. “Calm. Calm. Calm. Calm. A gull looked at me. Calm.”"}

  marl_lighthouse:
    name: Marl Light
    style: indoor
    music: indoors
    backdrop: room
    legend:
      "_": void
      "#": wall_brick
      ".": floor_stone
      "R": rug_blue
    grid: |
      _#######_
      _#######_
      _......._
      _......._
      _..RRR.._
      _..RRR.._
      _......._
      ____.____
    props:
      doormat: {at: [4, 7], terrain: doormat}
      stove: {at: [1, 2], terrain: stove}
      barrel: {at: [7, 2], terrain: barrel}
      barrel_2: {at: [7, 3], terrain: barrel}
      barrel_3: {at: [6, 2], terrain: barrel}
      rope_coil: {at: [7, 6], terrain: rope_coil}
      bed: {at: [1, 5], terrain: bed}
      wall_window: {at: [4, 1], terrain: wall_window}
      globe: {at: [2, 2], terrain: globe}
    spots:
      door: [4, 6]
    warps:
      door: {at: [4, 7], to: port_marl, spot: lighthouse_step}
    npcs:
      lightkeeper: {at: [4, 3], look: elder, script: marl_lightkeeper}
