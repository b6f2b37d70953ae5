maps:
  hush_cottage:
    name: The Sweeper's Cottage
    style: indoor
    music: indoors
    backdrop: room
    legend:
      "_": void
      "#": wall_logs
      ".": floor_dark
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
      fireplace: {at: [4, 2], terrain: fireplace}
      dresser: {at: [1, 2], terrain: dresser}
      bed: {at: [9, 2], terrain: bed}
      sacks: {at: [1, 5], terrain: sacks}
      sacks_2: {at: [1, 6], terrain: sacks}
      sacks_3: {at: [2, 6], terrain: sacks}
      armchair: {at: [6, 2], terrain: armchair}
      pet_basket: {at: [8, 6], terrain: pet_basket}
      wall_window: {at: [7, 1], terrain: wall_window}
      picture_hills: {at: [3, 1], terrain: picture_hills}
    spots:
      door: [5, 6]
    warps:
      door: {at: [5, 7], to: hushwood, spot: cottage_step}
    npcs:
      tolly: {at: [5, 3], look: granny, script: hush_tolly}
      sacks: {at: [1, 5], dialogue: "Leaf sacks, washed and ironed. Somebody has had time to embroider them."}
      basket: {at: [8, 6], dialogue: An empty basket. The floor around it has been swept until it dips.}
