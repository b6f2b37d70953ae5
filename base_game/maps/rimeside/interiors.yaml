maps:
  rime_lodge:
    name: Rimeside Lodge
    style: indoor
    music: indoors
    legend:
      "_": void
      "#": wall_logs
      ".": floor_dark
      "R": rug_red
      "d": doormat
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
      healing_hearth: {at: [6, 3], terrain: healing_hearth}
      shop_shelf: {at: [1, 3], terrain: shop_shelf}
      shop_shelf_2: {at: [2, 3], terrain: shop_shelf}
      sacks: {at: [3, 3], terrain: sacks}
      cabinet: {at: [10, 3], terrain: cabinet}
      pet_basket: {at: [11, 3], terrain: pet_basket}
      bed: {at: [13, 3], terrain: bed}
      round_table: {at: [12, 7], terrain: round_table}
      armchair: {at: [13, 7], terrain: armchair}
      sledge: {at: [1, 7], terrain: sledge}
      wall_window: {at: [4, 2], terrain: wall_window}
      picture_hills: {at: [12, 2], terrain: picture_hills}
    spots:
      door: [7, 7]
    warps:
      door: {at: [7, 8], to: rimeside, spot: lodge_step}
    npcs:
      keeper: {at: [7, 4], look: keeper, script: rime_keeper}
      merchant:
        at: [2, 4]
        look: merchant
        name: Fennick
        dialogue: "Last shop before the sky. Buy more than you think. Everybody who comes back down says so."
        then: lodge_shop
      nest_boxes: {at: [10, 3], script: nest_boxes}
      teacher:
        at: [11, 7]
        look: granny
        name: Old Runa
        dialogue: "Things keep, up here. Whatever your creature has forgotten is probably still good."
        then: move_reminder
      visitors_book:
        at: [12, 7]
        dialogue: "The visitors' book, three years back: “H. Vane and friend. One night. Friend could not manage the stairs, so we both slept in the porch.”"

  rime_sledge_shop:
    name: Orm's Sledges
    style: indoor
    music: indoors
    legend:
      "_": void
      "#": wall_timber
      ".": floor_pale
      "R": rug_blue
      "d": doormat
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
      workbench: {at: [1, 3], terrain: workbench}
      fireplace: {at: [4, 3], terrain: fireplace}
      sledge: {at: [8, 3], terrain: sledge}
      sledge_2: {at: [1, 6], terrain: sledge}
      sledge_3: {at: [1, 7], terrain: sledge}
      barrel: {at: [9, 7], terrain: barrel}
      wall_window: {at: [7, 2], terrain: wall_window}
    spots:
      door: [5, 7]
    warps:
      door: {at: [5, 8], to: rimeside, spot: sledge_step}
    npcs:
      orm: {at: [3, 4], look: mechanic, script: rime_sledgewright}
      duvetcub: {at: [8, 5], prop: wakeful_cub, when: not rime_cub_joined, script: rime_duvetcub}

  rime_gudruns:
    name: Gudrun's Cabin
    style: indoor
    music: indoors
    legend:
      "_": void
      "#": wall_logs
      ".": floor_dark
      "R": rug_red
      "d": doormat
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
      dresser: {at: [1, 3], terrain: dresser}
      fireplace: {at: [4, 3], terrain: fireplace}
      bed: {at: [9, 3], terrain: bed}
      armchair: {at: [7, 3], terrain: armchair}
      sacks: {at: [1, 7], terrain: sacks}
      sacks_2: {at: [2, 7], terrain: sacks}
      round_table: {at: [8, 7], terrain: round_table}
      wall_window: {at: [8, 2], terrain: wall_window}
      picture_portrait: {at: [3, 2], terrain: picture_portrait}
    spots:
      door: [5, 7]
    warps:
      door: {at: [5, 8], to: rimeside, spot: gudrun_step}
    npcs:
      gudrun: {at: [4, 5], look: granny, facing: right, script: rime_gudrun}
      bertil: {at: [7, 5], look: father, facing: left, when: keep_bertil_home, script: rime_bertil_at_home}
      wool: {at: [2, 7], dialogue: "A sack of finished socks. The ones at the top are knitted very tightly indeed."}

  rime_larder:
    name: The Cold Larder
    style: indoor
    music: cave
    legend:
      "_": ice_wall
      "#": ice_wall
      ".": ice_floor
      "d": ice_exit
    grid: |
      _________
      _#######_
      _#######_
      _......._
      _......._
      _......._
      _......._
      ____d____
      _________
    props:
      frozen_flower: {at: [1, 3], terrain: frozen_flower}
      ice_spire: {at: [7, 3], terrain: ice_spire}
      barrel: {at: [1, 6], terrain: barrel}
      frozen_flower_2: {at: [4, 3], terrain: frozen_flower}
      ice_spire_2: {at: [7, 6], terrain: ice_spire}
    spots:
      door: [4, 6]
    warps:
      door: {at: [4, 7], to: rimeside, spot: larder_step}
    pickups:
      pudding: {at: [2, 3], item: honey_cake}
      spare_root: {at: [6, 3], item: dawn_root}
    npcs:
      snowball:
        at: [4, 3]
        dialogue: "One snowball, on a saucer. The label says: “For Aksel. He knows what he did. To be thrown when there are more.”"
