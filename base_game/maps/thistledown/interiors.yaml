maps:
  home:
    name: Home
    style: indoor
    music: indoors
    backdrop: room
    legend: {"_": void, "#": wall_timber, ".": floor, "R": rug_red, "d": doormat}
    grid: |
      _____________
      _###########_
      _###########_
      _..........._
      _..........._
      _....RRR...._
      _....RRR...._
      _..........._
      ______d______
      _____________
    props:
      dresser: {at: [1, 3], terrain: dresser}
      stove: {at: [3, 3], terrain: stove}
      fireplace: {at: [5, 3], terrain: fireplace}
      armchair: {at: [8, 5], terrain: armchair}
      clock: {at: [8, 3], terrain: longcase_clock}
      shelf: {at: [9, 3], terrain: bookshelf}
      bed: {at: [11, 3], terrain: bed}
      table: {at: [1, 6], terrain: table}
      chair: {at: [3, 6], terrain: chair_left}
      plant: {at: [11, 7], terrain: plant}
      portrait: {at: [7, 2], terrain: picture_portrait}
      west_window: {at: [4, 2], terrain: wall_window}
      east_window: {at: [10, 2], terrain: wall_window}
    spots:
      door: [6, 7]
    warps:
      door: {at: [6, 8], to: home_town, spot: doorstep}
    npcs:
      bed: {at: [11, 4], script: thistle_nap}
      bed_head: {at: [11, 3], script: thistle_nap}
      sootlet: {at: [4, 4], prop: resting_sootlet, when: not thistle_took_sootlet, dialogue: Sootlet has had its porridge and is gently toasting the floor.}
      steepod: {at: [2, 5], prop: resting_steepod, when: not thistle_took_steepod, dialogue: Steepod is sitting very near the real teapot. It may be in love.}
      radowl: {at: [10, 7], prop: resting_radowl, when: not thistle_took_radowl, dialogue: Radowl is waiting for the plant to finish with the pot.}
      portrait: {at: [7, 2], dialogue: "Two young walkers on a mountain, laughing. One is Marrow. The other has a very small tortoise in her hat."}
      clock: {at: [8, 3], dialogue: "A brass plate: “For M., who is always late. H. Vane, Brassbridge.” Marrow winds it every night."}
      shelf:
        at: [9, 3]
        dialogue: "“The Young Walker's Companion”, page one: Fire beats Grass, Grass beats Water, Water beats Fire. Page two is a drawing of a sandwich."

  lodge:
    name: Thistledown Lodge
    style: indoor
    music: indoors
    legend: {"_": void, "#": wall_lodge, ".": floor_parquet, "R": rug_red, "d": doormat}
    grid: |
      _______________
      _#############_
      _#############_
      _............._
      _............._
      _.....RRR....._
      _.....RRR....._
      _............._
      _______d_______
      _______________
    props:
      hearth: {at: [6, 3], terrain: healing_hearth}
      shelf: {at: [1, 3], terrain: shop_shelf}
      second_shelf: {at: [2, 3], terrain: shop_shelf}
      sacks: {at: [3, 3], terrain: sacks}
      nest_boxes: {at: [10, 3], terrain: cabinet}
      basket: {at: [11, 3], terrain: pet_basket}
      bed: {at: [13, 3], terrain: bed}
      table: {at: [12, 7], terrain: round_table}
      armchair: {at: [13, 7], terrain: armchair}
      plant: {at: [1, 7], terrain: plant}
      west_window: {at: [4, 2], terrain: wall_window}
      east_window: {at: [12, 2], terrain: wall_window}
    spots:
      door: [7, 7]
    warps:
      door: {at: [7, 8], to: home_town, spot: lodge_step}
    npcs:
      keeper: {at: [7, 4], look: keeper, script: thistle_keeper}
      merchant: {at: [2, 4], look: merchant, name: Fennick, dialogue: Everything on the shelf is for sale. The shelf is negotiable., then: lodge_shop}
      nest_boxes: {at: [10, 3], script: nest_boxes}
      teacher: {at: [11, 7], look: granny, moves: turn, name: Miss Abery, dialogue: I taught this whole village its letters. Creatures are quicker., then: move_reminder}

  pims_house:
    name: Pim's House
    style: indoor
    music: indoors
    legend: {"_": void, "#": wall_floral, ".": floor_pale, "R": rug_blue, "d": doormat}
    grid: |
      ___________
      _#########_
      _#########_
      _........._
      _........._
      _...RRR..._
      _...RRR..._
      _........._
      _____d_____
      ___________
    props:
      stove: {at: [1, 3], terrain: stove}
      dresser: {at: [2, 3], terrain: dresser}
      wardrobe: {at: [7, 3], terrain: wardrobe}
      bed: {at: [9, 3], terrain: bed}
      table: {at: [1, 6], terrain: table}
      present: {at: [9, 7], terrain: chest}
      window: {at: [4, 2], terrain: wall_window}
      picture: {at: [8, 2], terrain: picture_hills}
    spots:
      door: [5, 7]
    warps:
      door: {at: [5, 8], to: home_town, spot: pims_step}
    npcs:
      mother: {at: [3, 5], look: mother, moves: turn, script: thistle_pims_mother}
      wardrobe: {at: [7, 3], dialogue: "Pencil marks go up the side: “Pim, 7. Pim, 8. Pim, 9. Pim, 9. Pim, 9.” The last one has been pressed very hard."}
      present: {at: [9, 7], dialogue: "“NOT TO BE OPENED TILL OCTOBER.” One corner has been picked at, and stuck down again, a great many times."}

  print_shop:
    name: Quill's Print Shop
    style: indoor
    music: indoors
    legend: {"_": void, "#": wall_green, ".": floor_dark, "d": doormat}
    grid: |
      ___________
      _#########_
      _#########_
      _........._
      _........._
      _........._
      _........._
      _____d_____
      ___________
    props:
      shelf: {at: [1, 3], terrain: tall_bookcase}
      second_shelf: {at: [2, 3], terrain: tall_bookcase}
      press: {at: [4, 3], terrain: workbench}
      desk: {at: [7, 3], terrain: desk}
      globe: {at: [9, 3], terrain: globe}
      paper: {at: [8, 6], terrain: crate_stack}
      lectern: {at: [1, 6], terrain: lectern}
      clock: {at: [6, 2], terrain: wall_clock}
      window: {at: [3, 2], terrain: wall_window}
    spots:
      door: [5, 6]
    warps:
      door: {at: [5, 7], to: home_town, spot: print_shop_step}
    npcs:
      apprentice: {at: [6, 4], look: clerk, script: thistle_apprentice}
      lectern: {at: [1, 6], dialogue: "An old almanac lies open at November. “Fog. Sleet later. Crumpets.” The page is soft with handling."}

  thistledown_mill:
    name: The Mill
    style: indoor
    music: indoors
    legend: {"_": void, "#": wall_brick, ".": floor_stone, "d": doormat}
    grid: |
      _________
      _#######_
      _#######_
      _......._
      _......._
      _......._
      __.....__
      ____d____
      _________
    props:
      gears: {at: [3, 3], terrain: workbench}
      sacks: {at: [1, 3], terrain: sacks}
      more_sacks: {at: [1, 4], terrain: sacks}
      barrel: {at: [7, 3], terrain: barrel}
      bale: {at: [7, 5], terrain: hay_bale}
      window: {at: [6, 2], terrain: wall_window}
    spots:
      door: [4, 6]
    warps:
      door: {at: [4, 7], to: home_town, spot: mill_step}
    pickups:
      barrel: {at: [7, 3], item: barley_water, hidden: true}
    npcs:
      miller: {at: [5, 4], look: farmer, script: thistle_miller}
