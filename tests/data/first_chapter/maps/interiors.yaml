maps:
  home:
    name: Home
    style: indoor
    music: indoors
    legend: &room
      "_": void
      "#": wall
      "W": wall_window
      ".": floor
      "R": rug
      "d": doormat
      "B": bookshelf
      "p": plant
      "S": stove
      "c": counter
      "C": cabinet
      "H": shop_shelf
    grid: |
      ___________
      _#########_
      _##W###W##_
      _S.B......_
      _........._
      _...RRR..._
      _...RRR..._
      _p.......p_
      _____d_____
      ___________
    props:
      bed: {at: [9, 3], terrain: bed}
      table: {at: [1, 5], terrain: table}
    spots:
      door: [5, 7]
    warps:
      door: {at: [5, 8], to: home_town, spot: doorstep}
    npcs:
      bed: {at: [9, 4], script: nap}
      bed_head: {at: [9, 3], script: nap}
      shelf:
        at: [3, 3]
        dialogue: "“The Young Walker's Companion”, page one: Fire beats Grass, Grass beats Water, Water beats Fire. Page two is a drawing of a sandwich."

  lodge:
    name: Walkers' Lodge
    style: indoor
    music: indoors
    legend: *room
    grid: |
      _____________
      _###########_
      _#W###W###W#_
      _HH.C.....pS_
      _..........._
      _ccc.RRR...._
      _....RRR...._
      _p.........p_
      ______d______
      _____________
    props:
      bed: {at: [11, 5], terrain: bed}
    spots:
      door: [6, 7]
    warps:
      door: {at: [6, 8], to: home_town, spot: lodge_step}
    npcs:
      keeper: {at: [6, 4], look: keeper, script: keeper_talk}
      merchant: {at: [2, 4], look: merchant, script: merchant_talk}
      nest_boxes: {at: [4, 3], script: nest_boxes}
      teacher: {at: [9, 6], facing: left, look: elder, moves: turn, script: teacher_talk}
