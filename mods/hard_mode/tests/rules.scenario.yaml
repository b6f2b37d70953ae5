One catch a map:
  given:
    party: [{creature: steepod, level: 20}]
    map: thimble_meadow
    at: south_gate
    bag: {fine_sphere: 3}
  steps:
    - meet: {creature: thimbit, level: 3}
    - item: fine_sphere
      expect: party.size == 2
    - meet: {creature: thimbit, level: 3}
    - item: fine_sphere
      says: your one catch in Thimble Meadow
      in_battle: true

A creature that faints is gone:
  given:
    party: [{creature: thimbit, level: 2, hp: 1, moves: [long_stare]}, {creature: steepod, level: 20}]
  steps:
    - meet: {creature: wickwing, level: 3}
    - fight: true
      says: Thimbit has battled its last
      expect: party.size == 1 and not has creature thimbit

The last creature stays:
  given:
    party: [{creature: thimbit, level: 2, hp: 1, moves: [long_stare]}]
  steps:
    - meet: {creature: wickwing, level: 3}
    - fight: true
      says: will not leave you
      expect: party.able == 1

The ranger is stronger:
  given:
    party: [{creature: steepod, level: 5}]
    map: thimble_meadow
    at: before_bram
  steps:
    - talk: bram
    - choose: Ready
      says: [brings 3 creatures, Lv 10]

A warden is stronger:
  given:
    party: [{creature: steepod, level: 10}]
    map: glasshouse
    at: [10, 5]
  steps:
    - talk: bryony
      says: [brings 5 creatures, Lv 16]
