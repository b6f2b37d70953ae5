The leat does not bear before the year has turned:
  given: &given
    party: [{creature: kilnhorn, level: 90}]
    badges: [honey_chime, tide_chime]
    bag: {raft: 1}
    map: home_town
    at: leat_bank
  steps:
    - run: seasons:ring_winter
    - walk: [right 2, down 6]
      player: {map: home_town, at: [6, 27]}
    - talk: leat_sign
      says: a real frost first

Pim, the tray and the pie cross the mere:
  given: {<<: *given, flags: {year_turned: 1}}
  steps:
    - run: seasons:ring_winter
    - walk: [right 2, down 6]
      says: Come and PUSH
    - walk_to: bank
    - walk: [up 2, left, up, right 2, down, right, up 2]
      expect: fair_pie
    - walk_to: [37, 14]
    - walk_to: bank
    - walk: [up, left, up 2]
    - press: [menu]
    - choose: Start again
      entities: {pim: {at: [12, 13]}}
    - walk: [up, left, up 2, left, up, right 3, up 2, right, down 3, right, down, left 3, down, left, up 2, right, up, left, right, down, right, down, left, up 2]
      says: about to hit the well
    - walk_to: [17, 5]
      says: She is humming
    - choose: Tell her
      says: running a little slow
      bag: {marrows_tray: 1}
    - walk_to: [4, 7]
    - walk_to: from_fair

Marrow's Tray gathers speed:
  given: {<<: *given, party: [{creature: thimbit, level: 5, item: marrows_tray, moves: [bunt]}]}
  steps:
    - meet: {creature: geodab, level: 5, moves: [bunt]}
      move: bunt
      own: {stages: {speed: 1}}
