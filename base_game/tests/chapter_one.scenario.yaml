The first morning brings a partner and an errand:
  steps:
    - run: first_morning
    - choose: Radowl
    - choose: "Yes"
      expect: has creature radowl and has item letter

Pim waits in the lane, and losing does not hold the player up:
  given:
    party: [{creature: radowl, level: 5, hp: 1}]
    map: home_town
    at: lane_foot
  steps:
    - press: up
      says: nine for THREE YEARS
    - fight: true
      says: I won?
    - choose: You rush in too fast
      says: heart over the door
      expect: pim_met and told_pim_truth

Beating Bram opens the hollow:
  given:
    party: [{creature: steepod, level: 9}]
    map: thimble_meadow
    at: before_bram
  steps:
    - talk: bram
    - choose: Ready
      in_battle: true
    - fight: true
      expect: beat bram
    - press: [left, up, up, up]
      says: Eight knocks
      expect: map is glimmer_hollow

Roses open the way to Bryony, who rings:
  given:
    party: [{creature: cinderam, level: 26}]
    map: glasshouse
    at: door
  steps:
    - run: honey_roses
    - talk: bryony
      says: Ask as hard as you can
    - fight: true
      says: one leaf turns yellow
      expect: has badge honey_chime and has item honey_jar
