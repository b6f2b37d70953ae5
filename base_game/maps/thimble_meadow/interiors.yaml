maps:
  wash_house:
    name: Larkin's Laundry
    style: indoor
    music: indoors
    legend: {"_": void, "#": wall_blue, ".": floor_chequered, "d": doormat}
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
      copper: {at: [1, 3], terrain: stove}
      tub: {at: [2, 3], terrain: barrel}
      linen_press: {at: [5, 3], terrain: wardrobe}
      bed: {at: [7, 3], terrain: bed}
      bags: {at: [1, 6], terrain: sacks}
      basket: {at: [7, 6], terrain: pet_basket}
      window: {at: [3, 2], terrain: wall_window}
    spots:
      door: [4, 6]
    warps:
      door: {at: [4, 7], to: thimble_meadow, spot: wash_house_step}
    npcs:
      mr_larkin: {at: [3, 4], look: father, script: meadow_mr_larkin}
