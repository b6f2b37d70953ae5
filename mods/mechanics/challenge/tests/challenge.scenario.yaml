As it starts, both sides hit alike:
  given:
    party: [{creature: flurry, level: 40, moves: [tackle]}]
    values: {difficulty: usual}
  steps:
    - meet: {creature: flurry, level: 40, moves: [tackle]}
      move: tackle
      own: {hp: 70}
      foe: {level: 40, hp: 70}

On Gentle, only the foe hits more softly:
  given:
    party: [{creature: flurry, level: 40, moves: [tackle]}]
    values: {difficulty: gentle}
  steps:
    - meet: {creature: flurry, level: 40, moves: [tackle]}
      move: tackle
      own: {hp: 76}
      foe: {level: 40, hp: 70}

On Hard, only the foe hits harder:
  given:
    party: [{creature: flurry, level: 40, moves: [tackle]}]
    values: {difficulty: hard}
  steps:
    - meet: {creature: flurry, level: 40, moves: [tackle]}
      move: tackle
      own: {hp: 65}
      foe: {level: 40, hp: 70}

The player chooses Hard in Options, and trainers are stronger:
  given:
    party: [{creature: pebble, level: 30}]
  steps:
    - press: [menu]
    - choose: Options
    - choose: Difficulty
      says: Hard
    - press: [cancel, cancel]
    - reload: true
      expect: difficulty is hard
    - trainer: rival
      foe: {level: 6}

Without caps, a creature grows past the first:
  given:
    party: [{creature: pebble, level: 4}]
  steps:
    - meet: {creature: toadstool, level: 50, hp: 1}
      fight: true
      never_says: as far as it can
      lead: {level: "> 7"}

A creature stops at the cap, and saves nothing up:
  given:
    party: [{creature: pebble, level: 4}]
    values: {level_caps: true}
  steps:
    - meet: {creature: toadstool, level: 50, hp: 1}
      fight: true
      says: Pebble has grown as far as it can
      lead: {level: 5, experience: 0}
    - meet: {creature: toadstool, level: 50, hp: 1}
      fight: true
      lead: {level: 5, experience: 0}

Below the cap, nothing is said of it:
  given:
    party: [{creature: pebble, level: 3}]
    values: {level_caps: true}
  steps:
    - meet: {creature: toadstool, level: 6, hp: 1}
      fight: true
      never_says: as far as it can
      lead: {level: 4}

A badge raises the cap:
  given:
    party: [{creature: pebble, level: 4}]
    values: {level_caps: true}
    badges: [pebble]
  steps:
    - meet: {creature: toadstool, level: 50, hp: 1}
      fight: true
      lead: {level: 7}
