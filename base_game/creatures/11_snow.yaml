creatures:
  mufflet:
    name: Mufflet
    description: It can't hear you calling it in. It has gone to some trouble not to. Least of all in winter.
    types: [ice]
    stats: {hp: 50, attack: 62, defense: 46, sp_attack: 48, sp_defense: 50, speed: 72}
    ability: earmuffs
    abilities: {winter_woollens: 1}
    catch_rate: 120
    base_exp: 86
    learnset:
      1: [cold_nose, nip]
      6: [cant_hear_you]
      11: [down_the_neck]
      16: [snowball]
      19: [icy_step]
      21: [shake_the_globe]
      25: [toboggan]
      27: [second_wind]
      30: [thin_ice]
      32: [crosswind]
      35: [three_times_round]
      40: [icicle_fringe]
      42: [roof_slide]
      44: [stoop]
      48: [crack_of_dawn]
    evolutions:
      stone: {into: scarfermine, item: rime_stone}
    sprite: art/creatures/mufflet.png
  scarfermine:
    name: Scarfermine
    description: >-
      Whoever began it did not know how to cast off. It goes three times round a walker, and once round a friend.
    types: [ice, wind]
    stats: {hp: 76, attack: 104, defense: 66, sp_attack: 76, sp_defense: 74, speed: 120}
    ability: first_flurry
    abilities: {winter_woollens: 1}
    catch_rate: 60
    base_exp: 186
    learnset:
      1: [cold_nose, nip]
      6: [cant_hear_you]
      11: [down_the_neck]
      16: [snowball]
      19: [icy_step]
      21: [shake_the_globe]
      25: [toboggan]
      27: [second_wind]
      30: [thin_ice]
      32: [crosswind]
      35: [three_times_round]
      40: [icicle_fringe]
      42: [roof_slide]
      44: [stoop]
      48: [crack_of_dawn]
      53: [stoats_dance]
    sprite: art/creatures/scarfermine.png
  flaskin:
    name: Flaskin
    description: It keeps hot things hot and cold things cold, and worries about how it knows.
    types: [ice, water]
    stats: {hp: 62, attack: 44, defense: 56, sp_attack: 62, sp_defense: 60, speed: 42}
    ability: keeps_warm
    abilities: {full_boil: 1}
    catch_rate: 120
    base_exp: 85
    learnset:
      1: [nippy_air, spout]
      5: [screw_the_top_on]
      7: [lend_a_hand]
      11: [ice_cubes]
      15: [sleet]
      17: [parish_pump]
      21: [hot_soup]
      25: [hot_or_cold]
      28: [chilblains]
      31: [cold_snap]
      33: [gutter_gush]
      35: [huddle]
      40: [vacuum]
      43: [whiteout]
      45: [spring_tide]
      47: [shouting_match]
      49: [rain_stops_play]
    evolutions:
      grown: {into: thermoguin, level: 40}
    sprite: art/creatures/flaskin.png
  thermoguin:
    name: Thermoguin
    description: >-
      It walks out to meet people lost in the snow. Whatever it was filled with, it tastes faintly of last year's
      soup.
    types: [ice, water]
    stats: {hp: 96, attack: 62, defense: 86, sp_attack: 104, sp_defense: 96, speed: 60}
    ability: keeps_warm
    abilities: {full_boil: 1}
    catch_rate: 60
    base_exp: 181
    learnset:
      1: [nippy_air, spout]
      5: [screw_the_top_on]
      7: [lend_a_hand]
      11: [ice_cubes]
      15: [sleet]
      17: [parish_pump]
      21: [hot_soup]
      25: [hot_or_cold]
      28: [chilblains]
      31: [cold_snap]
      33: [gutter_gush]
      35: [huddle]
      40: [vacuum]
      43: [whiteout]
      45: [spring_tide]
      47: [shouting_match]
      49: [rain_stops_play]
      53: [burst_pipes]
    sprite: art/creatures/thermoguin.png
  duvetcub:
    name: Duvetcub
    description: It has been about to get up since the day it was born. In winter it has an excuse.
    types: [ice]
    stats: {hp: 78, attack: 64, defense: 56, sp_attack: 36, sp_defense: 56, speed: 32}
    ability: five_more_minutes
    abilities: {hibernator: 1}
    catch_rate: 120
    base_exp: 84
    learnset:
      1: [cold_nose, bunt]
      6: [lie_in]
      9: [hard_stare]
      11: [cold_pillow]
      16: [snowball]
      18: [apple_pie_bed]
      21: [hog_the_covers]
      25: [wrong_side_of_bed]
      28: [turn_in]
      30: [thin_ice]
      35: [tuck_in]
      40: [on_the_chin]
      42: [roof_slide]
      44: [haymaker]
      46: [pillow_fight]
    evolutions:
      grown: {into: eiderbear, level: 42}
    sprite: art/creatures/duvetcub.png
  eiderbear:
    name: Eiderbear
    description: Its fights last until somebody bursts. What falls on Rimeside afterwards is not all snow. It restuffs in winter.
    types: [ice, brawl]
    stats: {hp: 122, attack: 118, defense: 82, sp_attack: 50, sp_defense: 84, speed: 52}
    ability: five_more_minutes
    abilities: {hibernator: 1}
    catch_rate: 60
    base_exp: 183
    learnset:
      1: [cold_nose, bunt]
      6: [lie_in]
      9: [hard_stare]
      11: [cold_pillow]
      16: [snowball]
      18: [apple_pie_bed]
      21: [hog_the_covers]
      25: [wrong_side_of_bed]
      28: [turn_in]
      30: [thin_ice]
      35: [tuck_in]
      40: [on_the_chin]
      42: [roof_slide]
      44: [haymaker]
      46: [pillow_fight]
      52: [burst_the_seams]
    sprite: art/creatures/eiderbear.png
