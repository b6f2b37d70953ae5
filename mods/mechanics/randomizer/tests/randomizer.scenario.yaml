It changes nothing until it is turned on:
  given: {party: [{creature: crag}]}
  steps:
    - {meet: {creature: pebble}, foe: {creature: pebble}}

A wild creature becomes one of like strength, with that one's moves and its own level and item:
  given: {party: [{creature: crag}], values: {shuffle: wild}}
  steps:
    - meet: {creature: pebble, level: 4, item: berry, ability: rooted}
      foe: {creature: toadstool, level: 4, moves: [idle], item: berry, ability: null}

Trainers keep their teams when only wild ones are shuffled:
  given: {party: [{creature: crag}], values: {shuffle: wild}}
  steps:
    - {trainer: rival, foe: {creature: sprout}}

Trainers' creatures are swapped when all are:
  given: {party: [{creature: crag}], values: {shuffle: all}}
  steps:
    - {trainer: rival, foe: {creature: flurry, level: 5}}

Starters are swapped, and gifts are not:
  given: {values: {shuffle: all}}
  steps:
    - {run: pick_starter, says: Toadstool, never_says: Pebble}
    - press: confirm
    - {choose: "Yes", party: [{creature: toadstool}]}
    - {run: present, party: [{creature: toadstool}, {creature: pebble}]}

A species that is marked stays itself:
  given: {party: [{creature: crag}], values: {shuffle: all}}
  steps:
    - {meet: {creature: relic}, foe: {creature: relic}}

A swap holds throughout a playthrough:
  given: {party: [{creature: crag}], values: {shuffle: wild, band: 1000}, seed: 1}
  steps:
    - {run: peek, expect: met is bloom}
    - {run: peek, expect: met is first_met}
    - reload: true
    - {run: peek, expect: met is first_met}

Another playthrough swaps otherwise:
  given: {party: [{creature: crag}], values: {shuffle: wild, band: 1000}, seed: 2}
  steps:
    - {run: peek, expect: [met is not bloom, met is not sprout, met is not relic]}
