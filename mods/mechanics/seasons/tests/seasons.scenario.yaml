Only the seasons that the game allows are offered:
  given: {party: [{creature: pebble}], map: valley, at: door, bag: {hand_bell: 1}}
  steps:
    - press: [menu]
    - choose: Chimes
      says: Autumn
      never_says: Winter
      screenshot: chimes.png
    - choose: Autumn
      expect: season is autumn
    - use: hand_bell
    - choose: Spring
      expect: season is spring

Winter freezes a pond, which is slid across:
  given: {map: valley, at: bank, bag: {frost_bell: 1}}
  steps:
    - walk: [right]
      player: {at: [20, 5]}
      screenshot: usual.png
    - use: frost_bell
    - walk: [right]
      player: {at: [24, 5]}
    - wait: 1
      screenshot: winter.png
    - reload: true
      expect: season is winter

Autumn clears a thicket:
  given: {map: valley, at: brambles}
  steps:
    - walk: [right]
      player: {at: [17, 4]}
    - run: ring_autumn
    - walk: [right 2]
      player: {at: [19, 4]}
    - wait: 1
      screenshot: autumn.png

Spring grows a vine up a cliff:
  given: {map: valley, at: cliff}
  steps:
    - walk: [up]
      player: {at: [25, 4]}
    - run: ring_spring
    - walk: [up 2]
      player: {at: [25, 2]}
    - wait: 1
      screenshot: spring.png

Summer ripens fruit, which is picked once:
  given: {map: valley, at: brambles}
  steps:
    - talk: pears
      says: small and hard
    - run: ring_summer
    - wait: 1
      screenshot: summer.png
    - talk: pears
    - talk: pears
      says: Nothing is left
      bag: {summer_pear: 1}

The echo fades with distance, and comes back as far as the steps allow:
  given: {map: valley, at: [2, 3]}
  steps:
    - run: ring_summer
      expect: echo == 100
    - walk: [right 10]
      expect: echo == 10
    - walk: [left 10]
      expect: echo == 50

A season ends out of earshot, after its steps, and on another map:
  given: {map: valley, at: [2, 3]}
  steps:
    - run: ring_summer
    - walk: [right 10]
      wait: 1
      expect: season is summer
    - walk: [right]
      wait: 1
      expect: season is usual
    - run: ring_summer
    - set: {steps_left: 2}
      walk: [left]
      wait: 1
      expect: season is summer
    - walk: [right]
      wait: 1
      expect: season is usual
    - walk_to: door
    - run: ring_summer
    - walk_to: [1, 1]
      player: {map: field}
      expect: season is usual

Ice and vines hold until the player is off them:
  given: {map: valley, at: bank}
  steps:
    - run: ring_winter
    - set: {steps_left: 1}
      walk: [right]
      wait: 1
      player: {at: [24, 5]}
      expect: season is usual
    - walk_to: cliff
    - run: ring_spring
    - set: {steps_left: 1}
      walk: [up]
      wait: 3
      expect: season is spring

A thaw does not leave the player on an island:
  given: {map: field, at: start}
  steps:
    - run: ring_winter
    - walk: [left]
      player: {at: [3, 3]}
    - run: ring_summer
    - wait: 1
    - walk_to: shore
      player: {at: shore}

Ringing takes the turn, and a side has two rings:
  given: &ready
    party: [{creature: flurry, level: 40, moves: [tackle, first_frost, idle], hp: 40}]
    bag: {frost_bell: 1}
  steps:
    - meet: &foe {creature: flurry, level: 40, moves: [harden]}
      screenshot: battle_menu.png
    - choose: Spring
      says: [The spring chime rings, uses Harden]
      fields: [spring]
      own: {hp: 70}
      screenshot: battle_spring.png
    - choose: Autumn
      fields: [autumn]
      own: {hp: 70}
      foe: {hp: 75}
      screenshot: battle_autumn.png
    - choose: Chime
      says: cannot be done now
      fields: [autumn]

Summer scorches:
  given: *ready
  steps:
    - meet: {creature: flurry, level: 40, moves: [idle]}
      move: tackle
      foe: {hp: 70}
    - choose: Summer
      screenshot: battle_summer.png
    - move: tackle
      foe: {hp: 20}

Winter numbs the other side:
  given: *ready
  steps:
    - meet: *foe
    - choose: Winter
      rolls: {chance: always}
      foe: {stages: {defense: 0}}
      screenshot: battle_winter.png
    - move: tackle
      says: uses Tackle

A move starts a season that favours nobody, and an ability answers:
  given: *ready
  steps:
    - meet: {creature: flurry, level: 40, moves: [idle], ability: evergreen}
    - choose: Spring
      own: {values: {favoured: true}}
    - move: first_frost
      fields: [winter]
      own: {values: {favoured: false}}
      foe: {stages: {defense: 1}}

A trainer rings a season that the player does not have:
  given: {party: [{creature: flurry, level: 40, moves: [idle]}, {creature: pebble}]}
  steps:
    - trainer: ringer
    - move: idle
      fields: [winter]
      foe: {values: {favoured: true, rings: 1}}

Ringing the foe's own season takes it from them:
  given: {party: [{creature: flurry, level: 40, moves: [idle]}, {creature: pebble}], bag: {frost_bell: 1}}
  steps:
    - trainer: ringer
    - move: idle
      says: Foe's winter
    - choose: Winter
      says: Your winter
      foe: {values: {favoured: false}}
