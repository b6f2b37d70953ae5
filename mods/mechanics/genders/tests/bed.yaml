# A species with no gender, one that is always female, and an evolution for males alone. Eggs come at every step.
patch:
  values:
    egg_interval: {start: 1}
    egg_chance: {start: 100}
  maps:
    field:
      npcs:
        keeper: {at: [5, 2], look: gardener, script: day_care_keeper}
  creatures:
    toadstool: {odds: {gender: {none: 1}}}
    flurry: {odds: {gender: {female: 1}}}
    pebble:
      evolutions: {grown: {when: creature.gender is male}}
