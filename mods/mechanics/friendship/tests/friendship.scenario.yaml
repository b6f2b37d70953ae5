Walking pleases those who are awake, once a stride:
  given:
    party: [{creature: pebble}, {creature: flurry, hp: 0}]
    map: field
    at: start
  steps:
    - walk: [right 3]
      party: [{values: {friendship: 70}}, {}]
    - walk: [left 1]
      party: [{values: {friendship: 71}}, {values: {friendship: 70}}]
    - reload: true
      lead: {values: {friendship: 71}}

A battle pleases only those who took part:
  given:
    party: [{creature: pebble, level: 30}, {creature: flurry, level: 30}]
  steps:
    - meet: {creature: toadstool, level: 2}
      fight: true
      party: [{values: {friendship: 71}}, {values: {friendship: 70}}]

A new level pleases more:
  given:
    party: [{creature: pebble, level: 3}]
  steps:
    - meet: {creature: toadstool, level: 6, hp: 1}
      fight: true
      lead: {level: 4, values: {friendship: 74}}

Fainting costs friendship, down to nothing:
  given:
    party:
      - {creature: pebble, level: 2, hp: 1, values: {friendship: 3}}
      - {creature: sprout, level: 2, hp: 1}
  steps:
    - meet: {creature: flurry, level: 30, moves: [tackle]}
      fight: true
      party: [{values: {friendship: 0}}, {values: {friendship: 65}}]

A move is as strong as its user is fond:
  given:
    party: [{creature: flurry, level: 20, moves: [devotion], values: {friendship: 50}}]
  steps:
    - meet: {creature: toadstool, level: 20}
      move: devotion
      foe: {hp: 45}
    - fight: true
    - set: {friendship: 250}
      member: 1
    - meet: {creature: toadstool, level: 20}
      move: devotion
      foe: {hp: 25}

A treat is refused once friendship is full:
  given:
    party: [{creature: pebble, values: {friendship: 250}}]
    bag: {biscuit: 2}
  steps:
    - use: biscuit
      says: Friendship rises by 5
    - use: biscuit
      bag: {biscuit: 1}
      lead: {values: {friendship: 255}}

Only a fond creature evolves:
  given:
    party:
      - {creature: sprout, level: 3, values: {friendship: 200}}
      - {creature: sprout, level: 3}
  steps:
    - meet: {creature: toadstool, level: 12, hp: 1}
      fight: true
      party: [{creature: bloom, level: "> 3"}, {creature: sprout, level: "> 3"}]
