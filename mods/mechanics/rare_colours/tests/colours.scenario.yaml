A rare creature is announced, and is still rare once caught and saved:
  given:
    party: [{creature: flurry}]
    bag: {net: 1}
  steps:
    - screenshot: roaming.png
    - meet: {creature: toadstool}
      says: gleams in colours
      screenshot: battle.png
    - item: net
    - reload: true
      party: [{attributes: {colouring: usual}}, {attributes: {colouring: rare}}]

A usual creature is not announced:
  given:
    party: [{creature: flurry}]
  steps:
    - meet: {creature: flurry}
      never_says: gleams
      in_battle: true

A rare creature stays rare when it evolves:
  steps:
    - run: gift
    - run: grow
      member: 1
      lead: {creature: crag, attributes: {colouring: rare}}
    - press: [menu]
    - choose: Party
      screenshot: party.png

Rerolls make rare creatures more common:
  given:
    values: {rare_rerolls: 100}
  steps:
    - run: three_sprouts
      expect: [party.size == 3, not has creature where creature.colouring is usual]

A rare creature gets its colours back when the pack returns:
  given:
    party: [{creature: pebble, attributes: {colouring: rare}}]
  steps:
    - reload_with: {remove: [rare_colours]}
      party: [{creature: pebble}]
    - reload_with: {add: [rare_colours]}
      lead: {attributes: {colouring: rare}}
