maps:
  deepdelve_lodge:
    name: Deepdelve Lodge
    style: indoor
    music: indoors
    legend: {"_": void, "#": wall_lodge, ".": floor_stone, ":": rug_red, "c": counter}
    grid: |
      _#############_
      _#############_
      _............._
      _............._
      _ccc.:::::...._
      _....:::::...._
      _....:::::...._
      _............._
      _............._
      _______._______
    props:
      doormat: {at: [7, 9], terrain: doormat}
      healing_hearth: {at: [6, 2], terrain: healing_hearth}
      shop_shelf: {at: [1, 2], terrain: shop_shelf}
      shop_shelf_2: {at: [2, 2], terrain: shop_shelf}
      shop_shelf_3: {at: [3, 2], terrain: shop_shelf}
      cabinet: {at: [11, 2], terrain: cabinet}
      pet_basket: {at: [12, 2], terrain: pet_basket}
      pet_basket_2: {at: [13, 3], terrain: pet_basket}
      round_table: {at: [12, 6], terrain: round_table}
      chair_left: {at: [13, 6], terrain: chair_left}
      picture_hills: {at: [10, 1], terrain: picture_hills}
      wall_clock: {at: [4, 1], terrain: wall_clock}
      mine_tools: {at: [1, 8], terrain: mine_tools}
      sacks: {at: [2, 8], terrain: sacks}
      barrel: {at: [13, 8], terrain: barrel}
    spots:
      door: [7, 8]
    warps:
      door: {at: [7, 9], to: deepdelve, spot: lodge_step}
    npcs:
      keeper: {at: [7, 3], look: keeper, script: delve_keeper}
      merchant: {at: [2, 3], look: merchant, script: delve_merchant}
      nest_boxes: {at: [11, 2], script: nest_boxes}
      reminder:
        at: [11, 6]
        name: Old Seam
        look: elder
        facing: right
        then: move_reminder
        dialogue: Everything's still down there, you know, in layers. It only wants digging for.
      picture:
        at: [10, 1]
        dialogue: A painting of some hills. A label says “Outside (artist's impression)”.
  deepdelve_canteen:
    name: The Canteen
    style: indoor
    music: indoors
    legend: {"_": void, "#": wall_brick, ".": floor_chequered}
    grid: |
      _###########_
      _###########_
      _..........._
      _..........._
      _..........._
      _..........._
      _..........._
      _..........._
      _..........._
      ______.______
    props:
      doormat: {at: [6, 9], terrain: doormat}
      stove: {at: [1, 2], terrain: stove}
      stove_2: {at: [2, 2], terrain: stove}
      dresser: {at: [4, 2], terrain: dresser}
      sacks: {at: [11, 2], terrain: sacks}
      sacks_2: {at: [10, 2], terrain: sacks}
      barrel: {at: [11, 3], terrain: barrel}
      table: {at: [2, 6], terrain: table}
      table_2: {at: [8, 5], terrain: table}
      table_3: {at: [9, 7], terrain: table}
      chair_right: {at: [1, 6], terrain: chair_right}
      chair_right_2: {at: [8, 7], terrain: chair_right}
      chair_left: {at: [10, 5], terrain: chair_left}
      chair_left_2: {at: [11, 7], terrain: chair_left}
      wall_clock: {at: [7, 1], terrain: wall_clock}
      picture_portrait: {at: [9, 1], terrain: picture_portrait}
    spots:
      door: [6, 8]
    warps:
      door: {at: [6, 9], to: deepdelve, spot: canteen_step}
    npcs:
      cook: {at: [3, 3], look: cook, script: delve_cook}
      diner: {at: [4, 6], look: miner, facing: left, script: delve_diner}
      rota:
        at: [9, 1]
        dialogue: "“Worker of the Month, August: Dagna.” There is only the one frame."
  deepdelve_wilfs:
    name: Wilf's Cottage
    style: indoor
    music: indoors
    legend: {"_": void, "#": wall_timber, ".": floor_dark, ":": rug_blue}
    grid: |
      _#######_
      _#######_
      _......._
      _......._
      _..:::.._
      _..:::.._
      _......._
      ____.____
    props:
      doormat: {at: [4, 7], terrain: doormat}
      fireplace: {at: [3, 2], terrain: fireplace}
      bed: {at: [7, 2], terrain: bed}
      armchair: {at: [1, 4], terrain: armchair}
      pet_basket: {at: [1, 2], terrain: pet_basket}
      sacks: {at: [7, 6], terrain: sacks}
      picture_portrait: {at: [6, 1], terrain: picture_portrait}
    spots:
      door: [4, 6]
    warps:
      door: {at: [4, 7], to: deepdelve, spot: wilfs_step}
    npcs:
      wilf: {at: [5, 3], look: miner, script: delve_wilf}
      basket:
        at: [1, 2]
        dialogue: A very small bed, with a very small hot-water bottle.
