# A keeper, eggs that come and hatch in a few steps, and things to inherit.
attributes:
  talent: {name: Talent, kind: per_stat, most: 30}
specs:
  gift_egg: {creature: flurry, level: 1, dormant: egg}
patch:
  values:
    boarding_growth: {start: 30}
    egg_interval: {start: 2}
    egg_chance: {start: 100}
    inherit_chance: {start: 100}
    hatch_steps: {start: 4}
  creatures:
    pebble:
      abilities: {rooted: 0}
      teachable: {egg_moves: [spores, water_jet]}
    crag: {abilities: {rooted: 0}}
    toadstool: {values: {breeds: false}}
  maps:
    field:
      npcs:
        keeper: {at: [5, 2], look: gardener, script: day_care_keeper}
