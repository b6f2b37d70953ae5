creatures:
  besomkit:
    name: Besomkit
    description: It sweeps away its own tracks, then can't find the way home. It lives for autumn leaves.
    types: [grass]
    stats: {hp: 46, attack: 58, defense: 42, sp_attack: 50, sp_defense: 44, speed: 64}
    ability: clean_sweep
    abilities: {leaf_pile: 1}
    catch_rate: 180
    base_exp: 69
    learnset:
      1: [leaf_flick, bunt]
      6: [under_the_rug]
      11: [brush_off]
      16: [hay_fever]
      21: [leaf_swirl]
      26: [hedge_magic]
      30: [creaking_stair]
      32: [green_shoots]
      35: [ill_wish]
      39: [over_the_moon]
      41: [pepper_pot]
      43: [gone_to_seed]
      45: [witching_hour]
      48: [old_wives_tale]
    evolutions:
      grown: {into: vixweep, level: 26}
    sprite: art/creatures/besomkit.png
  vixweep:
    name: Vixweep
    description: Seen crossing the moon on windy nights. She says it was a jump. It is mostly in autumn.
    types: [grass, spirit]
    stats: {hp: 76, attack: 66, defense: 68, sp_attack: 112, sp_defense: 78, speed: 106}
    ability: clean_sweep
    abilities: {leaf_pile: 1}
    catch_rate: 60
    base_exp: 182
    learnset:
      1: [leaf_flick, bunt]
      6: [under_the_rug]
      11: [brush_off]
      16: [hay_fever]
      21: [leaf_swirl]
      26: [hedge_magic]
      30: [creaking_stair]
      32: [green_shoots]
      35: [ill_wish]
      39: [over_the_moon]
      41: [pepper_pot]
      43: [gone_to_seed]
      45: [witching_hour]
      48: [old_wives_tale]
      53: [new_broom]
    sprite: art/creatures/vixweep.png
  tuffoad:
    name: Tuffoad
    description: Sits by tired walkers, at just the right height. Do not put your feet up. It comes up in autumn.
    types: [venom]
    stats: {hp: 70, attack: 48, defense: 56, sp_attack: 52, sp_defense: 54, speed: 28}
    ability: horsehair
    abilities: {leaf_pile: 1}
    catch_rate: 180
    base_exp: 70
    learnset:
      1: [nettle_rash, nip]
      5: [feet_up]
      9: [hard_stare]
      11: [tassel_lash]
      17: [frog_in_the_throat]
      19: [bad_apple]
      21: [musty_puff]
      25: [loose_spring]
      28: [furrow]
      30: [adders_tongue]
      32: [pea_souper]
      34: [sink_in]
      39: [down_the_back]
      42: [blackthorn]
      44: [subsidence]
      48: [dry_stone_wall]
    evolutions:
      grown: {into: chesterfoad, level: 28}
    sprite: art/creatures/tuffoad.png
  chesterfoad:
    name: Chesterfoad
    description: It has had the same spot by the same stump for forty years. Those who sink into it find it very hard to leave. Autumn restuffs it.
    types: [venom, earth]
    stats: {hp: 118, attack: 104, defense: 94, sp_attack: 66, sp_defense: 84, speed: 40}
    ability: horsehair
    abilities: {leaf_pile: 1}
    catch_rate: 60
    base_exp: 176
    learnset:
      1: [nettle_rash, nip]
      5: [feet_up]
      9: [hard_stare]
      11: [tassel_lash]
      17: [frog_in_the_throat]
      19: [bad_apple]
      21: [musty_puff]
      25: [loose_spring]
      28: [furrow]
      30: [adders_tongue]
      32: [pea_souper]
      34: [sink_in]
      39: [down_the_back]
      42: [blackthorn]
      44: [subsidence]
      48: [dry_stone_wall]
      53: [three_piece_suite]
    sprite: art/creatures/chesterfoad.png
  knobfawn:
    name: Knobfawn
    description: It stands quite still in the bracken, hoping to be mistaken for a hallway. In spring it fidgets.
    types: [mind]
    stats: {hp: 50, attack: 40, defense: 44, sp_attack: 62, sp_defense: 56, speed: 56}
    ability: good_manners
    abilities: {mad_as_march: 1}
    catch_rate: 180
    base_exp: 70
    learnset:
      1: [inkling, bunt]
      5: [wipe_your_feet]
      7: [lend_a_hand]
      10: [doff]
      14: [natter]
      16: [second_thoughts]
      18: [dawn_chorus]
      21: [thinking_cap]
      25: [wrong_coat]
      30: [brainwave]
      34: [old_hat]
      38: [hullabaloo]
      40: [out_of_a_hat]
      45: [piece_of_mind]
      47: [own_petard]
      49: [pass_the_parcel]
    evolutions:
      grown: {into: hatstag, level: 30}
    sprite: art/creatures/knobfawn.png
  hatstag:
    name: Hatstag
    description: >-
      It thinks the thoughts of whoever left each hat. In spring it sheds the lot, and is briefly very happy.
    types: [mind, normal]
    stats: {hp: 92, attack: 40, defense: 82, sp_attack: 118, sp_defense: 92, speed: 96}
    ability: many_hats
    abilities: {mad_as_march: 1}
    catch_rate: 60
    base_exp: 186
    learnset:
      1: [inkling, bunt]
      5: [wipe_your_feet]
      7: [lend_a_hand]
      10: [doff]
      14: [natter]
      16: [second_thoughts]
      18: [dawn_chorus]
      21: [thinking_cap]
      25: [wrong_coat]
      30: [brainwave]
      34: [old_hat]
      38: [hullabaloo]
      40: [out_of_a_hat]
      45: [piece_of_mind]
      47: [own_petard]
      49: [pass_the_parcel]
      53: [hat_trick]
    sprite: art/creatures/hatstag.png
  purlspin:
    name: Purlspin
    description: Its webs catch nothing, but the flies go away warm. It is ready for winter.
    types: [bug]
    stats: {hp: 48, attack: 54, defense: 50, sp_attack: 42, sp_defense: 50, speed: 56}
    ability: loose_ends
    abilities: {winter_woollens: 1}
    catch_rate: 180
    base_exp: 68
    learnset:
      1: [nibble, bunt]
      5: [cast_on]
      10: [knit_one]
      15: [earwig]
      20: [itchy_wool]
      24: [dropped_stitch]
      26: [roll_up_sleeves]
      28: [spinning_jenny]
      30: [adders_tongue]
      32: [woodworm]
      34: [unravel]
      39: [pull_the_wool]
      42: [deathwatch]
      44: [blackthorn]
      47: [rotten_luck]
      49: [wool_gathering]
    evolutions:
      grown: {into: cardigantula, level: 24}
    sprite: art/creatures/purlspin.png
  cardigantula:
    name: Cardigantula
    description: It looks you up and down for a long moment. It is only guessing your size. You will want it by winter.
    types: [bug, venom]
    stats: {hp: 92, attack: 114, defense: 86, sp_attack: 48, sp_defense: 88, speed: 84}
    ability: loose_ends
    abilities: {winter_woollens: 1}
    catch_rate: 60
    base_exp: 184
    learnset:
      1: [nibble, bunt]
      5: [cast_on]
      10: [knit_one]
      15: [earwig]
      20: [itchy_wool]
      24: [dropped_stitch]
      26: [roll_up_sleeves]
      28: [spinning_jenny]
      30: [adders_tongue]
      32: [woodworm]
      34: [unravel]
      39: [pull_the_wool]
      42: [deathwatch]
      44: [blackthorn]
      47: [rotten_luck]
      49: [wool_gathering]
      53: [cable_knit]
    sprite: art/creatures/cardigantula.png
  crackerel:
    name: Crackerel
    description: It can open any nut in the wood, and has no idea where it put them. It all comes back in autumn.
    types: [brawl]
    stats: {hp: 48, attack: 72, defense: 48, sp_attack: 30, sp_defense: 40, speed: 62}
    ability: nutcracker
    abilities: {nut_hoard: 1}
    catch_rate: 180
    base_exp: 68
    learnset:
      1: [cuff, nip]
      5: [squirrel_away]
      10: [shell_out]
      13: [bring_it_in]
      15: [shin_kick]
      20: [tough_nut]
      24: [quick_march]
      29: [bramble_drag]
      31: [hedge_your_bets]
      32: [maypole, fisticuffs]
      34: [walnut_wallop]
      39: [change_the_guard]
      41: [on_the_chin]
      43: [haymaker]
      45: [timber]
      48: [gardeners_boot]
    evolutions:
      grown: {into: nutbuster, level: 27}
    sprite: art/creatures/crackerel.png
  nutbuster:
    name: Nutbuster
    description: It mounts guard over one walnut tree, and is relieved at noon by itself. In autumn it doubles the guard.
    types: [brawl, grass]
    stats: {hp: 90, attack: 124, defense: 88, sp_attack: 34, sp_defense: 80, speed: 104}
    ability: nutcracker
    abilities: {nut_hoard: 1}
    catch_rate: 60
    base_exp: 186
    learnset:
      1: [cuff, nip]
      5: [squirrel_away]
      10: [shell_out]
      13: [bring_it_in]
      15: [shin_kick]
      20: [tough_nut]
      24: [quick_march]
      29: [bramble_drag]
      31: [hedge_your_bets]
      32: [maypole, fisticuffs]
      34: [walnut_wallop]
      39: [change_the_guard]
      41: [on_the_chin]
      43: [haymaker]
      45: [timber]
      48: [gardeners_boot]
      53: [in_a_nutshell]
    sprite: art/creatures/nutbuster.png
