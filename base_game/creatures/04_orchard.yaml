creatures:
  dibbee:
    name: Dibbee
    description: It must keep turning as it flies, or it drips. A dizzy one can be followed home by the ants. It is run off its wings in summer.
    types: [bug]
    stats: {hp: 46, attack: 42, defense: 42, sp_attack: 58, sp_defense: 48, speed: 54}
    ability: sweet_tooth
    abilities: {busy_season: 1}
    catch_rate: 190
    base_exp: 64
    learnset:
      1: [wing_dust, bunt]
      5: [waggle]
      9: [drizzle_honey]
      14: [midges]
      17: [wasp_in_the_jam]
      19: [sticky_end]
      24: [beeline]
      28: [squall]
      30: [drone_on]
      32: [butter_up]
      34: [tell_the_bees]
      38: [not_amused]
      43: [swarm_in_may]
      45: [gale_warning]
      48: [dewfall]
    evolutions:
      grown: {into: skepress, level: 21}
    sprite: art/creatures/dibbee.png
  skepress:
    name: Skepress
    description: She must be told of every birth, death and wedding in the village. She generally knows already. In summer she is too busy to say so.
    types: [bug, wind]
    stats: {hp: 96, attack: 50, defense: 86, sp_attack: 108, sp_defense: 94, speed: 72}
    ability: royal_jelly
    abilities: {busy_season: 1}
    catch_rate: 60
    base_exp: 182
    learnset:
      1: [wing_dust, bunt]
      5: [waggle]
      9: [drizzle_honey]
      14: [midges]
      17: [wasp_in_the_jam]
      19: [sticky_end]
      24: [beeline]
      28: [squall]
      30: [drone_on]
      32: [butter_up]
      34: [tell_the_bees]
      38: [not_amused]
      43: [swarm_in_may]
      45: [gale_warning]
      48: [dewfall]
      53: [whole_hive]
    sprite: art/creatures/skepress.png
  ladybutton:
    name: Ladybutton
    description: It spends cold nights on coats, pretending. If yours has one too many, walk gently. It does up tight for winter.
    types: [bug]
    stats: {hp: 46, attack: 56, defense: 62, sp_attack: 36, sp_defense: 54, speed: 42}
    ability: buttoned_up
    abilities: {winter_woollens: 1}
    catch_rate: 190
    base_exp: 65
    learnset:
      1: [nibble, bunt]
      5: [do_up]
      9: [tiddlywink]
      12: [mind_your_own]
      15: [earwig]
      17: [icy_step]
      19: [fly_away_home]
      24: [buttonhole]
      29: [frying_pan]
      31: [family_likeness]
      32: [woodworm]
      34: [clasp]
      38: [paste_jewels]
      41: [morris_step]
      43: [deathwatch]
      45: [kitchen_sink]
      48: [tin_hat]
    evolutions:
      stone: {into: broochbug, item: bell_stone}
    sprite: art/creatures/ladybutton.png
  broochbug:
    name: Broochbug
    description: Handed down from aunt to aunt. It fights for the honour of sitting on the best lapel. A winter coat, for choice.
    types: [bug, metal]
    stats: {hp: 78, attack: 114, defense: 106, sp_attack: 46, sp_defense: 84, speed: 78}
    ability: heirloom
    abilities: {winter_woollens: 1}
    catch_rate: 60
    base_exp: 177
    learnset:
      1: [nibble, bunt]
      5: [do_up]
      9: [tiddlywink]
      12: [mind_your_own]
      15: [earwig]
      17: [icy_step]
      19: [fly_away_home]
      24: [buttonhole]
      29: [frying_pan]
      31: [family_likeness]
      32: [woodworm]
      34: [clasp]
      38: [paste_jewels]
      41: [morris_step]
      43: [deathwatch]
      45: [kitchen_sink]
      48: [tin_hat]
      53: [sunday_best]
    sprite: art/creatures/broochbug.png
  churnling:
    name: Churnling
    description: The more it frisks, the thicker it gets. By evening it can hardly be got through the gate.
    types: [normal]
    stats: {hp: 76, attack: 60, defense: 52, sp_attack: 32, sp_defense: 50, speed: 36}
    ability: buttered
    abilities: {sweet_tooth: 1}
    catch_rate: 190
    base_exp: 67
    learnset:
      1: [nip, long_stare]
      5: [cud]
      10: [frisk_about]
      12: [rough_and_tumble]
      14: [lend_a_hand]
      19: [churn]
      24: [butterfingers]
      26: [barge_past]
      29: [fisticuffs]
      31: [butter_up]
      33: [roll_up_sleeves]
      39: [kick_the_bucket, spilt_milk, full_pelt]
      44: [haymaker]
      48: [cold_shoulder]
    evolutions:
      grown: {into: dairox, level: 27}
    sprite: art/creatures/churnling.png
  dairox:
    name: Dairox
    description: It has never spilled a drop, and so has never seen what there is to cry about.
    types: [normal, brawl]
    stats: {hp: 122, attack: 122, defense: 90, sp_attack: 30, sp_defense: 88, speed: 68}
    ability: level_yoke
    abilities: {sweet_tooth: 1}
    catch_rate: 60
    base_exp: 185
    learnset:
      1: [nip, long_stare]
      5: [cud]
      10: [frisk_about]
      12: [rough_and_tumble]
      14: [lend_a_hand]
      19: [churn]
      24: [butterfingers]
      26: [barge_past]
      29: [fisticuffs]
      31: [butter_up]
      33: [roll_up_sleeves]
      39: [kick_the_bucket, spilt_milk, full_pelt]
      44: [haymaker]
      48: [cold_shoulder]
      53: [cows_come_home]
    sprite: art/creatures/dairox.png
  strawk:
    name: Strawk
    description: A crow that studied the scarecrow too closely. It is very good at the job, and misses its friends. Autumn is its big moment.
    types: [grass, spirit]
    stats: {hp: 86, attack: 114, defense: 80, sp_attack: 52, sp_defense: 84, speed: 88}
    ability: scarecrow
    abilities: {equinox_gale: 1}
    catch_rate: 90
    base_exp: 168
    learnset:
      1: [twig_snap, goosebumps]
      5: [stand_very_still]
      10: [short_straw]
      13: [bring_it_in]
      15: [conker]
      18: [apple_pie_bed]
      22: [bump_in_the_night]
      24: [restuff]
      25: [caw_blimey]
      27: [roll_up_sleeves]
      29: [bramble_drag]
      31: [hedge_your_bets]
      35: [turnip_grin]
      40: [flying_crockery]
      44: [timber]
      49: [as_the_crow_flies]
      54: [last_straw]
    sprite: art/creatures/strawk.png
