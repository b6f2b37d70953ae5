Norris hands over an escort and some jars:
  steps:
    - run: arrival
    - choose: Rustle
    - choose: "Yes"
      says: Customs has confiscated the key
      expect: has creature rustle and has item parcel and has item jar 5

The brass door needs the key from Customs:
  given:
    party: [{creature: rustle, level: 9}]
  steps:
    - run: brass_door
      says: KEY HELD AT CUSTOMS
      expect: not brass_door_open
    - talk: tare
    - fight: true
      expect: has item brass_key
    - run: brass_door
      expect: brass_door_open and not has item brass_key

A chest is emptied once:
  given:
    at: [3, 5]
    facing: left
  steps:
    - press: confirm
      expect: has item moss_cake 2
    - press: confirm
      expect: not has item moss_cake 3

Soup wakes a fainted monster:
  given:
    party: [{creature: drippet, level: 4}, {creature: rustle, level: 4, hp: 0}]
  steps:
    - expect: party.able == 1
    - talk: pot
      expect: party.able == 2

The sluice waits for the second valve:
  given:
    map: damp
  steps:
    - run: west_valve
      never_says: grinds up
    - run: east_valve
      says: the sluice gate grinds up

Marrow pays for the letter:
  given:
    map: bottom
    at: [32, 8]
    bag: {letter: 1}
  steps:
    - talk: marrow
      expect: letter_delivered and has item soup 2 and not has item letter

The Door lets a courier call back, and opens when beaten:
  given:
    party: [{creature: grumbolt, level: 20}]
    map: bottom
    at: doormat
    facing: up
    bag: {parcel: 1}
  steps:
    - press: confirm
    - choose: I'll call back
      in_battle: false
    - press: confirm
    - choose: It needs a signature
    - fight: true
      says: I AM STUCK
      expect: door_beaten and not has item parcel

The cracked wall opens to a knock:
  given:
    map: damp
    at: crack
    facing: up
  steps:
    - press: confirm
    - choose: Rat-a-tat
      expect: wall_open

Fenn gives his dog away once:
  given:
    party: [{creature: rustle}]
    map: dead_letters
  steps:
    - talk: fenn
      expect: has creature grumbolt
    - talk: fenn
      says: on my break
      expect: party.able == 2

Losing to Sir Gallop leaves him on the stairs:
  given:
    party: [{creature: drippet, level: 1, hp: 1}]
    at: [21, 5]
  steps:
    - talk: gallop
    - fight: true
      says: drags you back to the soup
      expect: not gallop_fled and party.able == 1

The Empress signs:
  given:
    party: [{creature: rustle}]
    map: parlour
    flags: {met_fenn: 1}
  steps:
    - talk: empress
      says: I never had gas
      never_says: Tibbs
    - choose: Sign here
      says: Rustle wants to ride in the front
      expect: delivered
