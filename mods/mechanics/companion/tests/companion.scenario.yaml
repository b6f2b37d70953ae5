It follows a step behind, and is there after loading:
  given: {party: [{creature: pebble}], at: [3, 2]}
  steps:
    - walk: [right 3, down]
      entities: {companion: {at: [6, 2]}}
    - reload: true
      entities: {companion: {at: [6, 2]}}
      screenshot: companion.png

The first able creature is the one that answers:
  given:
    party: [{creature: sprout, hp: 1}, {creature: flurry}]
    at: [3, 2]
  steps:
    - walk: [right 2]
    - press: [left, confirm]
      says: Sprout is putting a brave face on it.
      player: {at: [5, 2]}
      expect: greetings == 1

It is never in the way:
  given: {party: [{creature: pebble}], at: [3, 2]}
  steps:
    # The first press toward it only turns the player.
    - walk: [right 2, left 4]
      player: {at: [2, 2]}

It comes through doors, but not where a game keeps it out:
  given: {party: [{creature: pebble}], at: [9, 3]}
  steps:
    - walk: [right]
      player: {map: parlour}
      entities: {companion: {present: false}}
    - walk: [left, left]
      player: {map: field}
      entities: {companion: {present: true}}

Players can turn it off:
  given: {party: [{creature: pebble}]}
  steps:
    - set: {walks: false}
      entities: {companion: {present: false}}

It does not walk on water:
  given: {party: [{creature: pebble}], bag: {punt: 1}, map: pond, at: [0, 0]}
  steps:
    - walk: [right 4]
      entities: {companion: {present: false}}
    - walk: [right 2]
      entities: {companion: {present: true}}
