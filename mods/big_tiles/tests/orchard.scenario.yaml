The grower hands over a partner:
  steps:
    - run: opening
      expect: has creature dewdawdle and has item crate 5

A wild apple can be beaten:
  given:
    party: [{creature: dewdawdle, level: 9}]
    seed: 1
  steps:
    - meet: {creature: russetuft, level: 3}
    - fight: true
      expect: won

The lane leads to the orchard:
  given:
    party: [{creature: dewdawdle}]
    at: lane
    facing: right
  steps:
    - press: right
      expect: map is orchard

Beating Odo ends the game:
  given:
    party: [{creature: dewdawdle, level: 9}]
    map: orchard
    at: entrance
    seed: 1
  steps:
    - talk: odo
    - fight: true
      expect: harvest_saved
