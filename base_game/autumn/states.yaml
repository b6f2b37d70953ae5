# Each warden's bell starts its region turning, and the Year Bell brings autumn to every map under the sky.
# A later state overrides an earlier one, so keep the Year Bell's last.
map_states:
  turning:
    when: has badge spark_chime or has badge page_chime
    maps: [brassbridge]
    music: city_autumn
    weather: first_leaves
    swap:
      grass: turning_grass
      lawn: turning_lawn
      tall_grass: turning_tall_grass
      ferns: turning_ferns
      reeds: turning_reeds
      dune_grass: turning_dune_grass
      ash_scrub: turning_ash_scrub
      forest_floor: turning_forest_floor
      marsh: turning_marsh
      fen_turf: turning_fen_turf
      clover: turning_clover
      lawn_clover: turning_lawn_clover
      ledge: turning_ledge
      cliff: turning_cliff
      cliff_face: turning_cliff_face
      chalk_cliff: turning_chalk_cliff
      chalk_cliff_face: turning_chalk_cliff_face
      hedgerow: turning_hedgerow
      forest_ledge: turning_forest_ledge
      forest_path: turning_forest_path
      dune_turf: turning_dune_turf
      hedge: turning_hedge
      thawed_turf: turning_thawed_turf
      tree: turning_tree
      big_tree: turning_big_tree
      blossom_tree: turning_blossom_tree
      bush: turning_bush
      forest_tree: turning_forest_tree
      marsh_tree: turning_marsh_tree
      willow: turning_willow
  both_city_bells: {when: has badge spark_chime and has badge page_chime, maps: [brassbridge], weather: golden_lamps}
  turning_home: {like: turning, when: has badge honey_chime, maps: [home_town], music: home_autumn, backdrop: turning_town}
  turning_meadow: {like: turning_home, maps: [thimble_meadow], music: meadow_autumn, backdrop: turning_meadow}
  turning_orchards: {like: turning_home, maps: [honeywick], music: town_autumn}
  turning_harbour: {like: turning, when: has badge tide_chime, maps: [port_marl], music: harbour_autumn}
  turning_wood: {like: turning_harbour, maps: [hushwood], music: forest_autumn, backdrop: turning_forest}
  turning_strand: {like: turning_harbour, maps: [gullstrand], music: coast_autumn}
  turning_fen: {like: turning, when: has badge candle_chime, maps: [candlefen], music: marsh_autumn, weather: fen_mist}
  turning_mine: {when: has badge slate_chime, maps: [deepdelve], weather: shaft_light}
  turning_kilns: {like: turning, when: has badge glass_chime, maps: [kiln_slopes], music: volcano_autumn, weather: cooling_embers}
  turning_snows: {like: turning, when: has badge frost_chime, maps: [rimeside], music: snow_autumn, weather: first_flakes}

  # The leaves come on the night of the bell, and `year_turned` is set only after the credits.
  autumn:
    when: &year_bell_rung summit_tuesday_asleep or year_turned
    styles: [wild, roads]
    weather: leaf_fall
    swap:
      grass: autumn_grass
      lawn: autumn_lawn
      tall_grass: autumn_tall_grass
      ferns: autumn_ferns
      reeds: autumn_reeds
      dune_grass: autumn_dune_grass
      ash_scrub: autumn_ash_scrub
      heather: autumn_heather
      forest_floor: autumn_forest_floor
      marsh: autumn_marsh
      fen_turf: autumn_fen_turf
      clover: autumn_clover
      lawn_clover: autumn_lawn_clover
      lavender: autumn_lavender
      lawn_lavender: autumn_lawn_lavender
      ledge: autumn_ledge
      cliff: autumn_cliff
      cliff_face: autumn_cliff_face
      chalk_cliff: autumn_chalk_cliff
      chalk_cliff_face: autumn_chalk_cliff_face
      hedgerow: autumn_hedgerow
      forest_ledge: autumn_forest_ledge
      forest_path: autumn_forest_path
      dune_turf: autumn_dune_turf
      path: autumn_path
      hedge: autumn_hedge
      lily_pad: autumn_lily_pad
      sea: autumn_sea
      deep_sea: autumn_deep_sea
      summit_lawn: autumn_summit_lawn
      flowers_red: autumn_flowers_red
      flowers_white: autumn_flowers_white
      lawn_daisies: autumn_lawn_daisies
      lawn_poppies: autumn_lawn_poppies
      marl_thrift: autumn_marl_thrift
      marl_campion: autumn_marl_campion
      bluebells: autumn_bluebells
      tree: autumn_tree
      big_tree: autumn_big_tree
      blossom_tree: autumn_blossom_tree
      bush: autumn_bush
      forest_tree: autumn_forest_tree
      marsh_tree: autumn_marsh_tree
      willow: autumn_willow
      ancient_oak: autumn_ancient_oak
      bramble: autumn_bramble
      sunflower: autumn_sunflower
      planter: autumn_planter
      thawed_turf: new_snow
  autumn_towns: {when: *year_bell_rung, maps: [home_town, honeywick], backdrop: autumn_town}
  autumn_meadow: {when: *year_bell_rung, maps: [thimble_meadow], backdrop: autumn_meadow}
  autumn_wood: {when: *year_bell_rung, maps: [hushwood], backdrop: autumn_forest}
  autumn_coast: {when: *year_bell_rung, maps: [port_marl, gullstrand], weather: gale}
  autumn_marsh: {when: *year_bell_rung, maps: [candlefen], backdrop: autumn_marsh, weather: fen_leaves}
  autumn_mine: {when: *year_bell_rung, maps: [deepdelve], weather: shaft_leaves}
  autumn_snows: {when: *year_bell_rung, maps: [rimeside], weather: snow}
