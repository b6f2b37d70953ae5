The first morning brings a partner:
  steps:
    - run: first_morning
    - choose: Radowl
    - choose: "Yes"
      expect: has creature radowl
    - talk: marrow
      expect: has item sphere 5 and marrow_gift

The keeper heals a tired party:
  given:
    party: [{creature: sootlet, level: 8, hp: 1}]
    map: lodge
    at: door
  steps:
    - talk: keeper
      says: Shall I see to your creatures?
    - choose: Yes, please
      says: Bright as buttons

Beating Bram opens the hollow:
  given:
    party: [{creature: steepod, level: 14}, {creature: radowl, level: 14}]
    map: thimble_meadow
    at: [16, 5]
  steps:
    - press: up
      in_battle: true
    - fight: true
      expect: has badge meadow and has item raft
    - press: [left, up]
      says: Knock
      expect: map is glimmer_hollow
