# The shortest way through each floor, the ways out, and what is found at the end.

Dither Maze is solved by autumn, winter and the fountains:
  given:
    party: [{creature: kilnhorn, level: 70}]
    map: hushwood
    at: maze_step
    badges: [honey_chime, tide_chime]
    beaten: [maze_topiarist, maze_rambler, maze_turncock]
  steps:
    - talk: tickner
    - walk: [up]
    - run: seasons:ring_autumn
    - walk_to: [9, 15]
    - run: seasons:ring_winter
    - walk: [right]
    - walk_to: [11, 10]
    - walk: [up, right, down, right]
    - run: seasons:ring_autumn
    - walk: [up 4]
    - run: seasons:ring_winter
    - walk: [left]
    - run: seasons:ring_autumn
    - walk: [down 3]
    - run: seasons:ring_winter
    - walk: [right, up]
    - walk: [up 2]
    - expect: map is maze_court
    - walk_to: [12, 12]
    - talk: stopcock_3
    - run: seasons:ring_winter
    - walk: [up, left, up, right, up, left, down, right]
    - talk: stopcock_1
    - walk: [left, up, right]
    - talk: stopcock_1
    - walk: [left, down]
    - talk: loveday
    - walk_to: from_cistern
    - walk: [right]
    - expect: map is maze_cistern
    - walk_to: [16, 14]
    - run: seasons:ring_winter
    - walk: [up]
    - talk: stopcock_1
    - walk: [right, down, left, up, left, up]
    - run: seasons:ring_autumn
    - walk: [right 4]
    - run: seasons:ring_winter
    - walk: [right]
    - talk: stopcock_2
    - walk: [left, up, right, up]
    - run: seasons:ring_autumn
    - walk: [left 4]
    - run: seasons:ring_winter
    - walk: [up]
    - talk: orme
    - choose: Look up
      bag: {buttonhole: 1}
    - walk_to: [6, 3]
    - walk: [up]
    - talk: tickner
      expect: maze_tallied

A shout gets the player out of the maze, and Tickner knows a way back:
  given:
    party: [{creature: kilnhorn, level: 70}]
    map: maze_cistern
    at: [8, 8]
    badges: [honey_chime, tide_chime]
    flags: {maze_asked: 1, maze_court_seen: 1, maze_cistern_seen: 1}
  steps:
    - press: [menu]
    - choose: Shout
      player: {map: hushwood}
    - talk: tickner
    - choose: The Cistern
      player: {map: maze_cistern, at: from_court}

The Owlers' Cellar is solved by casks, ice and vines:
  given:
    party: [{creature: kilnhorn, level: 70}]
    map: gullstrand
    at: cellar_step
    badges: [honey_chime, tide_chime, candle_chime]
    beaten: [cellar_lookout, cellar_cooper]
    bag: {lantern: 1}
  steps:
    - talk: gauge
    - walk: [up]
    - talk: lamp
    - walk_to: quay
    - run: seasons:ring_winter
    - walk: [up, left, down]
    - walk: [left, down, right 2, up, right, down 2]
    - walk_to: vine_foot
    - run: seasons:ring_spring
    - walk: [up 2]
    - expect: map is cellar_vault
    - walk_to: quay
    - run: seasons:ring_winter
    - walk: [up 2, left, up, right 3, down, left 3, up, left, down 2]
    - walk_to: from_deep
    - walk: [down]
    - expect: map is cellar_deep
    - walk_to: quay
    - run: seasons:ring_winter
    - walk: [right 2, up, right, up, left 2, up, right, up]
    - run: seasons:ring_spring
    - walk: [up]
    - expect: map is cellar_loft
    - walk_to: [6, 3]
    - walk: [right 3, up, right, down 2, up, right 2, down 2, left 4]
    - expect: cellar_cask_dropped
    - walk_to: vine_top
    - walk: [down]
    - run: seasons:ring_winter
    - walk: [down, right, up, left, down, left, up 3, left, up, right 2, up, right, down 3, left, down]
    - talk: tace
    - fight: true
      bag: {nightcap: 1, small_evening: 1}
    - walk_to: [23, 6]
    - walk: [up]
    - talk: gauge
      expect: cellar_gauge_asleep

Starting over puts the casks back, on ice:
  given:
    party: [{creature: kilnhorn, level: 70}]
    map: cellar_vault
    at: quay
    badges: [honey_chime, tide_chime, candle_chime]
    bag: {lantern: 1}
  steps:
    - run: seasons:ring_winter
    - walk: [up 2]
    - entities: {near_cask: {at: [11, 4]}}
    - press: [menu]
    - choose: Start over
    - choose: Put the casks back
      player: {at: quay}
      entities: {near_cask: {at: [11, 5]}}
      expect: seasons:season is winter

The Buttonhole answers to a season:
  given:
    party: [{creature: thimbit, level: 30, item: buttonhole}]
    badges: [honey_chime]
  steps:
    - meet: {creature: geodab, level: 2, moves: [bunt]}
    - choose: Autumn
      own: {stages: {speed: 2}}

The Nightcap puts one attacker to sleep:
  given:
    party: [{creature: cathedrab, level: 60, item: nightcap}]
    badges: [honey_chime]
    rolls: {accuracy: always}
  steps:
    - meet: {creature: thimbit, level: 20, moves: [bunt]}
    - choose: Autumn
      foe_status: sleep
