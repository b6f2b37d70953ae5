creatures:
  wellyeft:
    name: Wellyeft
    description: It lives in a left boot. Nobody has ever seen one in a right. It spends spring in puddles.
    types: [water, earth]
    stats: {hp: 62, attack: 60, defense: 54, sp_attack: 48, sp_defense: 50, speed: 42}
    ability: puddle_jumper
    abilities: {spring_bulbs: 1}
    catch_rate: 160
    base_exp: 75
    learnset:
      1: [wet_slap, clod]
      6: [squelch]
      9: [hard_stare]
      11: [bootful]
      15: [molehill]
      17: [belly_flop]
      21: [churn_the_bank]
      25: [welly_wang]
      27: [roll_up_sleeves]
      29: [furrow]
      31: [snap_shut]
      33: [bow_wave]
      35: [wait_for_a_bite]
      39: [tall_story]
      42: [mill_race]
      44: [subsidence]
      48: [cold_shoulder]
    evolutions:
      grown: {into: wadergator, level: 30}
    sprite: art/creatures/wellyeft.png
  wadergator:
    name: Wadergator
    description: It stands in the fen all day and catches nothing. Afterwards it holds its jaws this far apart. Wider in spring.
    types: [water, earth]
    stats: {hp: 100, attack: 106, defense: 84, sp_attack: 64, sp_defense: 78, speed: 60}
    ability: puddle_jumper
    abilities: {spring_bulbs: 1}
    catch_rate: 60
    base_exp: 177
    learnset:
      1: [wet_slap, clod]
      6: [squelch]
      9: [hard_stare]
      11: [bootful]
      15: [molehill]
      17: [belly_flop]
      21: [churn_the_bank]
      25: [welly_wang]
      27: [roll_up_sleeves]
      29: [furrow]
      31: [snap_shut]
      33: [bow_wave]
      35: [wait_for_a_bite]
      39: [tall_story]
      42: [mill_race]
      44: [subsidence]
      48: [cold_shoulder]
      53: [one_that_got_away]
    sprite: art/creatures/wadergator.png
  blottle:
    name: Blottle
    description: When startled it blots. Many a marsh child has been kept in for what one did.
    types: [venom]
    stats: {hp: 52, attack: 36, defense: 52, sp_attack: 68, sp_defense: 58, speed: 46}
    ability: ink_cloud
    abilities: {last_word: 1}
    catch_rate: 160
    base_exp: 74
    learnset:
      1: [whiff, bunt]
      6: [smudge]
      11: [blot]
      16: [gone_off]
      21: [write_lines]
      25: [postscript]
      29: [pea_souper]
      31: [brainwave]
      33: [marsh_gas]
      35: [indelible]
      39: [cross_out]
      41: [pepper_pot]
      43: [hemlock_tea]
      45: [piece_of_mind]
      48: [own_petard]
    evolutions:
      grown: {into: quillamari, level: 31}
    sprite: art/creatures/blottle.png
  quillamari:
    name: Quillamari
    description: It writes ten letters at once, all unsigned. The handwriting is lovely.
    types: [venom, mind]
    stats: {hp: 82, attack: 48, defense: 76, sp_attack: 114, sp_defense: 92, speed: 94}
    ability: poison_pen
    abilities: {last_word: 1}
    catch_rate: 60
    base_exp: 178
    learnset:
      1: [whiff, bunt]
      6: [smudge]
      11: [blot]
      16: [gone_off]
      21: [write_lines]
      25: [postscript]
      29: [pea_souper]
      31: [brainwave]
      33: [marsh_gas]
      35: [indelible]
      39: [cross_out]
      41: [pepper_pot]
      43: [hemlock_tea]
      45: [piece_of_mind]
      48: [own_petard]
      53: [yours_sincerely]
    sprite: art/creatures/quillamari.png
  wispret:
    name: Wispret
    description: It is afraid of the dark, and so is never in it.
    types: [spirit]
    stats: {hp: 48, attack: 34, defense: 44, sp_attack: 70, sp_defense: 56, speed: 58}
    ability: night_light
    abilities: {hot_wax: 1}
    catch_rate: 160
    base_exp: 74
    learnset:
      1: [goosebumps, bunt]
      5: [leave_it_on]
      8: [cinder_spit]
      12: [jam_jar_glow]
      16: [cold_spot]
      21: [fen_breath]
      25: [lead_astray]
      28: [oven_door]
      30: [creaking_stair]
      35: [gas_mantle]
      39: [light_the_way]
      43: [bonfire_night]
      45: [witching_hour]
      48: [last_coal]
    evolutions:
      stone: {into: lanteron, item: gloam_stone}
    sprite: art/creatures/wispret.png
  lanteron:
    name: Lanteron
    description: It stands where the path is safe. Old tales say the opposite, and it has been hurt by them.
    types: [spirit, fire]
    stats: {hp: 78, attack: 56, defense: 72, sp_attack: 118, sp_defense: 88, speed: 88}
    ability: lamplighter
    abilities: {hot_wax: 1}
    catch_rate: 60
    base_exp: 180
    learnset:
      1: [goosebumps, bunt]
      5: [leave_it_on]
      8: [cinder_spit]
      12: [jam_jar_glow]
      16: [cold_spot]
      21: [fen_breath]
      25: [lead_astray]
      28: [oven_door]
      30: [creaking_stair]
      35: [gas_mantle]
      39: [light_the_way]
      43: [bonfire_night]
      45: [witching_hour]
      48: [last_coal]
      53: [lighting_up_time]
    sprite: art/creatures/lanteron.png
  snuffmouse:
    name: Snuffmouse
    description: It goes round the chapel putting out candles, and is usually asleep on the third. Only spring gets it up.
    types: [spirit]
    stats: {hp: 66, attack: 38, defense: 52, sp_attack: 58, sp_defense: 62, speed: 36}
    ability: lights_out
    abilities: {rise_and_shine: 1}
    catch_rate: 160
    base_exp: 74
    learnset:
      1: [goosebumps, bunt]
      6: [bedtime_story]
      11: [snuff]
      16: [cold_spot]
      21: [forty_winks]
      23: [dawn_chorus]
      25: [wisp_of_smoke]
      28: [chilblains]
      30: [creaking_stair]
      32: [brainwave]
      35: [cheese_dream]
      39: [count_sheep]
      43: [witching_hour]
      45: [piece_of_mind]
      47: [own_petard]
      49: [wool_gathering]
    evolutions:
      grown: {into: dousemouse, level: 32}
    sprite: art/creatures/snuffmouse.png
  dousemouse:
    name: Dousemouse
    description: It has not woken since it was small. It is dreaming all this, and thinks you are one of the nicer parts. It would wake for spring.
    types: [spirit, mind]
    stats: {hp: 112, attack: 50, defense: 78, sp_attack: 98, sp_defense: 98, speed: 52}
    ability: sleepwalker
    abilities: {rise_and_shine: 1}
    catch_rate: 60
    base_exp: 176
    learnset:
      1: [goosebumps, bunt]
      6: [bedtime_story]
      11: [snuff]
      16: [cold_spot]
      21: [forty_winks]
      23: [dawn_chorus]
      25: [wisp_of_smoke]
      28: [chilblains]
      30: [creaking_stair]
      32: [brainwave]
      35: [cheese_dream]
      39: [count_sheep]
      43: [witching_hour]
      45: [piece_of_mind]
      47: [own_petard]
      49: [wool_gathering]
      53: [up_the_wooden_hill]
    sprite: art/creatures/dousemouse.png
  phialder:
    name: Phialder
    description: It should be shaken well before use, but not by you.
    types: [venom]
    stats: {hp: 50, attack: 64, defense: 50, sp_attack: 52, sp_defense: 50, speed: 58}
    ability: bitter_pill
    abilities: {long_sight: 1}
    catch_rate: 160
    base_exp: 77
    learnset:
      1: [nettle_rash, bunt]
      6: [shake_well]
      11: [uncork]
      16: [bad_apple]
      21: [sow_nettles]
      25: [three_times_daily]
      30: [adders_tongue]
      35: [kill_or_cure]
      39: [side_effects]
      44: [blackthorn]
      47: [rotten_luck]
      49: [gardeners_boot]
    evolutions:
      grown: {into: apothecobra, level: 33}
    sprite: art/creatures/phialder.png
  apothecobra:
    name: Apothecobra
    description: One spoonful cures and two do not. It watches your face to see whether you were counting.
    types: [venom]
    stats: {hp: 88, attack: 116, defense: 80, sp_attack: 56, sp_defense: 84, speed: 96}
    ability: own_medicine
    abilities: {long_sight: 1}
    catch_rate: 60
    base_exp: 187
    learnset:
      1: [nettle_rash, bunt]
      6: [shake_well]
      11: [uncork]
      16: [bad_apple]
      21: [sow_nettles]
      25: [three_times_daily]
      30: [adders_tongue]
      35: [kill_or_cure]
      39: [side_effects]
      44: [blackthorn]
      47: [rotten_luck]
      49: [gardeners_boot]
      53: [spoonful]
    sprite: art/creatures/apothecobra.png
