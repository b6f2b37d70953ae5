creatures:
  vestick:
    name: Vestick
    description: It hides among twigs perfectly, until it scratches an itch. Summer makes it itch.
    types: [fire, bug]
    stats: {hp: 44, attack: 68, defense: 44, sp_attack: 56, sp_defense: 44, speed: 72}
    ability: strike_anywhere
    abilities: {busy_season: 1}
    catch_rate: 130
    base_exp: 84
    learnset:
      1: [singe, nibble]
      6: [play_twig]
      11: [strike_a_light]
      15: [earwig]
      17: [hot_poker]
      21: [splinter]
      25: [short_fuse]
      28: [woodworm]
      30: [over_the_coals]
      35: [catherine_wheel]
      40: [spent_match]
      42: [chimney_fire]
      44: [deathwatch]
      49: [crack_of_dawn]
    evolutions:
      stone: {into: flarestalk, item: kiln_stone}
    sprite: art/creatures/vestick.png
  flarestalk:
    name: Flarestalk
    description: It writes its name on the dark with its forelegs. The start has always faded before it gets to the end. In summer it nearly manages.
    types: [fire, bug]
    stats: {hp: 70, attack: 110, defense: 64, sp_attack: 88, sp_defense: 68, speed: 112}
    ability: strike_anywhere
    abilities: {busy_season: 1}
    catch_rate: 60
    base_exp: 184
    learnset:
      1: [singe, nibble]
      6: [play_twig]
      11: [strike_a_light]
      15: [earwig]
      17: [hot_poker]
      21: [splinter]
      25: [short_fuse]
      28: [woodworm]
      30: [over_the_coals]
      35: [catherine_wheel]
      40: [spent_match]
      42: [chimney_fire]
      44: [deathwatch]
      49: [crack_of_dawn]
      55: [whole_box]
    sprite: art/creatures/flarestalk.png
  pressapin:
    name: Pressapin
    description: It leaves a smooth, warm path across the ash. Nothing upsets it like corduroy.
    types: [fire, metal]
    stats: {hp: 84, attack: 72, defense: 110, sp_attack: 104, sp_defense: 84, speed: 52}
    ability: steam_press
    abilities: {level_yoke: 1}
    catch_rate: 90
    base_exp: 168
    learnset:
      1: [cinder_spit, clank]
      7: [starch]
      12: [spit_and_hiss]
      17: [toasting_fork]
      19: [tuning_fork]
      21: [knife_crease]
      23: [flint_sparks]
      25: [iron_out]
      29: [oven_door]
      33: [dinner_gong]
      35: [scorch_mark]
      40: [head_of_steam]
      44: [bonfire_night]
      47: [last_coal]
      49: [brass_band]
      53: [linen_setting]
    sprite: art/creatures/pressapin.png
  terracko:
    name: Terracko
    description: It basks on windowsills with a geranium on its back. The geranium believes it is in charge. Summer bakes them both.
    types: [earth]
    stats: {hp: 56, attack: 58, defense: 64, sp_attack: 54, sp_defense: 48, speed: 48}
    ability: drainage
    abilities: {sun_baked: 1}
    catch_rate: 130
    base_exp: 84
    learnset:
      1: [mud_pie, bunt]
      6: [bask_on_the_sill]
      11: [crock_shard]
      13: [cold_porridge]
      15: [mind_your_own]
      17: [dust_up]
      20: [drop_the_tail]
      22: [flint_sparks]
      26: [slip_and_slop]
      28: [hot_sand]
      31: [slurry]
      37: [glaze]
      41: [potters_wheel]
      43: [bonfire_night]
      45: [sinkhole]
      48: [chalk_and_cheese]
    evolutions:
      grown: {into: amphoragon, level: 38}
    sprite: art/creatures/terracko.png
  amphoragon:
    name: Amphoragon
    description: The figures round its middle show its own great deeds. Some have not happened yet. Most are set in summer.
    types: [earth, fire]
    stats: {hp: 86, attack: 82, defense: 90, sp_attack: 106, sp_defense: 74, speed: 74}
    ability: twice_fired
    abilities: {sun_baked: 1}
    catch_rate: 60
    base_exp: 184
    learnset:
      1: [mud_pie, bunt]
      6: [bask_on_the_sill]
      11: [crock_shard]
      13: [cold_porridge]
      15: [mind_your_own]
      17: [dust_up]
      20: [drop_the_tail]
      22: [flint_sparks]
      26: [slip_and_slop]
      28: [hot_sand]
      31: [slurry]
      37: [glaze]
      41: [potters_wheel]
      43: [bonfire_night]
      45: [sinkhole]
      48: [chalk_and_cheese]
      53: [ode_on_an_urn]
    sprite: art/creatures/amphoragon.png
