A move costs Stamina, and some comes back each turn:
  given: &ready
    party:
      - {creature: flurry, level: 40, moves: [tackle, heave, wear_down]}
      - {creature: pebble, level: 40, moves: [tackle]}
  steps:
    - meet: &foe {creature: flurry, level: 40, moves: [growl]}
      move: tackle
      own: {values: {stamina: 39}}

Overspending hurts, and costs the next turn:
  given: *ready
  steps:
    - meet: *foe
      move: heave
      own: {values: {stamina: 11}}
    - move: heave
      says: [is hurt by overexertion]
      own: {values: {stamina: 14}}

Effect text can take Stamina:
  given: *ready
  steps:
    - meet: *foe
      move: wear_down
      foe: {values: {stamina: 21}}
