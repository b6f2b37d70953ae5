creatures:
  coalouse:
    name: Coalouse
    description: It scuttles. Miners have heard the joke, thank you.
    types: [rock, bug]
    stats: {hp: 56, attack: 68, defense: 80, sp_attack: 30, sp_defense: 48, speed: 38}
    ability: roll_up
    abilities: {hard_case: 1}
    catch_rate: 140
    base_exp: 80
    learnset:
      1: [skimming_stone, nibble]
      6: [scuttle]
      10: [nutty_slack]
      12: [mind_your_own]
      14: [earwig]
      16: [cobble]
      21: [tip_the_load]
      25: [couple_up]
      28: [spinning_jenny]
      30: [millstone]
      32: [woodworm]
      35: [shunt]
      40: [hundred_boots]
      43: [deathwatch]
      45: [quarry_blast]
      48: [dry_stone_wall]
    evolutions:
      grown: {into: bunkerpede, level: 35}
    sprite: art/creatures/coalouse.png
  bunkerpede:
    name: Bunkerpede
    description: It takes four minutes to pass. The last truck is often still asleep when the first has started work.
    types: [rock, bug]
    stats: {hp: 92, attack: 110, defense: 104, sp_attack: 48, sp_defense: 72, speed: 60}
    ability: full_load
    abilities: {hard_case: 1}
    catch_rate: 60
    base_exp: 179
    learnset:
      1: [skimming_stone, nibble]
      6: [scuttle]
      10: [nutty_slack]
      12: [mind_your_own]
      14: [earwig]
      16: [cobble]
      21: [tip_the_load]
      25: [couple_up]
      28: [spinning_jenny]
      30: [millstone]
      32: [woodworm]
      35: [shunt]
      40: [hundred_boots]
      43: [deathwatch]
      45: [quarry_blast]
      48: [dry_stone_wall]
      53: [runaway_train]
    sprite: art/creatures/bunkerpede.png
  cagenary:
    name: Cagenary
    description: >-
      The door has been open for years. It stayed for the armour, and because somebody has to look after the miners.
    types: [electric, metal]
    stats: {hp: 70, attack: 56, defense: 94, sp_attack: 100, sp_defense: 80, speed: 92}
    ability: early_warning
    abilities: {lamplighter: 1}
    catch_rate: 90
    base_exp: 164
    learnset:
      1: [fizzle, clank]
      6: [all_clear]
      8: [twopennorth]
      11: [pit_lamp]
      16: [pins_and_needles]
      19: [tuning_fork]
      21: [rattle_the_bars]
      23: [flint_sparks]
      25: [shut_the_door]
      30: [sheet_lightning]
      33: [dinner_gong]
      35: [raise_the_alarm]
      40: [firedamp]
      45: [bolt_from_the_blue]
      47: [brass_band]
      52: [sing_out]
    sprite: art/creatures/cagenary.png
  anvilet:
    name: Anvilet
    description: To a young one, everything looks like a nail.
    types: [metal]
    stats: {hp: 62, attack: 76, defense: 76, sp_attack: 28, sp_defense: 44, speed: 42}
    ability: hammer_and_tongs
    abilities: {level_yoke: 1}
    catch_rate: 140
    base_exp: 82
    learnset:
      1: [clank, nip]
      6: [tap_tap]
      9: [hard_stare]
      12: [temper]
      17: [rivet]
      21: [nail_on_the_head]
      25: [while_its_hot]
      28: [roll_up_sleeves]
      31: [frying_pan]
      36: [beat_flat]
      41: [dead_weight]
      43: [haymaker]
      45: [kitchen_sink]
      48: [butt_in]
    evolutions:
      grown: {into: rhinanvil, level: 37}
    sprite: art/creatures/anvilet.png
  rhinanvil:
    name: Rhinanvil
    description: Smiths work on its head while it dozes. It says that this helps it think.
    types: [metal, brawl]
    stats: {hp: 98, attack: 120, defense: 112, sp_attack: 40, sp_defense: 68, speed: 52}
    ability: hammer_and_tongs
    abilities: {level_yoke: 1}
    catch_rate: 60
    base_exp: 176
    learnset:
      1: [clank, nip]
      6: [tap_tap]
      9: [hard_stare]
      12: [temper]
      17: [rivet]
      21: [nail_on_the_head]
      25: [while_its_hot]
      28: [roll_up_sleeves]
      31: [frying_pan]
      36: [beat_flat]
      41: [dead_weight]
      43: [haymaker]
      45: [kitchen_sink]
      48: [butt_in]
      53: [drop_forge]
    sprite: art/creatures/rhinanvil.png
