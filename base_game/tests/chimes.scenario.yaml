Brambles shut the east lane until autumn is rung, and Perry gets his apple:
  given: {party: [&lamb {creature: sootlet, level: 14}], map: honeywick, at: [45, 22], badges: [honey_chime], flags: {honey_arrived: 1}}
  steps:
    - walk: [right 2]
      says: Is that your pocket
    - walk: [right 3]
      player: {at: [48, 22]}
    - press: [menu]
    - choose: Chimes
      says: Apples ripen
      never_says: Winter
      screenshot: chimes_first.png
    - choose: Autumn
    - walk: [right]
      says: It's gone red
      bag: {russet: 1}
    - run: seasons:end_season
    - walk: [left, right 2]
      player: {at: [50, 22]}
    - talk: lane_apples
      says: size of peas

A save from beyond the lane finds it open, and is told once what a chime does:
  given: {party: [*lamb], map: hushwood, at: from_honeywick, badges: [honey_chime], flags: {honey_arrived: 1, hush_entered: 1}}
  steps:
    - walk: [left]
      says: Your pocket hums
    - walk: [left 4]
      player: {map: honeywick, at: [46, 22]}
    - walk: [right 5]
      player: {map: hushwood}
      never_says: Your pocket hums

Jessop rings first, and is rung back:
  given: {party: [{creature: sootlet, level: 14, item: pressed_leaf, hp: 30}], bag: {tonic: 1}, map: hushwood, at: [6, 30], badges: [honey_chime]}
  steps:
    - walk: [right]
      in_battle: true
    - item: tonic
      fields: [spring]
      says: Ring autumn over the top
    - choose: Autumn
      fields: [autumn]
      says: Last to ring
    - fight: true
      says: list of places

A hollow needs the Page Chime as well as autumn:
  given: {party: [*lamb], map: brassbridge, at: [12, 8], badges: [honey_chime]}
  steps:
    - run: seasons:ring_autumn
    - walk: [left]
      player: {at: [12, 8]}
    - press: [confirm]
      says: very deep autumn

With it, the hollow is crossed, and crossed back after the leaves have gone:
  given: {party: [*lamb], map: brassbridge, at: [12, 8], badges: [honey_chime, page_chime], flags: {brass_hester_gone: 1, met_hester: 1}}
  steps:
    - run: seasons:ring_autumn
    - walk: [left 3]
    - talk: borrower
      bag: {leaf_fall_manual: 1}
    - run: seasons:end_season
    - run: seasons:ring_autumn
    - walk: [right 3]
      player: {at: [12, 8]}

One hard winter splits Deepdelve's rock, and freezes the sump behind it:
  given: {party: [*lamb], map: deepdelve, at: [38, 19], badges: [honey_chime, tide_chime, slate_chime]}
  steps:
    - press: [menu]
    - choose: Chimes
      screenshot: chimes_later.png
    - choose: Winter
    - walk: [up 3, right, down, right, up, left, down, left, up]
      player: {at: [37, 14]}
      screenshot: sump.png
    - press: [confirm]
      bag: {star_sphere: 3}

A pressed leaf makes autumn last three turns longer:
  given: {party: [{creature: sootlet, level: 14, item: pressed_leaf}], badges: [honey_chime]}
  steps:
    - meet: {creature: churnling, level: 5, moves: [long_stare]}
    - choose: Autumn
      says: [Your autumn, "8"]

Amos knows a rung autumn from the real one:
  given: {party: [*lamb], map: hushwood, at: [32, 17], badges: [honey_chime], flags: {hush_entered: 1, chimes_noticed: 1}}
  steps:
    - run: seasons:ring_autumn
    - talk: leaf_watcher
      says: Leave it on a minute
      never_says: It hasn't turned
