The bag opens at the game's first pocket, though manuals and fruit load before it:
  given:
    party: [{creature: sootlet, level: 14}]
    bag: {tonic: 1, plum: 1, taproot_manual: 1}
  steps:
    - press: [menu]
    - choose: Bag
      says: Tonic
      never_says: Taproot

Those who only watch are told of in one line, and still grow:
  given:
    party: [{creature: sootlet, level: 30}, {creature: thimbit, level: 2}, {creature: wickwing, level: 2}]
    rolls: {accuracy: always}
  steps:
    - meet: {creature: puffleret, level: 5}
    - fight: true
      says: [Sootlet earns, The rest of the party earns a share, Thimbit reaches level 3, Wickwing reaches level 3]
      never_says: [Thimbit earns, Wickwing earns]

Corin says less on a second try:
  given:
    party: [{creature: sootlet, level: 14}]
    map: port_marl
    at: [36, 23]
    badges: [honey_chime]
    flags: {gull_nell_advised: 1, marl_corin_asked: 1, corin_met: 1, chimes_noticed: 1}
  steps:
    - talk: corin
      says: had something hot
      never_says: breakfasts
      in_battle: true
