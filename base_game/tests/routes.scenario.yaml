Beans carry the player from Candlefen to Brassbridge:
  given:
    party: &party [{creature: samovarch, level: 70}, {creature: kilnhorn, level: 70}]
    map: candlefen
    at: from_brassbridge
    badges: [honey_chime, tide_chime, candle_chime]
    beaten: [tarry_roach, tarry_legger]
  steps:
    - walk: [up]
      player: {map: tarry_locks}
    - walk_to: [31, 14]
    - walk: [up]
      player: {at: [31, 14]}
    - run: seasons:ring_spring
    - walk_to: from_brassbridge
    - walk: [up]
      player: {map: brassbridge, at: from_candlefen}

Winter and then spring find the tea cosy, and Abel owns up:
  given:
    party: *party
    map: tarry_locks
    at: [36, 33]
    badges: [honey_chime, tide_chime, candle_chime]
    beaten: [tarry_roach, tarry_halter]
  steps:
    - run: seasons:ring_winter
    - walk: [up, right]
      player: {at: [37, 27]}
    - run: seasons:ring_spring
    - talk: feeder
      says: It is a tea cosy.
    - talk: abel
      says: I planted asparagus.
      expect: tarry_told

The lane is a road to the old bine, and Queenie goes home:
  given:
    party: *party
    map: hoppers_holloway
    at: [22, 23]
    badges: [honey_chime, page_chime]
    beaten: [hop_stilts, hop_sweetheart]
  steps:
    - run: seasons:ring_autumn
    - walk_to: [38, 8]
    - run: seasons:ring_autumn
    - talk: old_bine
      expect: hop_picked
    - run: seasons:end_season
    - talk: plank
    - talk: queenie
      says: He can hop.
      expect: hop_paid

Split rocks are footholds on the way to the log in the pit:
  given:
    party: *party
    map: pendle_incline
    at: [10, 22]
    badges: [tide_chime, slate_chime]
    flags: {pendle_winters: 2}
  steps:
    - run: seasons:ring_winter
    - walk: [up, right, down, right, up, left]
      player: {at: [9, 18]}
    - press: confirm
      says: That is 3 of Wystan's three winters.

Three winters make Wystan a slater:
  given:
    party: *party
    map: pendle_incline
    at: [14, 31]
    badges: [tide_chime, slate_chime]
    flags: {pendle_winters: 2}
  steps:
    - talk: yard_log
      says: It is waiting for a frost.
    - run: seasons:ring_winter
    - talk: yard_log
    - talk: mrs_pendle
      says: Can I go on your roof?
      bag: {as_the_crow_flies_manual: 1}

The incline is the quick way down:
  given: {party: *party, map: pendle_incline, at: [20, 8]}
  steps:
    - walk: [down]
      player: {at: [20, 31]}

The cheese needs the ice gone, then back, then gone:
  given:
    party: *party
    map: high_summering
    at: [30, 25]
    badges: [spark_chime, glass_chime]
  steps:
    - run: seasons:ring_summer
    - walk: [right]
      entities: {great_cheese: {at: [36, 25]}}
    - walk_to: [36, 24]
    - run: seasons:end_season
    - walk: [down]
      entities: {great_cheese: {at: [36, 28]}}
    - walk_to: [37, 28]
    - walk: [left]
    - walk_to: [32, 27]
    - run: seasons:ring_summer
    - walk: [down]
      says: a shed falls over
      expect: summering_sent

The way back through Tarry Locks needs no chime:
  given:
    party: *party
    map: tarry_locks
    at: from_brassbridge
    beaten: [tarry_roach, tarry_legger, tarry_halter, tarry_regatta]
  steps:
    - walk_to: from_candlefen
    - walk: [down]
      player: {map: candlefen}

The way back through Hoppers' Holloway needs no chime:
  given:
    party: *party
    map: hoppers_holloway
    at: from_deepdelve
    beaten: [hop_stilts, hop_taster, hop_tally, hop_sweetheart]
  steps:
    - talk: plank
    - walk_to: from_brassbridge
    - walk: [down]
      player: {map: brassbridge}

The way back through Pendle Incline needs no chime:
  given:
    party: *party
    map: pendle_incline
    at: from_kiln_slopes
    beaten: [pendle_duchess, pendle_brakes, pendle_fossil, pendle_roofer]
  steps:
    - walk_to: from_deepdelve
    - walk: [up]
      player: {map: deepdelve}

The way back through High Summering needs no chime:
  given:
    party: *party
    map: high_summering
    at: from_rimeside
    beaten: [summering_caller, summering_marker, summering_grader, summering_botanist]
  steps:
    - walk_to: from_kiln_slopes
    - walk: [down]
      player: {map: kiln_slopes}
