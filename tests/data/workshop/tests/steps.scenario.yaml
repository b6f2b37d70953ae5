Given sets values of every scope, and every list of creatures:
  given:
    map: yard
    party: [{creature: pebble, nickname: Pip, values: {trust: 30}, item: berry, status: poison, hp: 3}]
    storage: [{creature: flurry, level: 9}]
    stashes: {pen: [{creature: sprout}]}
    beaten: [rival]
    values: {visits: 2, mood: wild, lit: true}
    entities: {box: {water: 4}}
    maps: {field: {values: {lit: true}, entities: {nurse: {water: 0}}}}
  steps:
    - expect: [visits == 2, setting.mood is wild, beat rival]
      party: [{nickname: Pip, values: {trust: 30}, item: berry, status: poison, hp: 3, types: rock, ability: sturdy}]
      storage: [{creature: flurry, level: 8..10, knows: water_jet, item: null, stats: {speed: "> 20"}}]
      stashes: {pen: [{creature: sprout, moves: [growl, tackle], nickname: null}]}
      entities: {box: {values: {water: 4}}, lamp: {at: [5, 2]}}
    - walk_to: [7, 1]
      player: {map: field, at: start}
      expect: map.lit
      entities: {nurse: {values: {water: 0}}, rival: {values: {water: 1}}}

Walking pushes, and a blocked step only turns:
  given: {map: yard, at: gate}
  steps:
    - walk: [right 3, up]
      player: {at: [4, 1], facing: up}
      entities: {box: {at: [5, 1]}, lamp: {present: false}}
      tiles:
        - {at: [5, 1], entity: crate, terrain: grass, blocked: true}
        - {at: [3, 1], entity: null, blocked: false}
    - walk_to: corner
      face: left
      player: {at: corner, facing: left}
      entities: {box: {at: [5, 1]}}

Talking pushes nothing, and takes a ledge, ice and a counter if it must:
  given: {map: yard, at: gate}
  steps:
    - talk: box
      says: It is heavy.
      entities: {box: {at: [3, 1]}}
    - talk: keeper
      says: You made it.
      player: {at: [5, 4]}

A route stays on its map:
  given: {map: dock, at: [0, 0]}
  steps:
    - {walk_to: [2, 0], player: {map: dock, at: [2, 0]}}

Items are used from the bag:
  given:
    party: [{creature: pebble, hp: 1}, {creature: sprout, hp: 1}]
    bag: {potion: 3, sun_stone: 1, whistle: 1, brush: 1}
  steps:
    - use: potion
      party: [{hp: 20}, {hp: 1}]
      bag: {potion: 2}
    - {use: potion, member: 2, party: [{}, {hp: 20}]}
    - {use: sun_stone, member: 2, party: [{}, {creature: bloom}], bag: {sun_stone: 0}}
    - {use: whistle, says: Peep!}
    - {use: brush, member: 2, expect: creature.trust == 15}
    - {use: brush, choose: Pebble, lead: {values: {trust: 15}}}
    - {walk: left, player: {at: [4, 3]}}

Steps set values, and run scripts with arguments and subjects:
  given: {map: yard, party: [{creature: pebble}, {creature: sprout}]}
  steps:
    - set: {mood: wild, lit: true, trust: 50, water: 7}
      member: 2
      entity: box
      expect: setting.mood is wild
      entities: {lamp: {present: true}}
    - run: pet
      member: 2
      entity: box
      expect: [creature.trust == 51, entity.water == 8]
      lead: {values: {trust: 10}}
    - run: reward
      arguments: [3, net]
      bag: {net: 3}

Each hour that passes raises its own event:
  given: {hour: 18}
  steps:
    - hours: 14
      expect: [visits == 10, day]

The foe's moves are dictated:
  given: {party: [{creature: pebble, moves: [fume, harden, spores]}], bag: {potion: 1}}
  steps:
    - meet: {creature: flurry, moves: [tackle, growl, spores]}
      move: fume
      foe_move: growl
      own: {hp: 20, stages: {attack: -1, defense: 0}, values: {rage: 2}}
      foe: {last_move: growl, values: {rage: 0}}
      fields: []
    - {move: harden, foe_move: tackle, own: {hp: 18, status: null}, lead: {hp: 18}}
    - {item: potion, foe_move: spores, own: {hp: 18, status: poison}, bag: {potion: 0}}

Rolls are pinned for the scenario, or for a step:
  given: {party: [{creature: pebble, moves: [wild_swing]}], rolls: {accuracy: never}}
  steps:
    - meet: {creature: toadstool}
    - &miss {move: wild_swing, foe: {hp: 20}}
    - *miss
    - *miss
    - *miss
    - {move: wild_swing, rolls: {accuracy: always, chance: never}, foe: {hp: 18, volatile: []}}
    - {move: wild_swing, rolls: {accuracy: always, chance: always}, foe: {hp: 16, volatile: dizzy}}

A trainer's battle is started:
  given: {party: [{creature: flurry, level: 20}]}
  steps:
    - {trainer: rival, foe: {creature: sprout}}
    - {fight: true, expect: beat rival}

A save outlives its pack:
  given: {map: yard, bag: {whistle: 2, net: 1}, values: {visits: 3}, party: [{creature: pebble, moves: [fume, tackle]}]}
  steps:
    - {walk: down, reload: true, player: {map: yard, at: [1, 2]}}
    - reload_with: {remove: workshop}
      player: {map: field}
      bag: {whistle: 0, net: 1}
      lead: {moves: tackle}
    - reload_with: {add: [workshop, extra]}
      bag: {whistle: 2}
      lead: {moves: [fume, tackle]}
      expect: visits == 3
      entities: {nurse: {at: [2, 2]}}

A save of an older version follows a rename:
  given: {packs: {remove: workshop_tests, add: older}}
  steps:
    - {walk: down, press: confirm, says: Tin Whistle}
    - {reload_with: {add: ..}, bag: {whistle: 1}}
