A manual teaches those on its list or of its type, and wears out:
  given:
    party: [{creature: sprout}, {creature: pebble}, {creature: flurry}]
    bag: {jet_manual: 3}
  steps:
    - use: jet_manual
      member: 2
      says: Pebble learns Water Jet
    - use: jet_manual
      member: 3
      bag: {jet_manual: 1}
      party: [{moves: [tackle, growl]}, {knows: [water_jet]}, {knows: [water_jet]}]

The party screen says who is able, and refuses the others:
  given:
    party: [{creature: sprout}, {creature: pebble}, {creature: flurry, moves: [water_jet]}]
    bag: {jet_manual: 1}
  steps:
    - press: [menu]
    - choose: Bag
      screenshot: bag.png
    - choose: Jet Manual
      says: [Able, Not able]
      screenshot: who_is_able.png
    - choose: Sprout
      says: That one won't do.
    - choose: Flurry
      says: That one won't do.
      bag: {jet_manual: 1}

A manual is kept if the player keeps the old moves:
  given:
    party: [{creature: sprout, moves: [tackle, growl, idle, harden]}]
    bag: {spore_manual: 1}
  steps:
    - use: spore_manual
    - press: [cancel]
    - choose: "Yes"
      bag: {spore_manual: 1}
      lead: {moves: [tackle, growl, idle, harden]}
    - use: spore_manual
    - choose: Idle
    - choose: "Yes"
      bag: {spore_manual: 0}
      lead: {moves: [tackle, growl, spores, harden]}

A game can make manuals last, and go by lists alone:
  given:
    party: [{creature: pebble}, {creature: flurry}]
    bag: {jet_manual: 1}
    values: {manuals_wear_out: false, manuals_by_type: false}
  steps:
    - use: jet_manual
      bag: {jet_manual: 1}
      lead: {knows: [water_jet]}
    - use: jet_manual
      member: 2
      party: [{}, {moves: [tackle, idle]}]

A tutor charges only for a lesson that is learnt:
  given:
    party: [{creature: flurry}, {creature: pebble}]
    money: 400
  steps:
    - talk: teacher
    - choose: Pebble
      says: [Growl, Rock Throw]
      never_says: Leaf Cut
      screenshot: lessons.png
    - press: [cancel]
      expect: money == 400
    - talk: teacher
    - choose: Pebble
    - choose: Growl
      expect: money == 100
      party: [{}, {knows: [growl]}]
    - talk: teacher
      says: A lesson costs 300

A creature forgets any move but its last:
  given:
    party: [{creature: pebble}]
  steps:
    - talk: eraser
    - choose: Pebble
    - choose: Tackle
      says: Pebble forgot Tackle.
      lead: {moves: [harden]}
    - talk: eraser
    - choose: Pebble
      says: That one won't do.
