A boarder grows, costs a fee for each level, and learns its moves when it is back:
  given:
    party: [{creature: flurry}, {creature: pebble, level: 6}]
    money: 250
  steps:
    - talk: keeper
    - choose: Leave a creature
    - choose: Pebble
      party: [{creature: flurry}]
    - walk: [left 2, right 2]
      stashes: {day_care: [{level: 7, moves: [tackle, harden]}]}
    - press: [menu]
    - {choose: Day care, says: [Lv 7, Pebble came to board at level 6], never_says: Egg}
    - reload: true
    - talk: keeper
    - choose: Collect one
    - choose: Pebble
      says: [Pebble has grown by a level., That comes to 200. You have 250 coins.]
    - choose: Pay
      says: Pebble learns Rock Throw
      expect: money == 50
      stashes: {day_care: []}

A player who cannot pay is told so, and the boarder stays:
  given: {party: [{creature: flurry}], stashes: {day_care: [{creature: pebble, level: 6, values: {boarded_at: 3}}]}, money: 50}
  steps:
    - talk: keeper
    - choose: Collect one
    - choose: Pebble
      says: [has grown by 3 levels., "That comes to 400, and you have 50 coins."]
      stashes: {day_care: [{creature: pebble}]}

The last creature that can battle cannot be left, and nor can an egg:
  given:
    party: [{creature: pebble}, {creature: sprout, hp: 0}, {creature: flurry, dormant: egg}]
  steps:
    - talk: keeper
    - choose: Leave a creature
      screenshot: leaving.png
    - choose: Pebble
      says: That one won't do.
    - choose: Egg
      says: That one won't do.
    - choose: Sprout
      stashes: {day_care: [{creature: sprout, hp: "> 0"}]}

A pair leaves an egg of the first stage, which inherits from them and hatches:
  given:
    party:
      - {creature: flurry}
      - {creature: crag, level: 20, ability: rooted, attributes: {talent: 29}}
      - {creature: pebble, level: 20, moves: [spores, growl], attributes: {talent: 29}}
  steps:
    - talk: keeper
    - choose: Leave a creature
    - choose: Crag
    - talk: keeper
    - choose: Leave a creature
    - choose: Pebble
    - walk: [left, right]
    - talk: keeper
      says: We found an egg!
    - choose: Take it
      says: Crag and Pebble get along
    - choose: Nothing
      party:
        - {}
        - {creature: pebble, level: 1, dormant: egg, ability: rooted, moves: [tackle, harden, spores]}
    - member: 2
      expect: creature.talent == 4 * 29
    - walk: [left 2, right]
      never_says: hatched
    - walk: [right]
      says: Pebble hatched from the egg!
      party: [{}, {dormant: null}]

Creatures with nothing in common, or that do not breed, leave no egg:
  given:
    party: [{creature: flurry}, {creature: pebble}, {creature: toadstool}]
    stashes: {day_care: [{creature: sprout}]}
    values: {boarding_growth: 0}
  steps:
    - talk: keeper
    - choose: Leave a creature
    - choose: Toadstool
    - walk: [left, right]
      stashes: {nest: []}
    - talk: keeper
    - choose: Collect one
    - choose: Toadstool
    - choose: Pay
    - talk: keeper
    - choose: Leave a creature
    - choose: Pebble
    - walk: [left, right]
      stashes: {nest: []}

An egg shows nothing of itself, stays out of battle, and counts in the index once it hatches:
  given:
    party: [{creature: pebble, level: 20}]
  steps:
    - run: gift
      says: gets Egg!
      never_says: Flurry
      expect: [index.caught == 1, party.able == 1, not has type water]
    - press: [menu]
    - choose: Party
    - press: [down]
      never_says: Flurry
      screenshot: egg.png
    - press: [cancel, cancel]
    - meet: {creature: toadstool}
      fight: true
      party: [{experience: "> 0"}, {experience: 0, dormant: egg}]
    - walk: [left 2, right 2]
      expect: [index.caught == 2, party.able == 2]

Boarders and eggs wait while the pack is away:
  given:
    party: [{creature: pebble}, {creature: flurry, dormant: egg}]
    stashes: {day_care: [{creature: sprout}]}
  steps:
    - reload_with: {remove: [day_care]}
      party: [{creature: pebble}]
    - reload_with: {add: [day_care]}
      party: [{creature: pebble}, {dormant: egg}]
      stashes: {day_care: [{creature: sprout}]}
