A rented streak earns points, allows one swap a win, and leaves nothing behind when it is lost:
  given:
    party: [{creature: flurry, level: 7, hp: 3}]
  steps:
    - talk: clerk
    - choose: Start a streak
    - choose: Singles
      says: Teams of 3 at level 50
    - choose: A rented one
    - choose: Pebble
    - choose: Crag
    - choose: Bloom
      says: "Battle 1: Novice Pia!"
      own: {creature: pebble, level: 50, item: berry}
    - fight: true
      says: That makes 1 in a row!
      expect: [streak == 1, tower_points == 1, money == 1000, stash.pool.size == 3]
    - choose: Swap a rental
    - press: [confirm]
    - press: [confirm]
      never_says: Swap a rental
      expect: [stash.rentals.size == 3, stash.pool.size == 0]
    - choose: Next battle
    - fight: true
    - choose: Next battle
      says: "Battle 3: Champion!"
      foe: {creature: crag}
    - fight: true
      says: Your streak ends at 2.
      expect: [streak == 0, best_streak == 2, best_rented_singles == 2, best_singles == 0, tower_points == 2, index.caught == 1]
    - press: [menu]
    - choose: Tower records
      says: [The best of them all is 2., Rented singles, "Points: 2"]
      never_says: [Under way, Triples]
    - choose: House rules
      says: Bring your own team
      party: [{creature: flurry, level: 7, hp: 3, experience: 0}]
      stashes: {rentals: [], pool: []}
      storage: []
      bag: {berry: 0}

Saving during a streak keeps the rentals at the tower:
  given:
    party: [{creature: flurry}]
  steps:
    - talk: clerk
    - choose: Start a streak
    - choose: Singles
    - choose: A rented one
    - choose: Pebble
    - choose: Crag
    - choose: Bloom
    - fight: true
    - choose: Take a break
    - reload: true
      party: [{creature: flurry}]
      storage: []
    - reload_with: {remove: [battle_tower]}
      party: [{creature: flurry}]
      storage: []
    - reload_with: {add: [battle_tower]}
    - talk: clerk
      says: Your streak stands at 1.
    - choose: Next battle
      own: {creature: pebble}
    - fight: true
    - choose: Take a break
    - talk: clerk
    - choose: Retire
      stashes: {rentals: []}
      bag: {berry: 0}

The player's own team battles in doubles at the set level, under the clauses, and is unchanged:
  given:
    party:
      - {creature: pebble, level: 5, status: poison}
      - {creature: pebble, level: 6}
      - {creature: sprout, level: 7, hp: 0}
      - {creature: flurry, level: 8, item: berry}
  steps:
    - talk: clerk
    - choose: Start a streak
    - choose: Doubles
    - choose: My own
    - choose: Pebble
    - press: [up, confirm]
      says: Only one Pebble is allowed.
    - choose: Sprout
    - choose: Flurry
      own: {creature: pebble, level: 50, status: null}
      second_own: {creature: sprout, level: 50}
    - fight: true
      expect: [streak == 1, best_doubles == 1, best_singles == 0, best_rented_doubles == 0]
      party: [{level: 5, status: poison, experience: 0}, {level: 6, experience: 0}, {level: 7, hp: 0}, {item: berry}]

Backing out of the pick keeps the streak, and backing out of the offer starts none:
  given:
    party: [{creature: pebble}, {creature: sprout}, {creature: flurry}, {creature: crag}]
  steps:
    - talk: clerk
    - choose: Start a streak
    - choose: Singles
    - choose: My own
    - press: [cancel]
      says: I will keep your place.
      in_battle: false
    - talk: clerk
    - choose: Retire
    - talk: clerk
    - choose: Start a streak
    - choose: Singles
    - choose: A rented one
    - choose: Pebble
    - press: [cancel]
      expect: not streak_format
      stashes: {rentals: [], pool: []}

A streak can be given up in a battle, or between two, and its record stands:
  given:
    party: [{creature: pebble}]
  steps:
    - talk: clerk
    - choose: Start a streak
    - choose: Singles
    - choose: My own
    - choose: Give up
    - choose: Battle on
      in_battle: true
    - fight: true
    - choose: Next battle
    - choose: Give up
    - choose: Give up
      says: Your streak ends at 1.
      expect: [not streak_format, not in_tower_battle, best_singles == 1]
    - talk: clerk
    - choose: Start a streak
    - choose: Doubles
    - choose: My own
    - fight: true
    - choose: Retire
      expect: [not streak_format, best_singles == 1, best_doubles == 1]

Points buy prizes:
  given:
    party: [{creature: pebble}]
    values: {tower_points: 3}
  steps:
    - talk: clerk
    - choose: Prizes
    - choose: Sun Stone
    - press: [confirm]
      expect: tower_points == 1
      bag: {sun_stone: 1}
