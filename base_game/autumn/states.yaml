# Each warden's bell starts its region turning, and the Year Bell brings autumn to every map.
# A later state overrides an earlier one, so keep the Year Bell's last.
map_states:
  turning:
    when: has badge spark_chime or has badge page_chime
    maps: [brassbridge]
    music: city_autumn
    weather: first_leaves
    palette: turning
  both_city_bells: {when: has badge spark_chime and has badge page_chime, maps: [brassbridge], weather: golden_lamps, palette: turning_further}
  turning_home: {like: turning, when: has badge honey_chime, maps: [home_town], music: home_autumn}
  turning_meadow: {like: turning_home, maps: [thimble_meadow], music: meadow_autumn}
  turning_hollow: {like: turning_home, maps: [glimmer_hollow], music: cave_autumn, weather: amber_glimmer, palette: turning_inside}
  turning_orchards: {like: turning_home, maps: [honeywick], music: town_autumn}
  turning_harbour: {like: turning, when: has badge tide_chime, maps: [port_marl], music: harbour_autumn}
  turning_wood: {like: turning_harbour, maps: [hushwood], music: forest_autumn}
  turning_maze: {like: turning_harbour, maps: [maze_hedges, maze_court], music: maze_autumn}
  turning_strand: {like: turning_harbour, maps: [gullstrand], music: coast_autumn}
  turning_fen: {like: turning, when: has badge candle_chime, maps: [candlefen], music: marsh_autumn, weather: fen_mist}
  turning_locks: {like: turning, maps: [tarry_locks], music: towpath_autumn}
  turning_hops: {like: turning, when: has badge slate_chime, maps: [hoppers_holloway], music: hopping_autumn}
  turning_mine: {when: has badge slate_chime, maps: [deepdelve], music: mine_autumn, weather: shaft_light, palette: turning_inside}
  turning_kilns: {like: turning, when: has badge glass_chime, maps: [kiln_slopes], music: volcano_autumn, weather: cooling_embers}
  turning_incline: {like: turning, when: has badge glass_chime, maps: [pendle_incline], music: incline_autumn}
  turning_pasture: {like: turning, when: has badge frost_chime, maps: [high_summering], music: pasture_autumn}
  turning_snows: {like: turning, when: has badge frost_chime, maps: [rimeside], music: snow_autumn, weather: first_flakes, palette: first_frost}
  turning_keep: {like: turning_snows, maps: [winters_keep], music: keep_autumn, weather: keep_draught, palette: turning_inside}

  # The leaves come on the night of the bell, and `year_turned` is set only after the credits.
  autumn:
    when: &year_bell_rung summit_tuesday_asleep or year_turned
    styles: [wild, roads]
    weather: leaf_fall
    palette: lasting_autumn
  autumn_inside: {when: *year_bell_rung, styles: [cave, indoor], palette: lasting_autumn_inside}
  autumn_coast: {when: *year_bell_rung, maps: [port_marl, gullstrand], weather: gale}
  autumn_marsh: {when: *year_bell_rung, maps: [candlefen], weather: fen_leaves}
  autumn_mine: {when: *year_bell_rung, maps: [deepdelve], weather: shaft_leaves}
  autumn_hollow: {when: *year_bell_rung, maps: [glimmer_hollow], weather: shaft_leaves}
  # Winter has gone out on its rounds, so it snows in the Keep no longer.
  autumn_keep: {when: *year_bell_rung, maps: [winters_keep], weather: shaft_leaves}
  autumn_snows: {when: *year_bell_rung, maps: [rimeside], weather: snow, palette: new_snow}

  summer_in_the_dark: {when: season is summer, priority: 2, maps: [cellar_landing, cellar_vault, cellar_deep, cellar_loft, foundry_pit], weather: shaft_light}
  spring_at_the_fair: {when: season is spring, priority: 2, maps: [frost_fair, long_mere], palette: spring_in_snow}
  summer_at_the_fair: {like: spring_at_the_fair, when: season is summer, palette: summer_in_snow}
  thawed_snows: {when: season is spring or season is summer, maps: [rimeside], backdrop: meadow}
