A rung season does not outlast the walk to the bell, or the way down to the party:
  given:
    party: [{creature: kilnhorn, level: 60}]
    badges: [honey_chime, tide_chime]
    map: yearbell_summit
    at: before_hester
    flags: {summit_way_open: 1, summit_hester_met: 1, summit_clapper_hung: 1}
  steps:
    - {run: seasons:ring_winter, expect: season is winter}
    - {talk: bell_rope, says: warm from the sun, expect: season is usual}
    - choose: Ring
    - {run: seasons:ring_winter, expect: season is winter}
    - walk_to: [22, 14]
      player: {map: party_orchard}
    - {run: seasons:ring_winter, expect: season is winter}
    - talk: pim
    - {choose: Light them, says: Will twelve be all right, expect: season is usual}

Dot's story begins a new game, which keeps the index and nothing else:
  given:
    party: [{creature: kilnhorn, level: 60}]
    badges: [honey_chime]
    bag: {raft: 1}
    map: home_town
    flags: {year_turned: 1}
  steps:
    - talk: dot
    - choose: Once, the year went round
    - choose: Done
      says: Do the voices
      expect: [index.caught == 1, not year_turned, badges == 0]
      party: []
      bag: {raft: 0}

The third ring is explained in plain words:
  given:
    party: [{creature: kilnhorn, level: 60}]
    badges: [honey_chime, tide_chime, candle_chime, spark_chime, page_chime, slate_chime, glass_chime, frost_chime]
  steps:
    - trainer: hester
    - {choose: Rules, says: you can ring three times, never_says: Rings to 3}
