# Each puzzle's walk is a shortest solution, from the door of its bay.

The shop's weight goes over the ice, the brambles and the mire:
  given: &given
    party: [{creature: kilnhorn, level: 70}]
    badges: [honey_chime, tide_chime, candle_chime, spark_chime, page_chime, slate_chime]
    flags: {kiln_arrived: 1}
    map: kiln_slopes
    at: foundry_step
  steps:
    - walk: [up]
      says: like damp
    - walk_to: [2, 8]
    - walk: [up, left, up 2]
    - run: seasons:ring_winter
    - walk: [right 3]
    - run: seasons:ring_autumn
    - walk: [right, down, right, up, left, up 2]
    - run: seasons:ring_summer
    - walk: [right]
      expect: foundry_shop_open
      tiles: [{at: [17, 8], blocked: false}]

The loft's weight falls to the casting floor, where one stops the other:
  given: {<<: *given, map: foundry_floor, at: vine_foot}
  steps:
    - run: seasons:ring_spring
      entities: {dropped: {present: false}}
    - walk: [up]
    - walk_to: [10, 9]
    - walk: [up 5, left 2, up, left]
    - run: seasons:ring_winter
    - walk: [down 2, left, down 2]
    - run: seasons:ring_autumn
    - walk: [right, up, right, up]
    - run: seasons:ring_spring
    - walk: [left, down, left, up, right 2, up]
    - run: seasons:ring_winter
    - walk: [left 2]
      expect: foundry_dropped
    - run: seasons:ring_autumn
    - walk_to: [17, 10]
    - walk_to: [13, 8]
    - walk: [up, right 2, up]
    - run: seasons:ring_summer
    - walk: [up 2, right, up, left]
    - run: seasons:ring_winter
    - walk: [left 2, down 3, right, up 2, right, up, left, down, left, up 2]
      expect: foundry_floor_open

Weights that have gone wrong can be put back:
  given: {<<: *given, map: foundry_floor, at: bay, flags: {foundry_dropped: 1}}
  steps:
    - walk: [up 2, right]
    - walk_to: [16, 4]
    - walk: [left]
    - run: seasons:ring_summer
    - walk_to: [13, 5]
    - walk: [right 2]
      entities: {weight: {at: [17, 5]}}
    - press: [menu]
    - choose: Start again
      player: {at: bay}
      entities: {weight: {at: [14, 5]}, dropped: {at: [15, 4]}}

The pit takes all four seasons, and then the bell can be stopped:
  given: {<<: *given, map: foundry_pit, at: [9, 9]}
  steps:
    - walk: [up 3, left 5, up]
    - run: seasons:ring_autumn
    - walk: [left, down]
    - run: seasons:ring_summer
    - walk: [left, down, right 2]
    - run: seasons:ring_winter
    - walk: [right 3, up, right 2]
    - run: seasons:ring_autumn
    - walk: [down, left, down, left, up, right, up 2]
    - run: seasons:ring_spring
    - walk: [left 3, down, left, up]
      expect: foundry_pit_open
    - talk: bell
    - fight: true
      says: give it the note
    - talk: bell
    - choose: Lay a hand on it
      says: claps
    - talk: hoist
    - choose: Ride up
    - talk: tolland
      bag: {tuning_fork: 1}

The Tuning Fork gives a third ring:
  given: {<<: *given, party: [{creature: kilnhorn, level: 70, item: tuning_fork}]}
  steps:
    - meet: {creature: thimbit, level: 2}
      own: {values: {seasons:rings: 3}}
