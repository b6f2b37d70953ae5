creatures:
  tinnow:
    name: Tinnow
    description: They sleep twelve to a tin, head to tail. One on its own can't settle.
    types: [water]
    stats: {hp: 42, attack: 58, defense: 56, sp_attack: 40, sp_defense: 42, speed: 56}
    ability: packed_tight
    abilities: {hard_case: 1}
    catch_rate: 170
    base_exp: 69
    learnset:
      1: [wet_slap, bunt]
      6: [budge_up]
      11: [in_oil]
      16: [belly_flop]
      21: [jagged_lid]
      25: [red_herring]
      28: [bow_wave]
      30: [frying_pan]
      35: [peel_back]
      39: [dragnet]
      43: [mill_race]
      45: [kitchen_sink]
      47: [tin_hat]
      49: [cold_shoulder]
    evolutions:
      grown: {into: cannerel, level: 20}
    sprite: art/creatures/tinnow.png
  cannerel:
    name: Cannerel
    description: It winds its own lid back to go faster. The key comes off at the worst moments.
    types: [water, metal]
    stats: {hp: 62, attack: 84, defense: 80, sp_attack: 50, sp_defense: 58, speed: 76}
    ability: packed_tight
    abilities: {hard_case: 1}
    catch_rate: 100
    base_exp: 136
    learnset:
      1: [wet_slap, bunt]
      6: [budge_up]
      11: [in_oil]
      16: [belly_flop]
      21: [jagged_lid]
      25: [red_herring]
      28: [bow_wave]
      30: [frying_pan]
      35: [peel_back]
      39: [dragnet]
      43: [mill_race]
      45: [kitchen_sink]
      47: [tin_hat]
      49: [cold_shoulder]
    evolutions:
      grown: {into: trawlodon, level: 38}
    sprite: art/creatures/cannerel.png
  trawlodon:
    name: Trawlodon
    description: >-
      It opens wrecks along the seam, and leaves a nasty edge. Harbour folk nod to it from well up the steps.
    types: [water, metal]
    stats: {hp: 88, attack: 124, defense: 92, sp_attack: 46, sp_defense: 74, speed: 96}
    ability: tin_opener
    abilities: {hard_case: 1}
    catch_rate: 40
    base_exp: 225
    learnset:
      1: [wet_slap, bunt]
      6: [budge_up]
      11: [in_oil]
      16: [belly_flop]
      21: [jagged_lid]
      25: [red_herring]
      28: [bow_wave]
      30: [frying_pan]
      35: [peel_back]
      39: [dragnet]
      43: [mill_race]
      45: [kitchen_sink]
      47: [tin_hat]
      49: [cold_shoulder]
      54: [keelhaul]
    sprite: art/creatures/trawlodon.png
  sudsel:
    name: Sudsel
    description: It has one bar of soap and loves it dearly. It can't think why the bar keeps getting smaller.
    types: [water]
    stats: {hp: 52, attack: 52, defense: 44, sp_attack: 54, sp_defense: 50, speed: 62}
    ability: slippery
    abilities: {puddle_jumper: 1}
    catch_rate: 170
    base_exp: 73
    learnset:
      1: [spout, bunt]
      11: [lend_a_hand, soap_skid]
      12: [soap_in_the_eyes]
      16: [belly_flop]
      21: [work_up_a_lather]
      25: [behind_the_ears]
      28: [barge_past]
      30: [bow_wave]
      35: [rinse_and_repeat]
      39: [bath_night]
      41: [washday]
      43: [full_pelt]
      45: [mill_race]
      47: [cold_shoulder]
      49: [last_orders]
    evolutions:
      grown: {into: latherott, level: 28}
    sprite: art/creatures/sudsel.png
  latherott:
    name: Latherott
    description: It scrubs boats, rocks and bathers without being asked. Behind the ears, too.
    types: [water, normal]
    stats: {hp: 92, attack: 112, defense: 80, sp_attack: 52, sp_defense: 84, speed: 100}
    ability: squeaky_clean
    abilities: {puddle_jumper: 1}
    catch_rate: 60
    base_exp: 187
    learnset:
      1: [spout, bunt]
      11: [lend_a_hand, soap_skid]
      12: [soap_in_the_eyes]
      16: [belly_flop]
      21: [work_up_a_lather]
      25: [behind_the_ears]
      28: [barge_past]
      30: [bow_wave]
      35: [rinse_and_repeat]
      39: [bath_night]
      41: [washday]
      43: [full_pelt]
      45: [mill_race]
      47: [cold_shoulder]
      49: [last_orders]
      53: [down_the_plughole]
    sprite: art/creatures/latherott.png
  foldgull:
    name: Foldgull
    description: It steals chips, out of a feeling that it ought to be wrapped round them.
    types: [wind]
    stats: {hp: 44, attack: 58, defense: 40, sp_attack: 46, sp_defense: 42, speed: 74}
    ability: stop_press
    abilities: {weather_eye: 1}
    catch_rate: 170
    base_exp: 71
    learnset:
      1: [flap, bunt]
      6: [paper_cut]
      11: [pinch_a_chip]
      16: [swoop]
      17: [kick_up_leaves]
      21: [read_all_about_it]
      26: [second_wind]
      28: [bow_wave]
      29: [crosswind]
      30: [refold]
      34: [plumb_line]
      39: [yesterdays_news]
      42: [stoop]
      44: [mill_race]
      47: [crack_of_dawn]
      49: [rain_stops_play]
    evolutions:
      grown: {into: origannet, level: 29}
    sprite: art/creatures/foldgull.png
  origannet:
    name: Origannet
    description: Sailors would give a lot to unfold one. The island on its left wing has never been found.
    types: [wind, water]
    stats: {hp: 74, attack: 106, defense: 66, sp_attack: 70, sp_defense: 68, speed: 114}
    ability: dead_reckoning
    abilities: {weather_eye: 1}
    catch_rate: 60
    base_exp: 179
    learnset:
      1: [flap, bunt]
      6: [paper_cut]
      11: [pinch_a_chip]
      16: [swoop]
      17: [kick_up_leaves]
      21: [read_all_about_it]
      26: [second_wind]
      28: [bow_wave]
      29: [crosswind]
      30: [refold]
      34: [plumb_line]
      39: [yesterdays_news]
      42: [stoop]
      44: [mill_race]
      47: [crack_of_dawn]
      49: [rain_stops_play]
      53: [x_marks_the_spot]
    sprite: art/creatures/origannet.png
  jellamp:
    name: Jellamp
    description: It glows just enough to read by. Whole bays go dark at ten, when they have finished the chapter. Summer storms brighten it.
    types: [electric]
    stats: {hp: 54, attack: 30, defense: 44, sp_attack: 68, sp_defense: 62, speed: 44}
    ability: night_light
    abilities: {close_weather: 1}
    catch_rate: 170
    base_exp: 70
    learnset:
      1: [fizzle, bunt]
      6: [dim_the_light]
      11: [fringe_tickle]
      16: [pins_and_needles]
      18: [frog_in_the_throat]
      21: [wrong_cord]
      25: [warm_glow]
      28: [sheet_lightning]
      30: [marsh_gas]
      35: [draw_the_nets]
      39: [stained_light]
      41: [crossed_wires]
      43: [bolt_from_the_blue]
      45: [hemlock_tea]
      47: [chalk_and_cheese]
      49: [pass_the_parcel]
    evolutions:
      stone: {into: shadeusa, item: storm_stone}
    sprite: art/creatures/jellamp.png
  shadeusa:
    name: Shadeusa
    description: One of its forty cords turns the light on. The other thirty-nine are why nobody knows which.
    types: [electric, venom]
    stats: {hp: 86, attack: 48, defense: 72, sp_attack: 110, sp_defense: 104, speed: 74}
    ability: pull_cord
    abilities: {close_weather: 1}
    catch_rate: 60
    base_exp: 178
    learnset:
      1: [fizzle, bunt]
      6: [dim_the_light]
      11: [fringe_tickle]
      16: [pins_and_needles]
      18: [frog_in_the_throat]
      21: [wrong_cord]
      25: [warm_glow]
      28: [sheet_lightning]
      30: [marsh_gas]
      35: [draw_the_nets]
      39: [stained_light]
      41: [crossed_wires]
      43: [bolt_from_the_blue]
      45: [hemlock_tea]
      47: [chalk_and_cheese]
      49: [pass_the_parcel]
      53: [blow_a_fuse]
    sprite: art/creatures/shadeusa.png
  pailpet:
    name: Pailpet
    description: Lift the bucket, and there is a smaller, crosser shape of the same kind. Summer bakes it hard.
    types: [earth]
    stats: {hp: 56, attack: 54, defense: 72, sp_attack: 42, sp_defense: 46, speed: 30}
    ability: bucket_and_spade
    abilities: {sun_baked: 1}
    catch_rate: 170
    base_exp: 70
    learnset:
      1: [clod, nip]
      10: [gritty_sandwich]
      12: [mind_your_own]
      13: [pat_down, molehill]
      15: [cold_porridge]
      20: [shake_the_towel]
      22: [hot_sand]
      25: [bucketful]
      28: [furrow]
      30: [bow_wave]
      35: [drawbridge]
      39: [king_of_the_castle]
      42: [subsidence]
      44: [mill_race]
      48: [dry_stone_wall]
    evolutions:
      stone: {into: turretle, item: tide_stone}
    sprite: art/creatures/pailpet.png
  turretle:
    name: Turretle
    description: The tide takes its castle twice a day. Twice a day it thinks of a better one. Summer's are the best.
    types: [earth, water]
    stats: {hp: 98, attack: 82, defense: 112, sp_attack: 80, sp_defense: 78, speed: 42}
    ability: moat
    abilities: {sun_baked: 1}
    catch_rate: 60
    base_exp: 177
    learnset:
      1: [clod, nip]
      10: [gritty_sandwich]
      12: [mind_your_own]
      13: [pat_down, molehill]
      15: [cold_porridge]
      20: [shake_the_towel]
      22: [hot_sand]
      25: [bucketful]
      28: [furrow]
      30: [bow_wave]
      35: [drawbridge]
      39: [king_of_the_castle]
      42: [subsidence]
      44: [mill_race]
      48: [dry_stone_wall]
      53: [tide_comes_in]
    sprite: art/creatures/turretle.png
  mitprawn:
    name: Mitprawn
    description: Its mother put the string on. It will fight anyone who mentions this.
    types: [brawl]
    stats: {hp: 48, attack: 70, defense: 56, sp_attack: 34, sp_defense: 44, speed: 56}
    ability: on_a_string
    abilities: {pluck: 1}
    catch_rate: 170
    base_exp: 72
    learnset:
      1: [cuff, bunt]
      6: [put_them_up]
      11: [mitten_jab]
      16: [shin_kick]
      21: [left_and_right]
      26: [second_wind]
      28: [fisticuffs]
      30: [bow_wave]
      31: [tit_for_tat]
      35: [hot_dish]
      39: [potted_shrimp]
      41: [on_the_chin]
      44: [haymaker]
      46: [mill_race]
    evolutions:
      grown: {into: ovenclaw, level: 30}
    sprite: art/creatures/mitprawn.png
  ovenclaw:
    name: Ovenclaw
    description: It lifts scalding stones out of the sea vents, then hurries about with nowhere to put them down.
    types: [brawl, water]
    stats: {hp: 90, attack: 122, defense: 98, sp_attack: 46, sp_defense: 82, speed: 72}
    ability: quilted
    abilities: {pluck: 1}
    catch_rate: 60
    base_exp: 184
    learnset:
      1: [cuff, bunt]
      6: [put_them_up]
      11: [mitten_jab]
      16: [shin_kick]
      21: [left_and_right]
      26: [second_wind]
      28: [fisticuffs]
      30: [bow_wave]
      31: [tit_for_tat]
      35: [hot_dish]
      39: [potted_shrimp]
      41: [on_the_chin]
      44: [haymaker]
      46: [mill_race]
      52: [gloves_off]
    sprite: art/creatures/ovenclaw.png
