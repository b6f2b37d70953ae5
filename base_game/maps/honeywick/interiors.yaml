maps:
  honeywick_lodge:
    name: Honeywick Lodge
    style: indoor
    music: indoors
    legend: {"_": void, "#": wall_lodge, ".": floor_parquet, "R": rug_blue, "d": doormat}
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
      barrel: {at: [3, 3], terrain: barrel}
      nest_boxes: {at: [10, 3], terrain: cabinet}
      basket: {at: [11, 3], terrain: pet_basket}
      sunflower: {at: [13, 3], terrain: potted_sunflower}
      table: {at: [12, 6], terrain: round_table}
      chair: {at: [13, 6], terrain: chair_left}
      armchair: {at: [1, 7], terrain: armchair}
      west_window: {at: [4, 2], terrain: wall_window}
      east_window: {at: [12, 2], terrain: wall_window}
    spots:
      door: [7, 7]
    warps:
      door: {at: [7, 8], to: honeywick, spot: lodge_step}
    npcs:
      keeper: {at: [7, 4], look: keeper, name: Clemmie, dialogue: Don't lean on anything. You'll be there all day., then: lodge_keeper}
      merchant: {at: [2, 4], look: merchant, name: Fennick, dialogue: "You'll have met my cousin. We're all called Fennick. It saves on signs.", then: lodge_shop}
      nest_boxes: {at: [10, 3], script: nest_boxes}
      teacher: {at: [2, 7], facing: right, look: scholar, script: honey_primer}
      quill: {at: [11, 6], facing: right, look: almanac, when: not has badge tide_chime, script: honey_quill}

  honeywick_chandlery:
    name: The Chandlery
    style: indoor
    music: indoors
    legend: {"_": void, "#": wall_timber, ".": floor_dark, "d": doormat}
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
      candles: {at: [1, 3], terrain: candelabra}
      bench: {at: [2, 3], terrain: workbench}
      vat: {at: [6, 3], terrain: stove}
      stock: {at: [8, 3], terrain: crate_stack}
      more_stock: {at: [8, 6], terrain: crate_stack}
      lit: {at: [1, 6], terrain: candle_lit}
      unlit: {at: [2, 6], terrain: candle_unlit}
      window: {at: [5, 2], terrain: wall_window}
    spots:
      door: [5, 6]
    warps:
      door: {at: [5, 7], to: honeywick, spot: chandlery_step}
    npcs:
      chandler: {at: [4, 4], look: clerk, script: honey_chandler}

  honeywick_cottage:
    name: Granny Mead's
    style: indoor
    music: indoors
    legend: {"_": void, "#": wall_floral, ".": floor, "R": rug_red, "d": doormat}
    grid: |
      ___________
      _#########_
      _#########_
      _........._
      _...RRR..._
      _...RRR..._
      _........._
      _____d_____
      ___________
    props:
      dresser: {at: [1, 3], terrain: dresser}
      fireplace: {at: [4, 3], terrain: fireplace}
      armchair: {at: [7, 4], terrain: armchair}
      bed: {at: [9, 3], terrain: bed}
      table: {at: [1, 6], terrain: round_table}
      skep: {at: [9, 6], terrain: bee_skep}
      portrait: {at: [7, 2], terrain: picture_portrait}
      window: {at: [3, 2], terrain: wall_window}
    spots:
      door: [5, 6]
    warps:
      door: {at: [5, 7], to: honeywick, spot: cottage_step}
    npcs:
      granny: {at: [6, 4], look: granny, script: honey_granny}

  honeywick_barn:
    name: The Cider Barn
    style: indoor
    music: indoors
    legend: {"_": void, "#": wall_logs, ".": floor_stone, "d": doormat}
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
      first_barrel: {at: [1, 3], terrain: barrel}
      second_barrel: {at: [2, 3], terrain: barrel}
      third_barrel: {at: [1, 4], terrain: barrel}
      press: {at: [4, 3], terrain: workbench}
      crates: {at: [8, 3], terrain: crate_stack}
      bale: {at: [9, 6], terrain: hay_bale}
      sacks: {at: [1, 6], terrain: sacks}
    spots:
      door: [5, 6]
    warps:
      door: {at: [5, 7], to: honeywick, spot: barn_step}
    npcs:
      presser: {at: [3, 4], look: farmer, when: first_apple or hush_entered or not has badge honey_chime, script: honey_presser}
      col: {at: [8, 6], facing: left, look: stayer, when: honey_bell_freed, script: honey_col}
