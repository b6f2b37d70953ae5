A net always catches:
  given: {party: [{creature: pebble}], bag: {net: 1}}
  steps:
    - meet: {creature: toadstool}
    - item: net
      in_battle: false

The nurse heals:
  given: {party: [{creature: pebble}, {creature: sprout, hp: 0}]}
  steps:
    - talk: nurse
      expect: party.able == 2
