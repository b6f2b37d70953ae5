creatures:
  primrouse:
    name: Primrouse
    description: Spring. It waters each field as it leaps it, and has been waiting three years with a full can.
    types: [grass, mind]
    stats: {hp: 96, attack: 74, defense: 86, sp_attack: 112, sp_defense: 98, speed: 114}
    ability: april_showers
    catch_rate: 20
    base_exp: 290
    learnset:
      1: [leaf_flick, inkling]
      9: [snowdrop]
      15: [second_thoughts]
      17: [hay_fever]
      20: [four_leaves]
      25: [watering_can]
      28: [green_shoots]
      30: [brainwave]
      35: [sap_rising]
      40: [first_cuckoo]
      43: [gone_to_seed]
      45: [piece_of_mind]
      49: [may_blossom]
      52: [open_the_windows]
      54: [begin_again]
    sprite: art/creatures/primrouse.png
  dialion:
    name: Dialion
    description: Summer. It counts only the sunny hours, and has now counted more than it ever wanted to.
    types: [fire, mind]
    stats: {hp: 98, attack: 100, defense: 88, sp_attack: 114, sp_defense: 86, speed: 86}
    ability: high_noon
    catch_rate: 20
    base_exp: 290
    learnset:
      1: [cinder_spit, inkling]
      9: [heat_haze]
      15: [second_thoughts]
      18: [toasting_fork]
      20: [gnomon]
      25: [dog_days]
      28: [oven_door]
      30: [brainwave]
      35: [long_shadow]
      40: [sunny_hours]
      43: [bonfire_night]
      45: [piece_of_mind]
      49: [longest_day]
      52: [flaming_june]
      54: [dry_spell]
    sprite: art/creatures/dialion.png
  sheafowl:
    name: Sheafowl
    description: Autumn. It gathers in whatever is ready, and is gentler about it than people expect.
    types: [earth, wind]
    stats: {hp: 100, attack: 108, defense: 88, sp_attack: 92, sp_defense: 86, speed: 98}
    ability: season_of_mists
    catch_rate: 20
    base_exp: 290
    learnset:
      1: [clod, flap]
      8: [glean]
      13: [molehill]
      15: [swoop]
      20: [windfall]
      25: [winnow]
      29: [crosswind]
      31: [furrow]
      35: [thresh]
      40: [leaf_fall]
      42: [subsidence]
      44: [stoop]
      49: [harvest_home]
      52: [nights_draw_in]
      54: [sickle_moon]
    sprite: art/creatures/sheafowl.png
  hoarhound:
    name: Hoarhound
    description: >-
      Winter. It comes to every door in the end, and lies down outside, and keeps the seeds safe until morning.
    types: [ice, spirit]
    stats: {hp: 96, attack: 108, defense: 88, sp_attack: 96, sp_defense: 90, speed: 102}
    ability: first_flurry
    catch_rate: 20
    base_exp: 290
    learnset:
      1: [cold_nose, goosebumps]
      9: [fern_frost]
      15: [snowball]
      20: [at_the_door]
      22: [bump_in_the_night]
      25: [bitter_bite]
      30: [thin_ice]
      35: [shortest_day]
      38: [lie_fallow]
      40: [flying_crockery]
      44: [roof_slide]
      49: [dead_of_winter]
      52: [first_frost]
      54: [long_night]
    sprite: art/creatures/hoarhound.png
  carillion:
    name: Carillion
    description: >-
      The year itself, with its tail in its mouth. Each bell is a day, and it would not part with the sad ones.
    types: [metal, spirit]
    stats: {hp: 104, attack: 82, defense: 102, sp_attack: 112, sp_defense: 102, speed: 88}
    ability: turning_year
    catch_rate: 15
    base_exp: 290
    learnset:
      1: [clank, goosebumps]
      9: [handbells]
      15: [cold_spot]
      18: [tuning_fork]
      20: [ring_the_changes]
      25: [curfew]
      30: [creaking_stair]
      33: [dinner_gong]
      35: [passing_bell]
      40: [full_peal]
      44: [witching_hour]
      46: [brass_band]
      49: [ring_out_the_old]
      54: [ring_in_the_new]
    sprite: art/creatures/carillion.png
