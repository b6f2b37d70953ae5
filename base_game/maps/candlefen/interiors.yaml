maps:
  candlefen_lodge:
    name: Candlefen Lodge
    style: indoor
    music: indoors
    legend:
      "R": rug_blue
      "_": void
      ".": floor_dark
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
      door: {at: [7, 9], to: candlefen, spot: lodge_step}
    npcs:
      keeper: {at: [7, 4], look: keeper, script: fen_keeper}
      merchant: {at: [2, 5], look: merchant, facing: right, script: lodge_shop}
      nest_boxes: {at: [11, 3], script: nest_boxes}
      teacher: {at: [11, 6], look: elder, facing: left, script: move_reminder}
      lodger: {at: [4, 7], look: hiker, facing: right, script: fen_lodger}

  candlefen_chandlery:
    name: The Chandlery
    style: indoor
    music: indoors
    legend:
      "_": void
      ".": floor_stone
      "#": wall_timber
    grid: |
      ___________
      _#########_
      _#########_
      _........._
      _........._
      _........._
      _........._
      _........._
      _____._____
      ___________
    props:
      doormat: {at: [5, 8], terrain: doormat}
      fireplace: {at: [4, 3], terrain: fireplace}
      workbench: {at: [1, 3], terrain: workbench}
      candelabra: {at: [7, 3], terrain: candelabra}
      candelabra_2: {at: [9, 3], terrain: candelabra}
      candle_lit: {at: [8, 3], terrain: candle_lit}
      candle_lit_2: {at: [1, 6], terrain: candle_lit}
      candle_unlit: {at: [1, 7], terrain: candle_unlit}
      candle_unlit_2: {at: [2, 7], terrain: candle_unlit}
      barrel: {at: [9, 6], terrain: barrel}
      sacks: {at: [9, 7], terrain: sacks}
      sacks_2: {at: [8, 7], terrain: sacks}
      wall_window: {at: [3, 2], terrain: wall_window}
    spots:
      door: [5, 7]
    warps:
      door: {at: [5, 8], to: candlefen, spot: chandlery_step}
    npcs:
      chandler: {at: [6, 4], look: mother, script: fen_chandler}

  candlefen_herbalist:
    name: Mother Sallow's
    style: indoor
    music: indoors
    legend:
      "R": rug_red
      "_": void
      ".": floor_dark
      "#": wall_logs
    grid: |
      ___________
      _#########_
      _#########_
      _........._
      _........._
      _...RRR..._
      _...RRR..._
      _........._
      _____._____
      ___________
    props:
      doormat: {at: [5, 8], terrain: doormat}
      dresser: {at: [1, 3], terrain: dresser}
      stove: {at: [4, 3], terrain: stove}
      shop_shelf: {at: [6, 3], terrain: shop_shelf}
      shop_shelf_2: {at: [7, 3], terrain: shop_shelf}
      plant: {at: [9, 3], terrain: plant}
      plant_2: {at: [9, 7], terrain: plant}
      plant_3: {at: [1, 7], terrain: plant}
      plant_4: {at: [8, 3], terrain: plant}
      round_table: {at: [2, 5], terrain: round_table}
      pet_basket: {at: [9, 5], terrain: pet_basket}
      wall_window: {at: [5, 2], terrain: wall_window}
    spots:
      door: [5, 7]
    warps:
      door: {at: [5, 8], to: candlefen, spot: herbalist_step}
    npcs:
      sallow: {at: [6, 4], look: herbalist, script: fen_sallow}

  candlefen_eel_hut:
    name: Grigg's Hut
    style: indoor
    music: indoors
    legend:
      "R": rug_blue
      "_": void
      ".": floor_pale
      "#": wall_logs
    grid: |
      ___________
      _#########_
      _#########_
      _........._
      _........._
      _...RRR..._
      _...RRR..._
      _........._
      _____._____
      ___________
    props:
      doormat: {at: [5, 8], terrain: doormat}
      net_rack: {at: [1, 3], terrain: net_rack}
      fireplace: {at: [5, 3], terrain: fireplace}
      bed: {at: [9, 3], terrain: bed}
      armchair: {at: [7, 4], terrain: armchair}
      lobster_pots: {at: [1, 6], terrain: lobster_pots}
      lobster_pots_2: {at: [1, 7], terrain: lobster_pots}
      lobster_pots_3: {at: [2, 7], terrain: lobster_pots}
      picture_ship: {at: [8, 2], terrain: picture_ship}
      wall_window: {at: [3, 2], terrain: wall_window}
      chest: {at: [9, 7], terrain: chest}
    spots:
      door: [5, 7]
    warps:
      door: {at: [5, 8], to: candlefen, spot: eel_hut_step}
    npcs:
      widow: {at: [4, 4], look: granny, script: fen_widow}
