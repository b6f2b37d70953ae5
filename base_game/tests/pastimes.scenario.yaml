The companion comes out once Bram is beaten, and has something to say:
  given:
    party: [{creature: sootlet, level: 20, hp: 1}]
    map: honeywick_lodge
    at: door
    beaten: [bram]
  steps:
    - walk: [up 2]
    - press: [down, confirm]
      says: is being brave

The companion stays behind for the Year Bell and the party:
  given:
    party: [{creature: sootlet}]
    map: party_orchard
    beaten: [bram]
    flags: {summit_way_open: 1}
  steps:
    - entities: {companion: {present: false}}

A manual is given, teaches a starter, and lasts:
  given:
    party: [{creature: radowl, level: 5}]
    map: honeywick_lodge
    at: door
  steps:
    - talk: teacher
      says: glass house
    - choose: Not now
    - use: cobble_manual
      lead: {knows: [cobble]}
      bag: {cobble_manual: 1}
    - press: [menu]
    - choose: Bag
      says: [Rock, flinch]

Fruit stays green until autumn is rung, and can be planted again:
  given:
    party: [{creature: sootlet}]
    map: honeywick
    at: barn_step
    badges: [honey_chime]
  steps:
    - talk: russet_bed
      says: until it hears autumn
      bag: {russet: 0}
    - run: seasons:ring_autumn
    - wait: 1
    - talk: russet_bed
      bag: {russet: 3}
    - talk: russet_bed
    - choose: Plant some fruit
    - choose: Russet
      bag: {russet: 2}
    - talk: russet_bed
      says: more minutes

Fable hears a fond creature, and sets it to a move:
  given:
    party: [{creature: sootlet, level: 3, values: {friendship: 150}}]
    map: hushwood
    at: [25, 20]
  steps:
    - talk: listener
    - choose: Sootlet
      says: kettle in another room
    - choose: Our Song
      lead: {knows: [our_song]}
      bag: {daisy_chain: 1}

Huw's rod lands a fish from the harbour:
  given:
    seed: 1
    party: [{creature: kilnhorn, level: 30}]
    bag: {sphere: 1}
    map: port_marl
    at: [16, 26]
  steps:
    - talk: net_mender
      bag: {rod: 1}
    - walk_to: [17, 29]
    - face: down
    - use: rod
      says: A bite!
      expect: map.waters is sea_waters
    - choose: Reel in
    - item: sphere
      rolls: {capture: always}
      expect: party.size == 2

Mother Sallow changes a nature and an ability, for three sloes each:
  given:
    party: [{creature: sootlet, level: 20, attributes: {nature: steady}}]
    map: candlefen_herbalist
    at: door
    bag: {sloe: 6}
  steps:
    - run: fen_sallow_brews
    - choose: Sootlet
    - choose: Its nature
    - choose: Speed
    - choose: Sp. Atk
      lead: {attributes: {nature: brisk}}
      bag: {sloe: 3}
    - run: fen_sallow_brews
    - choose: Sootlet
    - choose: Its ability
      says: now has the ability
      bag: {sloe: 0}

Two of the pantry pair off at Mrs Sprocket's, and two legends do not:
  given:
    party: [{creature: steepod}, {creature: tinnow}, {creature: dialion}, {creature: primrouse}, {creature: thimbit}]
    map: brassbridge_number_nine
    at: door
  steps:
    - talk: neighbour
    - choose: Leave a creature
    - choose: Dialion
    - talk: neighbour
    - choose: Leave a creature
    - choose: Primrouse
      expect: not mother
    - talk: neighbour
    - choose: Collect one
    - choose: Dialion
    - choose: Pay
    - talk: neighbour
    - choose: Collect one
    - choose: Primrouse
    - choose: Pay
    - talk: neighbour
    - choose: Leave a creature
    - choose: Steepod
      says: goes in the pantry
    - talk: neighbour
    - choose: Leave a creature
    - choose: Tinnow
    - run: day_care:lay_egg
    - talk: neighbour
      says: tea cosy
    - choose: Take it
      party: [{}, {}, {}, {creature: steepod, dormant: egg}]

Mrs Crackle's Terracko is rare:
  given:
    party: [{creature: sootlet}]
    map: kiln_slopes_seconds
    at: door
  steps:
    - talk: odd_terracko
    - choose: Take it as it is
      party: [{}, {creature: terracko, attributes: {colouring: rare}}]

The ringing chamber opens after the credits, where the Captain is eighth and seasons are rung:
  given:
    party: [{creature: kilnhorn, level: 60}, {creature: samovarch, level: 60}, {creature: strigarden, level: 60}]
    map: brassbridge_tower
    at: stair_foot
    badges: [honey_chime]
    flags: {year_turned: 1}
    values: {streak: 7, streak_format: tower_singles}
  steps:
    - walk: [up]
      player: {map: ringing_chamber}
    - talk: clerk
    - choose: Next battle
      says: Hold my cardigan
      never_says: Format
      foe: {level: 50}
    - choose: Autumn
      says: autumn chime

A ringer who comes up twice running does not say their piece twice:
  given: {party: [{creature: kilnhorn, level: 60}], map: ringing_chamber}
  steps:
    - {run: tower_next_ringer, arguments: [2, rambler], says: I go up}
    - {run: tower_next_ringer, arguments: [3, rambler], says: Plain Bob again, never_says: I go up}
