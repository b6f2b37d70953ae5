A script changes each part of a creature, within its limits:
  given:
    party: [{creature: pebble, attributes: {training: 0}}]
  steps:
    - run: remake
      member: 1
      lead:
        creature: flurry
        level: 8
        moves: [tackle, idle, water_jet]
        ability: rooted
        item: berry
        status: poison
        hp: 22
        nickname: A name that is far
        attributes: {coat: gold}
      expect:
        - creature.training.defense == 10 and creature.training.speed == 2 and creature.training == 12
        - creature holds berry and creature has type water and creature.speed == 24 and index.caught == 2

A form changes a creature's types, lasts through a save and an evolution, and is only one of its own:
  given:
    party: [{creature: pebble, level: 11}, {creature: sprout}]
    bag: {sweet: 1}
  steps:
    - {run: shape, arguments: [wet], member: 1, says: "Form: Wet."}
    - {run: shape, arguments: [wet], member: 2, expect: creature.form is none}
    - reload: true
    - use: sweet
      lead: {creature: crag, form: wet, types: [water]}
    - {run: shape, arguments: [none], member: 1, lead: {types: [rock]}}

Learning silently drops the oldest move, and forgetting leaves the last:
  given:
    party: [{creature: pebble}]
  steps:
    - {run: fill_moves, member: 1, lead: {moves: [harden, spores, idle, growl]}}
    - {run: empty_moves, member: 1, lead: {moves: [growl]}}

Experience brings levels, moves and evolution at once:
  given:
    party: [{creature: pebble, level: 6}]
    values: {watching: true}
  steps:
    - {run: study, arguments: [100], member: 1, never_says: grew, lead: {level: 6, experience: 100}}
    - run: study
      arguments: [925]
      member: 1
      says: [grew to level 12, learns Rock Throw, Crag is at 12, Now a Crag]
      lead: {creature: crag, experience: 5}

Levels that a script gave silently are offered once it has ended:
  given:
    party: [{creature: pebble}]
  steps:
    - run: grow_quietly
      member: 1
      says: ["Nothing yet: Pebble, 2 moves.", learns Rock Throw]
      lead: {creature: crag}

An item's script runs only on a creature that suits it:
  given:
    party: [{creature: sprout, level: 12}, {creature: flurry}]
    bag: {sweet: 2}
    values: {watching: true}
  steps:
    - {use: sweet, member: 2, says: Used Sweet on 'Flurry'., party: [{level: 12}, {level: 6}]}
    - {use: sweet, member: 1, says: That one won't do., bag: {sweet: 1}}
