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

Resting takes the turn and regains Stamina:
  given: *ready
  steps:
    - meet: *foe
      move: heave
    - choose: Rest
      says: [Flurry stops for breath., uses Growl]
      own: {values: {stamina: 38}}

A tired foe rests rather than overspend:
  given: *ready
  steps:
    - trainer: heaver
    - move: tackle
      foe: {values: {stamina: 11}}
    - move: tackle
      says: Flurry stops for breath.
      foe: {values: {stamina: 38}}
