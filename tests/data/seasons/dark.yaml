maps:
  cavern:
    name: Cavern
    style: cave
    darkness: 100%
    legend: {".": cave_floor, "#": cave_wall, "c": crystal}
    grid: |
      ########################
      #......................#
      #......................#
      #....##.........c......#
      #....##................#
      #......................#
      #......................#
      #..........c...........#
      #......................#
      #..................##..#
      #..................##..#
      #......................#
      #......................#
      ########################
    entities:
      brazier: {at: [20, 3], picture: lamp, body: true, light: {radius: 2.5, colour: ff9030, flickers: true}}
    states:
      lit: {when: sunbeam, darkness: 0}

patch:
  prefabs:
    player: {states: {torch: {when: torch, light: 3}}}
