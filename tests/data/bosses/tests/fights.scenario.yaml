A boss speaks, and gets up again with a friend:
  given: {party: [{creature: crag, level: 30}]}
  steps:
    - run: fight_giant
      says: "Turn 1: my Toadstool against your Crag!"
    - move: tackle
      says: Had enough?
    - choose: Never
      says: with 1 more.
      in_battle: true
    - fight: true
      expect: won

A script ends the fight, and the story sees how:
  given: {party: [{creature: crag, level: 30}]}
  steps:
    - run: fight_giant
    - move: tackle
    - choose: "Yes"
      says: You walk away.
      expect: lost and not beat giant

A script commands the player's side through a lesson:
  given: {party: [{creature: pebble, level: 5}], bag: {net: 1}}
  steps:
    - run: fight_lesson
      says: Now, throw!
      expect: caught

The park's entries take the place of fighting:
  given: {party: [{creature: pebble}], flags: {in_park: 1}}
  steps:
    - meet: {creature: toadstool}
    - choose: Look
      says: HP.
    - choose: Bait
      says: You toss some bait.
      expect: looks == 1
