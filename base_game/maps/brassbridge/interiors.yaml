maps:
  brassbridge_lodge:
    name: Brassbridge Lodge
    style: indoor
    music: indoors
    legend:
      "R": rug_red
      "_": void
      ".": floor_parquet
      "#": wall_lodge
    grid: |
      _______________
      _#############_
      _#############_
      _............._
      _............._
      _....RRRRR...._
      _....RRRRR...._
      _....RRRRR...._
      _............._
      _______._______
      _______________
    props:
      doormat: {at: [7, 9], terrain: doormat}
      healing_hearth: {at: [6, 3], terrain: healing_hearth}
      shop_shelf: {at: [1, 3], terrain: shop_shelf}
      shop_shelf_2: {at: [2, 3], terrain: shop_shelf}
      sacks: {at: [3, 3], terrain: sacks}
      cabinet: {at: [11, 3], terrain: cabinet}
      pet_basket: {at: [12, 3], terrain: pet_basket}
      pet_basket_2: {at: [13, 4], terrain: pet_basket}
      wall_window: {at: [4, 2], terrain: wall_window}
      wall_window_2: {at: [10, 2], terrain: wall_window}
      picture_hills: {at: [12, 2], terrain: picture_hills}
      plant: {at: [1, 8], terrain: plant}
      plant_2: {at: [13, 8], terrain: plant}
      round_table: {at: [12, 6], terrain: round_table}
      chair_left: {at: [13, 6], terrain: chair_left}
      barrel: {at: [1, 4], terrain: barrel}
    spots:
      door: [7, 8]
    warps:
      door: {at: [7, 9], to: brassbridge, spot: lodge_step}
    npcs:
      keeper: {at: [7, 4], look: keeper, script: brass_keeper}
      merchant: {at: [2, 5], look: merchant, facing: right, script: lodge_shop}
      nest_boxes: {at: [11, 3], script: nest_boxes}
      teacher: {at: [11, 6], look: elder, facing: left, script: move_reminder}
      guest: {at: [4, 7], look: swimmer, facing: right, script: brass_guest}

  brassbridge_emporium:
    name: Garnet's Emporium
    style: indoor
    music: indoors
    legend:
      "R": rug_red
      "_": void
      ".": floor_chequered
      "#": wall_green
    grid: |
      _____________
      _###########_
      _###########_
      _..........._
      _..........._
      _....RRR...._
      _....RRR...._
      _....RRR...._
      _..........._
      ______.______
      _____________
    props:
      doormat: {at: [6, 9], terrain: doormat}
      shop_shelf: {at: [1, 3], terrain: shop_shelf}
      shop_shelf_2: {at: [2, 3], terrain: shop_shelf}
      shop_shelf_3: {at: [3, 3], terrain: shop_shelf}
      shop_shelf_4: {at: [9, 3], terrain: shop_shelf}
      shop_shelf_5: {at: [10, 3], terrain: shop_shelf}
      shop_shelf_6: {at: [11, 3], terrain: shop_shelf}
      dresser: {at: [5, 3], terrain: dresser}
      longcase_clock: {at: [7, 3], terrain: longcase_clock}
      crystal: {at: [1, 6], terrain: crystal}
      crystal_2: {at: [1, 7], terrain: crystal}
      chest: {at: [11, 6], terrain: chest}
      potted_palm: {at: [1, 8], terrain: potted_palm}
      potted_palm_2: {at: [11, 8], terrain: potted_palm}
      wall_window: {at: [4, 2], terrain: wall_window}
      wall_window_2: {at: [8, 2], terrain: wall_window}
    spots:
      door: [6, 8]
    warps:
      door: {at: [6, 9], to: brassbridge, spot: emporium_step}
    npcs:
      stones: {at: [3, 5], look: merchant, script: brass_stone_counter}
      charms: {at: [9, 5], look: clerk, script: brass_charm_counter}

  brassbridge_coats:
    name: Worsted's Winter Coats
    style: indoor
    music: indoors
    legend:
      "R": rug_blue
      "_": void
      ".": floor_parquet
      "#": wall_floral
    grid: |
      _________
      _#######_
      _#######_
      _......._
      _......._
      _..RRR.._
      _..RRR.._
      _......._
      ____.____
      _________
    props:
      doormat: {at: [4, 8], terrain: doormat}
      wardrobe: {at: [1, 3], terrain: wardrobe}
      wardrobe_2: {at: [2, 3], terrain: wardrobe}
      wardrobe_3: {at: [3, 3], terrain: wardrobe}
      wardrobe_4: {at: [7, 3], terrain: wardrobe}
      workbench: {at: [5, 3], terrain: workbench}
      sacks: {at: [1, 7], terrain: sacks}
      sacks_2: {at: [7, 7], terrain: sacks}
      armchair: {at: [7, 5], terrain: armchair}
      wall_window: {at: [4, 2], terrain: wall_window}
    spots:
      door: [4, 7]
    warps:
      door: {at: [4, 8], to: brassbridge, spot: coats_step}
    npcs:
      worsted: {at: [4, 4], look: granny, script: brass_worsted}

  brassbridge_printers:
    name: The Almanac Press
    style: indoor
    music: indoors
    legend:
      "R": rug_blue
      "_": void
      ".": floor_dark
      "#": wall_brick
    grid: |
      ___________
      _#########_
      _#########_
      _........._
      _........._
      _..RRR...._
      _..RRR...._
      _........._
      _____._____
      ___________
    props:
      doormat: {at: [5, 8], terrain: doormat}
      bookshelf: {at: [1, 3], terrain: bookshelf}
      bookshelf_2: {at: [2, 3], terrain: bookshelf}
      bookshelf_3: {at: [9, 3], terrain: bookshelf}
      dynamo: {at: [4, 3], terrain: dynamo}
      desk: {at: [7, 3], terrain: desk}
      crate_stack: {at: [1, 7], terrain: crate_stack}
      crate: {at: [1, 6], terrain: crate}
      crate_2: {at: [9, 7], terrain: crate}
      wall_clock: {at: [6, 2], terrain: wall_clock}
      wall_window: {at: [3, 2], terrain: wall_window}
    spots:
      door: [5, 7]
    warps:
      door: {at: [5, 8], to: brassbridge, spot: printers_step}
    npcs:
      quill: {at: [6, 5], look: almanac, script: brass_quill}

  brassbridge_workshop:
    name: Hester's Workshop
    style: indoor
    music: lament
    legend:
      "R": rug_red
      "_": void
      ".": floor_dark
      "#": wall_timber
    grid: |
      _____________
      _###########_
      _###########_
      _..........._
      _..........._
      _....RRRR..._
      _....RRRR..._
      _....RRRR..._
      _..........._
      ______.______
      _____________
    props:
      doormat: {at: [6, 9], terrain: doormat}
      longcase_clock: {at: [1, 3], terrain: longcase_clock}
      longcase_clock_2: {at: [2, 3], terrain: longcase_clock}
      longcase_clock_3: {at: [10, 3], terrain: longcase_clock}
      longcase_clock_4: {at: [11, 3], terrain: longcase_clock}
      longcase_clock_5: {at: [1, 6], terrain: longcase_clock}
      wall_clock: {at: [3, 2], terrain: wall_clock}
      wall_clock_2: {at: [5, 2], terrain: wall_clock}
      wall_clock_3: {at: [9, 2], terrain: wall_clock}
      picture_portrait: {at: [7, 2], terrain: picture_portrait}
      workbench: {at: [4, 3], terrain: workbench}
      desk: {at: [8, 3], terrain: desk}
      pet_basket: {at: [10, 6], terrain: pet_basket}
      armchair: {at: [11, 6], terrain: armchair}
      chest: {at: [1, 8], terrain: chest}
      crate: {at: [11, 8], terrain: crate}
    spots:
      door: [6, 8]
    warps:
      door: {at: [6, 9], to: brassbridge, spot: workshop_step}
    npcs:
      daybook: {at: [8, 3], script: brass_daybook}
      daybook_2: {at: [9, 3], script: brass_daybook}
      key: {at: [6, 4], prop: parcel, when: not has item winding_key, script: brass_winding_key}
      basket:
        at: [10, 6]
        dialogue: "A basket with sixty years of dent in it. Somebody has built a little ramp, and later, a gentler one."
      portrait:
        at: [7, 2]
        dialogue: "Two young people on a mountain, squinting. One holds a tortoise the size of a bun. The other has Marrow's ears."
      clocks:
        at: [2, 3]
        dialogue: Every clock in the room says a minute to midnight. None has run down. They have each been stopped by hand.
      bench:
        at: [4, 3]
        dialogue: "Two stools. On the lower one is scratched “TAMSIN, HER STOOL, KEEP OFF”."

  brassbridge_number_nine:
    name: "Nine, Pendulum Row"
    style: indoor
    music: indoors
    legend:
      "R": rug_red
      "_": void
      ".": floor_pale
      "#": wall_blue
    grid: |
      _________
      _#######_
      _#######_
      _......._
      _......._
      _..RRR.._
      _..RRR.._
      _......._
      ____.____
      _________
    props:
      doormat: {at: [4, 8], terrain: doormat}
      fireplace: {at: [3, 3], terrain: fireplace}
      dresser: {at: [6, 3], terrain: dresser}
      bed: {at: [1, 3], terrain: bed}
      table: {at: [6, 6], terrain: table}
      plant: {at: [1, 7], terrain: plant}
      picture_hills: {at: [2, 2], terrain: picture_hills}
    spots:
      door: [4, 7]
    warps:
      door: {at: [4, 8], to: brassbridge, spot: number_nine_step}
    npcs:
      neighbour: {at: [5, 4], look: mother, script: brass_neighbour}

  brassbridge_tower:
    name: The Clock Tower
    style: indoor
    music: indoors
    legend:
      "_": void
      ".": floor_stone
      "#": wall_brick
    grid: |
      _________
      _#######_
      _#######_
      _......._
      _......._
      _......._
      _......._
      _......._
      ____.____
      _________
    props:
      doormat: {at: [4, 8], terrain: doormat}
      dynamo: {at: [1, 3], terrain: dynamo}
      dynamo_2: {at: [6, 3], terrain: dynamo}
      longcase_clock: {at: [4, 3], terrain: longcase_clock}
      wall_clock: {at: [3, 2], terrain: wall_clock}
      wall_clock_2: {at: [5, 2], terrain: wall_clock}
      rope_coil: {at: [1, 7], terrain: rope_coil}
      barrel: {at: [7, 7], terrain: barrel}
      stairs: {at: [5, 3], terrain: stairs_up}
    spots:
      door: [4, 7]
      stair_foot: [5, 4]
    warps:
      door: {at: [4, 8], to: brassbridge, spot: tower_step}
      up: {at: [5, 3], to: ringing_chamber, spot: landing}
    gates:
      spare_days: {at: [5, 3], terrain: crate, until: year_turned, dialogue: "The stairs to the ringing chamber are stacked with spare days of August."}
    pickups:
      oil_shelf: {at: [7, 5], item: quick_tea, count: 2}
    npcs:
      calendar_keeper: {at: [3, 5], look: elder, script: brass_calendar_keeper}
