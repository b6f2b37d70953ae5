creatures:
  thimbit:
    name: Thimbit
    description: It wears a thimble to war, and goes to war over crumbs.
    types: [normal]
    stats: {hp: 38, attack: 48, defense: 42, sp_attack: 26, sp_defense: 34, speed: 62}
    ability: pluck
    abilities: {tight_grip: 1}
    catch_rate: 230
    base_exp: 50
    learnset:
      1: [bunt, long_stare]
      5: [scurry]
      10: [needle_jab]
      13: [crumb_raid]
      15: [rough_and_tumble]
      19: [running_stitch]
      23: [button_shield]
      27: [barge_past]
      29: [frying_pan]
      31: [scrumping]
      33: [stitch_in_time]
      37: [solemn_oath]
      41: [morris_step]
      43: [full_pelt]
      45: [kitchen_sink]
      49: [eye_of_the_needle]
    evolutions:
      grown: {into: bobbineer, level: 18}
    sprite: art/creatures/thimbit.png
  bobbineer:
    name: Bobbineer
    description: Sworn to defend the sewing basket. It pays out thread on every quest, so as to be home for supper.
    types: [normal, metal]
    stats: {hp: 84, attack: 124, defense: 92, sp_attack: 30, sp_defense: 84, speed: 106}
    ability: pluck
    abilities: {tight_grip: 1}
    catch_rate: 60
    base_exp: 187
    learnset:
      1: [bunt, long_stare]
      5: [scurry]
      10: [needle_jab]
      13: [crumb_raid]
      15: [rough_and_tumble]
      19: [running_stitch]
      23: [button_shield]
      27: [barge_past]
      29: [frying_pan]
      31: [scrumping]
      33: [stitch_in_time]
      37: [solemn_oath]
      41: [morris_step]
      43: [full_pelt]
      45: [kitchen_sink]
      49: [eye_of_the_needle]
      54: [tilt]
    sprite: art/creatures/bobbineer.png
  wickwing:
    name: Wickwing
    description: Tired of chasing candles, it became one. Other moths will not leave it alone. Summer is its busy time.
    types: [bug]
    stats: {hp: 40, attack: 30, defense: 34, sp_attack: 50, sp_defense: 46, speed: 54}
    ability: hot_wax
    abilities: {busy_season: 1}
    catch_rate: 210
    base_exp: 54
    learnset:
      1: [wing_dust]
      4: [fluff_up]
      8: [cinder_spit]
      12: [mothball]
      15: [midges]
      17: [wasp_in_the_jam]
      20: [drip_wax]
      24: [drawn_to_the_flame]
      27: [drone_on]
      29: [oven_door]
      33: [holes_in_everything]
      37: [trim_the_wick]
      42: [swarm_in_may]
      44: [bonfire_night]
      49: [both_ends]
    evolutions:
      grown: {into: taperial, level: 20}
    sprite: art/creatures/wickwing.png
  taperial:
    name: Taperial
    description: It holds court on summer nights. The audience ends when it has burned down an inch.
    types: [bug, fire]
    stats: {hp: 72, attack: 48, defense: 64, sp_attack: 112, sp_defense: 88, speed: 102}
    ability: hot_wax
    abilities: {busy_season: 1}
    catch_rate: 60
    base_exp: 175
    learnset:
      1: [wing_dust]
      4: [fluff_up]
      8: [cinder_spit]
      12: [mothball]
      15: [midges]
      17: [wasp_in_the_jam]
      20: [drip_wax]
      24: [drawn_to_the_flame]
      27: [drone_on]
      29: [oven_door]
      33: [holes_in_everything]
      37: [trim_the_wick]
      42: [swarm_in_may]
      44: [bonfire_night]
      49: [both_ends]
      54: [chandelier]
    sprite: art/creatures/taperial.png
  peglet:
    name: Peglet
    description: Hatches on washing lines and holds on. Many have seen the world from the back of a shirt. Autumn gales suit it.
    types: [wind]
    stats: {hp: 42, attack: 54, defense: 38, sp_attack: 38, sp_defense: 38, speed: 70}
    ability: tight_grip
    abilities: {equinox_gale: 1}
    catch_rate: 210
    base_exp: 58
    learnset:
      1: [flap, bunt]
      5: [pinch]
      8: [hard_stare]
      11: [peg_out]
      13: [kick_up_leaves]
      16: [airing]
      18: [swoop]
      23: [towel_flick]
      25: [second_wind]
      27: [barge_past]
      29: [crosswind]
      34: [fill_the_sheets]
      40: [washday]
      42: [full_pelt]
      44: [stoop]
      45: [hospital_corners]
      48: [crack_of_dawn]
    evolutions:
      grown: {into: linnen, level: 14}
    sprite: art/creatures/peglet.png
  linnen:
    name: Linnen
    description: It folds its wings in thirds before it sleeps, and thinks less of birds that don't. It loves an autumn gale.
    types: [wind, normal]
    stats: {hp: 62, attack: 78, defense: 56, sp_attack: 54, sp_defense: 58, speed: 92}
    ability: tight_grip
    abilities: {equinox_gale: 1}
    catch_rate: 100
    base_exp: 133
    learnset:
      1: [flap, bunt]
      5: [pinch]
      8: [hard_stare]
      11: [peg_out]
      13: [kick_up_leaves]
      16: [airing]
      18: [swoop]
      23: [towel_flick]
      25: [second_wind]
      27: [barge_past]
      29: [crosswind]
      34: [fill_the_sheets]
      40: [washday]
      42: [full_pelt]
      44: [stoop]
      45: [hospital_corners]
      48: [crack_of_dawn]
    evolutions:
      grown: {into: billowhawk, level: 32}
    sprite: art/creatures/linnen.png
  billowhawk:
    name: Billowhawk
    description: When one circles overhead, people hang out their washing. It has never been wrong about the rain. Autumn fills it out.
    types: [wind, normal]
    stats: {hp: 84, attack: 106, defense: 72, sp_attack: 62, sp_defense: 72, speed: 110}
    ability: good_drying_day
    abilities: {equinox_gale: 1}
    catch_rate: 40
    base_exp: 223
    learnset:
      1: [flap, bunt]
      5: [pinch]
      8: [hard_stare]
      11: [peg_out]
      13: [kick_up_leaves]
      16: [airing]
      18: [swoop]
      23: [towel_flick]
      25: [second_wind]
      27: [barge_past]
      29: [crosswind]
      34: [fill_the_sheets]
      40: [washday]
      42: [full_pelt]
      44: [stoop]
      45: [hospital_corners]
      48: [crack_of_dawn]
      53: [three_sheets]
    sprite: art/creatures/billowhawk.png
  pinhog:
    name: Pinhog
    description: Every pin that was ever dropped is in one of these. It would rather you didn't ask for yours back. It sleeps winter off.
    types: [normal]
    stats: {hp: 56, attack: 56, defense: 62, sp_attack: 34, sp_defense: 46, speed: 36}
    ability: all_pins
    abilities: {hibernator: 1}
    catch_rate: 210
    base_exp: 60
    learnset:
      1: [bunt, long_stare]
      7: [curl_tight]
      9: [pinprick]
      14: [rough_and_tumble]
      17: [mind_your_own]
      19: [spill_the_tin]
      24: [hatpin]
      27: [barge_past]
      28: [turn_in]
      30: [adders_tongue]
      34: [patch_up]
      39: [sit_on_it]
      42: [full_pelt]
      44: [blackthorn]
      47: [gardeners_boot]
      49: [last_orders]
    evolutions:
      grown: {into: quilthog, level: 22}
    sprite: art/creatures/pinhog.png
  quilthog:
    name: Quilthog
    description: It adds a patch for each house that fed it. The old ones look wonderfully soft, which is a mistake people make once. It mends in winter.
    types: [normal, venom]
    stats: {hp: 108, attack: 108, defense: 100, sp_attack: 42, sp_defense: 90, speed: 58}
    ability: all_pins
    abilities: {hibernator: 1}
    catch_rate: 60
    base_exp: 182
    learnset:
      1: [bunt, long_stare]
      7: [curl_tight]
      9: [pinprick]
      14: [rough_and_tumble]
      17: [mind_your_own]
      19: [spill_the_tin]
      24: [hatpin]
      27: [barge_past]
      28: [turn_in]
      30: [adders_tongue]
      34: [patch_up]
      39: [sit_on_it]
      42: [full_pelt]
      44: [blackthorn]
      47: [gardeners_boot]
      49: [last_orders]
      53: [crazy_quilt]
    sprite: art/creatures/quilthog.png
  puffleret:
    name: Puffleret
    description: It comes up in the middle of the best lawns. Shoo it away and there are three by Tuesday. In spring, by Monday.
    types: [grass]
    stats: {hp: 44, attack: 40, defense: 40, sp_attack: 56, sp_defense: 46, speed: 66}
    ability: sun_trap
    abilities: {mad_as_march: 1}
    catch_rate: 210
    base_exp: 60
    learnset:
      1: [leaf_flick, bunt]
      4: [long_wet_grass]
      9: [lawn_hop]
      13: [self_seed]
      15: [first_shoots]
      18: [hay_fever]
      23: [blow_away]
      28: [green_shoots]
      30: [squall]
      35: [march_madness]
      40: [pepper_pot]
      43: [gone_to_seed]
      45: [gale_warning]
      46: [taproot]
      47: [dewfall]
      49: [sleep_on_it]
    evolutions:
      stone: {into: dandelhare, item: moss_stone}
    sprite: art/creatures/puffleret.png
  dandelhare:
    name: Dandelhare
    description: Children tell the time by blowing on its ruff. It is always much later than they thought. In spring it goes quite mad.
    types: [grass, wind]
    stats: {hp: 82, attack: 54, defense: 70, sp_attack: 110, sp_defense: 78, speed: 118}
    ability: seed_head
    abilities: {mad_as_march: 1}
    catch_rate: 60
    base_exp: 181
    learnset:
      1: [leaf_flick, bunt]
      4: [long_wet_grass]
      9: [lawn_hop]
      13: [self_seed]
      15: [first_shoots]
      18: [hay_fever]
      23: [blow_away]
      28: [green_shoots]
      30: [squall]
      35: [march_madness]
      40: [pepper_pot]
      43: [gone_to_seed]
      45: [gale_warning]
      46: [taproot]
      47: [dewfall]
      49: [sleep_on_it]
      53: [whats_the_time]
    sprite: art/creatures/dandelhare.png
