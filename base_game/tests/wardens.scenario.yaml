# A creature far above the warden's level knocks one out with each hit, so what it loses is the rule's doing.

Bryony's bees sting until she lets them rest:
  given:
    party: [&strong {creature: bobbineer, level: 100, moves: [jagged_lid, tuning_fork, lid_down]}, {creature: thimbit, level: 50}]
    rolls: &plain {accuracy: always, critical: never, chance: never}
  steps:
    - trainer: bryony
      says: They go by smell
    - move: jagged_lid
      says: [The hives empty over, is stung]
      own: {volatile: [swarmed]}
    - move: jagged_lid
    - move: jagged_lid
      says: through its wings
      fields: []
      own: {volatile: []}
      foe: {creature: dibbee, status: sleep}

A warden says less on a second try:
  given: {party: [*strong], rolls: *plain, flags: {bryony_relented: 1}}
  steps:
    - trainer: bryony
    - fight: true
      says: Sit down, all of you
      never_says: through its wings

Osk's tide comes and goes until he opens the doors:
  given: {party: [*strong], rolls: *plain}
  steps:
    - trainer: marl_osk
      fields: [high_water]
    - move: lid_down
      says: The tide drags at
    - move: lid_down
      fields: []
    - move: lid_down
    - move: lid_down
      fields: [high_water]
    - fight: true
      says: [winter chime rings for the foe, throws the big doors open, The sea comes in]

Yew's candles keep each of hers once, but not the last:
  given: {party: [*strong], rolls: *plain}
  steps:
    - trainer: yew
    - move: jagged_lid
      says: [holds on, The candle spits at]
    - fight: true
      says: [spring chime rings for the foe, A thread of smoke, it is burning down]

Tamsin's circuit shocks a partner, and then she wires herself in:
  given: {party: [*strong, *strong], rolls: *plain}
  steps:
    - trainer: tamsin
      second_foe: {creature: shadeusa}
    - fight: true
      says: [Bobbineer B gets it down the wire, summer chime rings for the foe, give me that wire]

Ansel lends no move twice running, and then raises his voice:
  given: {party: [*strong], rolls: *plain}
  steps:
    - trainer: ansel
    - move: jagged_lid
      says: decoy falls apart
    - choose: Fight
    - choose: Jagged Lid
      says: Restricted Loan
    - press: [cancel]
    - fight: true
      says: [is fined for the damage, LIKE A CHAIR, All fines are waived]

Dagna's roof falls on the bench too, unless it is propped:
  given:
    party: [{creature: samovarch, level: 100, moves: [gutter_gush]}, {creature: thimbit, level: 50, hp: 50}]
    rolls: *plain
  steps:
    - trainer: dagna
    - choose: Prop
      own: {values: {propped: true}}
    - move: gutter_gush
    - move: gutter_gush
      foe: {creature: spadger}
      never_says: Some of the roof lands
    - fight: true
      says: [Some of the roof lands, Dagna looks up, autumn chime rings for the foe]
      party: [{}, {hp: "< 50"}]

Ferro's glass cracks on the third blow, and he turns the crack to the light:
  given: {party: [{creature: samovarch, level: 100, moves: [gutter_gush]}], rolls: *plain}
  steps:
    - trainer: ferro
    - move: gutter_gush
    - move: gutter_gush
      own: {values: {glow: 2}}
    - move: gutter_gush
      says: Samovarch cracks with the heat
      own: {values: {glow: 0}}
    - fight: true
      says: Light pours out of the crack

Ilka's ice lasts six hits, and only then does she ring:
  given: {party: [{creature: samovarch, level: 100, moves: [spout]}], rolls: *plain}
  steps:
    - trainer: ilka
    - move: spout
      says: skins itself on the ice
      foe: {values: {cold_left: 5, "seasons:rings": 0}}
    - fight: true
      says: [only wet straw, winter chime rings for the foe]

Hester holds the summer, stops the clock, and then lets Mr Tuesday be:
  given: {party: [*strong, *strong, *strong], rolls: *plain}
  steps:
    - trainer: hester
      fields: [not_today, "seasons:summer"]
    - fight: true
      says: [pays for the time, The slowest goes first, hands in my pockets, the first of September, Mr Tuesday stops]

Pim rushes in at first, and waits at last:
  given: {party: [*strong, *strong, *strong], rolls: *plain}
  steps:
    - trainer: hush_pim
    - move: jagged_lid
      says: trips over its own hurry
    - fight: true
      says: What if we LOOKED
    - trainer: delve_pim
      fields: [staying_put]
    - fight: true
      says: GO ON
    - trainer: summit_pim
    - fight: true
      says: After you

A rematch gives its keepsake once:
  given:
    party: [&fiery {creature: kilnhorn, level: 100, moves: [oven_door]}, *fiery, *fiery, *fiery]
    map: glasshouse
    at: [10, 5]
    badges: [honey_chime]
    flags: {year_turned: 1}
  steps:
    - talk: bryony
    - choose: Battle
      fields: [rested_hive]
    - fight: true
      bag: {pocket_skep: 1}
    - talk: bryony
    - choose: Battle
    - fight: true
      says: Everybody have a sit down
      bag: {pocket_skep: 1}

Corin cannot watch a creature get cold:
  given: {party: [{creature: thimbit, level: 16, moves: [bunt]}], rolls: *plain}
  steps:
    - trainer: marl_corin
    - fight: true
      says: buttons it into a cardigan
