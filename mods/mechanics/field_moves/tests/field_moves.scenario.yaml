A boulder needs a strong move:
  given: {party: [{creature: flurry}], map: quarry, at: [1, 3]}
  steps:
    - walk: [right]
      says: It will not budge.
      entities: {boulder: {at: [2, 3]}}

Two plates open the gate, until the player leaves:
  given: {party: [{creature: pebble, moves: [rock_throw]}], map: quarry, at: [1, 3]}
  steps:
    - walk: [right, left, up, right 2]
      entities: {boulder: {at: [3, 3]}, crate: {at: [4, 2]}}
      tiles: [{at: [6, 4], blocked: false}]
      screenshot: plates.png
    - reload: true
      tiles: [{at: [6, 4], blocked: false}]
    - walk_to: [3, 7]
    - walk_to: [10, 3]
      entities: {boulder: {at: [2, 3]}}
      tiles: [{at: [6, 4], blocked: true}]

Ice carries the player across:
  given: {map: quarry, at: [7, 2]}
  steps:
    - walk: [right]
      player: {at: [11, 2]}

A pit bars the way until something fills it:
  given: {map: quarry, at: [10, 5]}
  steps:
    - walk: [right, down]
      player: {at: [11, 5]}
    - walk_to: [11, 3]
    - walk: [down 2]
      entities: {filler: {present: false}}
    - reload: true
    - walk: [down 2]
      player: {map: cave}

A sapling is cut by a creature that knows how:
  given: {party: [{creature: flurry}, {creature: sprout, moves: [leaf_cut]}], map: quarry, at: door}
  steps:
    - talk: tree
    - choose: Cut it down
      says: Sprout makes short work of it.
      entities: {tree: {present: false}}

Or by the hatchet, from the bag:
  given: {party: [{creature: flurry}], map: quarry, at: [4, 1], facing: right}
  steps:
    - talk: tree
      says: It could be cut.
    - run: give_hatchet
    - use: hatchet
      entities: {tree: {present: false}}
      bag: {hatchet: 1}

The bicycle is got on and off from the bag, and a lantern lights a cave:
  given: {map: cave, at: door, bag: {bicycle: 1, lantern: 1}}
  steps:
    - use: bicycle
      expect: cycling
    - walk: [right]
      screenshot: bicycle.png
    - use: bicycle
      expect: not cycling

A dormant creature's moves are of no use:
  given: {party: [{creature: flurry}, {creature: pebble, dormant: shell, moves: [rock_throw, leaf_cut]}], map: quarry, at: [1, 3]}
  steps:
    - walk: [right]
      says: It will not budge.
    - talk: tree
      says: It could be cut.
