Three trainers, one named by a value, each pay and are beaten, and the partner's creature is not kept:
  given:
    party: [{creature: pebble, level: 30, moves: [tackle]}, {creature: pebble, level: 30, moves: [tackle]}]
    money: 0
  steps:
    - run: three_foes
      second_own: {creature: pebble}
      third_own: {creature: crag}
      second_foe: {creature: sprout}
      third_foe: {creature: flurry}
    - fight: true
      expect: [won, money == 111, beat ann, beat bo, beat cy, not beat pal, index.seen == 5, fought == 2]
      party: [{creature: pebble}, {creature: pebble}]

A partner's win after the whole party has fainted leaves the player able to go on:
  given: {party: [{creature: pebble, level: 5}]}
  steps:
    - run: with_pal
      expect: [won, beat bully, party.able == 1, fainted == 1]
      party: [{creature: pebble}]

A travelling partner joins wild and trainer battles after a reload, but not a duel:
  given: {party: [{creature: flurry, level: 20}], values: {escorting: true}}
  steps:
    - reload: true
    - meet: {creature: toadstool}
      second_own: {creature: crag}
    - fight: true
    - trainer: ann
      second_own: {creature: crag}
    - fight: true
    - run: under
      arguments: [ann, duel]
      move: idle
      never_says: Crag
      foe: {hp: 14}

The last of a wild group can be caught, by its own catch rule, and each member has its events:
  given: {party: [{creature: pebble, level: 30}], bag: {net: 2}}
  steps:
    - run: pair
      second_foe: {creature: sprout, level: 2}
    - move: tackle
    - item: net
      expect: [caught, met == 2, ended == 2]
      party: [{experience: "> 0"}, {creature: sprout}]
    - set: {picky: true}
      run: pair
    - move: tackle
    - move: growl
    - item: net
      says: Leave the sprouts be.
      bag: {net: 1}

A table's group comes along with what a script draws:
  given: {party: [{creature: pebble, level: 30}, {creature: crag}]}
  steps:
    - run: drawn_group
      second_foe: {creature: toadstool}
      third_foe: {creature: flurry}
    - move: tackle
      target: third_foe
      says: Flurry faints
    - fight: true
      expect: [won, met == 3, ended == 3, fought == 1, index.seen == 4]

A roamer brings its group:
  given: {party: [{creature: pebble, level: 30}, {creature: crag}], at: meadow}
  steps:
    - wait: 20
      foe: {creature: toadstool}
      second_foe: {creature: sprout}
      second_own: {creature: crag}

Borrowed creatures battle in place of the party, and those of a stash keep their wounds:
  given:
    party: [{creature: sprout, level: 5, hp: 4}]
    stashes: {loans: [{creature: pebble, level: 3}]}
  steps:
    - run: lent
      own: {creature: pebble}
    - fight: true
      expect: [fought == 0, fainted == 0, index.seen == 3]
      party: [{creature: sprout, hp: 4, experience: 0}]
      stashes: {loans: [{creature: pebble, hp: 0}]}
      storage: []
      bag: {berry: 0}

A catch with a borrowed team costs its item and joins the party:
  given: {party: [{creature: sprout}], bag: {net: 1}}
  steps:
    - run: lent_team
      own: {creature: crag, level: 50}
    - item: net
      party: [{creature: sprout}, {creature: toadstool}]
      bag: {net: 0}

Losing with a borrowed team ends the script, and leaves the party as it was:
  given: {party: [{creature: sprout, hp: 4}]}
  steps:
    - run: lent_and_lost
      fight: true
      says: hurries back to safety
      never_says: fit again
      expect: [lost, not went_on]
      party: [{creature: sprout, hp: 4}]

Where nothing lasts, health, items and experience are as before, and nothing can be caught:
  given: {party: [{creature: pebble, level: 20, hp: 20}], bag: {potion: 1, net: 1}, money: 0}
  steps:
    - run: under
      arguments: [bo, friendly]
      item: potion
    - fight: true
      says: You beat Bo!
      never_says: coins
      expect: [won, beat bo, money == 0, fought == 0, index.seen == 3]
      party: [{hp: 20, experience: 0}]
      bag: {potion: 1}
    - run: under
      arguments: [brute, friendly]
      fight: true
      expect: [lost, fainted == 0]
      party: [{hp: 20}]
    - run: catch_friendly
      item: net
      says: can't be caught

A format can shut the bag and give no experience:
  given: {party: [{creature: pebble, level: 20, hp: 20}], bag: {potion: 1}}
  steps:
    - run: under
      arguments: [ann, dry]
      item: potion
      says: The bag stays shut
    - fight: true
      expect: [won, fought == 1, index.seen == 2]
      party: [{experience: 0}]
      bag: {potion: 1}

A set level stops at the game's highest, and a catch has its own level:
  given: {party: [{creature: pebble, level: 9, hp: 2}], bag: {net: 1}}
  steps:
    - run: catch_even
      own: {level: 50}
      foe: {level: 3}
    - item: net
      party: [{level: 9, hp: 2}, {creature: toadstool, level: 9}]

Only who is brought is hurt or grows:
  given: {party: [{creature: sprout}, {creature: pebble, level: 20}, {creature: flurry, hp: 0}]}
  steps:
    - run: under
      arguments: [ann, duel]
      says: who enters?
      never_says: Flurry
    - choose: Pebble
    - fight: true
      party: [{creature: sprout, experience: 0}, {creature: pebble, experience: "> 0"}, {creature: flurry, hp: 0}]

A party that breaks the clauses is told why, and only a script that can lose goes on:
  given: {party: [{creature: pebble, level: 21}, {creature: pebble}]}
  steps:
    - run: must_win
      says: [may not enter Strict, Pebble is above level 20., Only one Pebble is allowed.]
      expect: [refused, not lost, not fled, not went_on, not beat ann]
      in_battle: false

The turn limit gives a win, a loss or a draw:
  given: {party: [{creature: pebble}]}
  steps:
    - {run: under, arguments: [ann, brief], move: harden, expect: [drawn, fled, not won, not beat ann]}
    - {run: under, arguments: [ann, race], move: harden, expect: [lost, not drawn]}
    - {run: under, arguments: [ann, holdout], move: harden, expect: [won, beat ann]}

An AI can command the player's party, and leaves the bag alone:
  given: {party: [{creature: pebble, level: 20, hp: 3}], bag: {potion: 1}}
  steps:
    - run: under
      arguments: [ann, automatic]
      expect: won
      party: [{hp: 3, experience: "> 0"}]
      bag: {potion: 1}

A trainer with no team and an empty stash cannot be battled:
  given: {party: [{creature: pebble, level: 30}]}
  steps:
    - run: from_loans
      says: Nobody has no creature
      expect: refused

A trainer who sees a party that may not enter lets the player walk on:
  given: {party: [{creature: pebble, level: 21}], at: [8, 3]}
  steps:
    - walk: [right]
      says: [Papers!, may not enter Strict]
      never_says: In order.
    - walk: [right]
      player: {at: [10, 3]}

An unseen encounter brings its group:
  given: {party: [{creature: pebble, level: 30}], at: meadow, packs: {add: [unseen]}}
  steps:
    - walk: [left]
      second_foe: {creature: sprout}

A trainer's team from a stash keeps its wounds:
  given: {party: [{creature: pebble, level: 30}], stashes: {loans: [{creature: flurry, level: 2}]}}
  steps:
    - run: from_loans
      foe: {creature: flurry}
    - fight: true
      expect: beat nobody
      stashes: {loans: [{creature: flurry, hp: 0}]}
