creatures:
  pluglet:
    name: Pluglet
    description: It roots along skirting boards for a socket, and squeals if it is pulled out by the tail.
    types: [electric]
    stats: {hp: 60, attack: 64, defense: 50, sp_attack: 50, sp_defense: 46, speed: 50}
    ability: earthed
    abilities: {pull_cord: 1}
    catch_rate: 150
    base_exp: 78
    learnset:
      1: [carpet_shock, nip]
      6: [plug_in]
      11: [snout_spark]
      16: [live_wire]
      21: [lay_the_rails]
      27: [third_rail]
      29: [scrumping]
      30: [trip_over_the_flex]
      32: [frying_pan]
      35: [three_pin_gore]
      39: [root_about]
      43: [tram_crash]
      45: [kitchen_sink]
      48: [butt_in]
    evolutions:
      grown: {into: amperboar, level: 31}
    sprite: art/creatures/pluglet.png
  amperboar:
    name: Amperboar
    description: Three of them run the Brassbridge trams. When the lights dip, one has found a truffle.
    types: [electric, metal]
    stats: {hp: 94, attack: 112, defense: 90, sp_attack: 66, sp_defense: 68, speed: 70}
    ability: earthed
    abilities: {pull_cord: 1}
    catch_rate: 60
    base_exp: 180
    learnset:
      1: [carpet_shock, nip]
      6: [plug_in]
      11: [snout_spark]
      16: [live_wire]
      21: [lay_the_rails]
      27: [third_rail]
      29: [scrumping]
      30: [trip_over_the_flex]
      32: [frying_pan]
      35: [three_pin_gore]
      39: [root_about]
      43: [tram_crash]
      45: [kitchen_sink]
      48: [butt_in]
      53: [whole_hog]
    sprite: art/creatures/amperboar.png
  pagelet:
    name: Pagelet
    description: It keeps your place, and eats the part you have read.
    types: [mind]
    stats: {hp: 46, attack: 32, defense: 44, sp_attack: 62, sp_defense: 56, speed: 48}
    ability: bookmark
    abilities: {small_print: 1}
    catch_rate: 150
    base_exp: 72
    learnset:
      1: [inkling, bunt]
      6: [dog_ear]
      8: [twopennorth]
      11: [footnote]
      16: [second_thoughts]
      21: [shush]
      25: [swot_up]
      28: [drone_on]
      30: [brainwave]
      35: [spoil_the_ending]
      40: [long_words]
      43: [swarm_in_may]
      45: [piece_of_mind]
      48: [shouting_match]
    evolutions:
      grown: {into: foliworm, level: 22}
    sprite: art/creatures/pagelet.png
  foliworm:
    name: Foliworm
    description: It grows a new volume each year. The middle ones drag a little.
    types: [mind, bug]
    stats: {hp: 68, attack: 46, defense: 76, sp_attack: 88, sp_defense: 82, speed: 46}
    ability: bookmark
    abilities: {small_print: 1}
    catch_rate: 100
    base_exp: 135
    learnset:
      1: [inkling, bunt]
      6: [dog_ear]
      8: [twopennorth]
      11: [footnote]
      16: [second_thoughts]
      21: [shush]
      25: [swot_up]
      28: [drone_on]
      30: [brainwave]
      35: [spoil_the_ending]
      40: [long_words]
      43: [swarm_in_may]
      45: [piece_of_mind]
      48: [shouting_match]
    evolutions:
      grown: {into: lexiwyrm, level: 40}
    sprite: art/creatures/foliworm.png
  lexiwyrm:
    name: Lexiwyrm
    description: >-
      It has a word for everything, and hoards the ones that have gone out of use. It sleeps on a heap of them.
    types: [mind, bug]
    stats: {hp: 92, attack: 58, defense: 84, sp_attack: 120, sp_defense: 96, speed: 70}
    ability: last_word
    abilities: {small_print: 1}
    catch_rate: 40
    base_exp: 229
    learnset:
      1: [inkling, bunt]
      6: [dog_ear]
      8: [twopennorth]
      11: [footnote]
      16: [second_thoughts]
      21: [shush]
      25: [swot_up]
      28: [drone_on]
      30: [brainwave]
      35: [spoil_the_ending]
      40: [long_words]
      43: [swarm_in_may]
      45: [piece_of_mind]
      48: [shouting_match]
      53: [throw_the_book]
    sprite: art/creatures/lexiwyrm.png
  vanechick:
    name: Vanechick
    description: It faces into the wind with great conviction, whichever way that is. A close summer excites it.
    types: [metal, wind]
    stats: {hp: 48, attack: 46, defense: 62, sp_attack: 56, sp_defense: 46, speed: 58}
    ability: weather_eye
    abilities: {close_weather: 1}
    catch_rate: 150
    base_exp: 77
    learnset:
      1: [clank, draught]
      6: [box_the_compass]
      8: [twopennorth]
      10: [fizzle]
      12: [rusty_squeak]
      17: [bluster]
      19: [tuning_fork]
      21: [change_in_the_air]
      26: [whichever_way]
      30: [sheet_lightning]
      32: [squall]
      34: [cockcrow]
      37: [copper_wire]
      39: [verdigris]
      43: [gale_warning]
      45: [bolt_from_the_blue]
      47: [ill_wind]
      49: [rain_stops_play]
      51: [shouting_match]
    evolutions:
      grown: {into: gallivane, level: 33}
    sprite: art/creatures/vanechick.png
  gallivane:
    name: Gallivane
    description: It crows before thunder, and believes that this is what causes it. Lately the evidence is on its side. In summer, daily.
    types: [electric, wind]
    stats: {hp: 72, attack: 72, defense: 74, sp_attack: 102, sp_defense: 68, speed: 98}
    ability: storm_caller
    abilities: {close_weather: 1}
    catch_rate: 60
    base_exp: 175
    learnset:
      1: [clank, draught]
      6: [box_the_compass]
      8: [twopennorth]
      10: [fizzle]
      12: [rusty_squeak]
      17: [bluster]
      19: [tuning_fork]
      21: [change_in_the_air]
      26: [whichever_way]
      30: [sheet_lightning]
      32: [squall]
      34: [cockcrow]
      37: [copper_wire]
      39: [verdigris]
      43: [gale_warning]
      45: [bolt_from_the_blue]
      47: [ill_wind]
      49: [rain_stops_play]
      51: [shouting_match]
      53: [down_the_steeple]
    sprite: art/creatures/gallivane.png
  specsie:
    name: Specsie
    description: It spends most nights hunting for its spectacles. Nobody has the heart to tell it.
    types: [mind]
    stats: {hp: 46, attack: 38, defense: 42, sp_attack: 68, sp_defense: 58, speed: 66}
    ability: long_sight
    abilities: {good_manners: 1}
    catch_rate: 150
    base_exp: 78
    learnset:
      1: [inkling, bunt]
      6: [peer]
      8: [twopennorth]
      11: [double_take]
      16: [second_thoughts]
      21: [rose_tint]
      25: [burning_glass]
      29: [brainwave]
      31: [family_likeness]
      35: [raised_eyebrow]
      39: [see_it_your_way]
      41: [crossed_wires]
      45: [piece_of_mind]
      48: [chalk_and_cheese]
    evolutions:
      grown: {into: monoclemur, level: 32}
    sprite: art/creatures/specsie.png
  monoclemur:
    name: Monoclemur
    description: It examines you at length and says nothing. When truly shocked, it lets the monocle drop.
    types: [mind]
    stats: {hp: 74, attack: 60, defense: 68, sp_attack: 110, sp_defense: 88, speed: 104}
    ability: small_print
    abilities: {good_manners: 1}
    catch_rate: 60
    base_exp: 182
    learnset:
      1: [inkling, bunt]
      6: [peer]
      8: [twopennorth]
      11: [double_take]
      16: [second_thoughts]
      21: [rose_tint]
      25: [burning_glass]
      29: [brainwave]
      31: [family_likeness]
      35: [raised_eyebrow]
      39: [see_it_your_way]
      41: [crossed_wires]
      45: [piece_of_mind]
      48: [chalk_and_cheese]
      53: [withering_look]
    sprite: art/creatures/monoclemur.png
  lintlop:
    name: Lintlop
    description: >-
      They breed under beds. A large one was combed out, and gave up four keys, a tooth and the deeds to a mill.
    types: [normal, venom]
    stats: {hp: 100, attack: 112, defense: 84, sp_attack: 42, sp_defense: 88, speed: 94}
    ability: finders_keepers
    abilities: {well_darned: 1}
    catch_rate: 90
    base_exp: 173
    learnset:
      1: [bunt, nettle_rash]
      6: [gather_dust]
      11: [sneezing_fit]
      14: [rough_and_tumble]
      16: [bad_apple]
      21: [lost_property]
      25: [under_the_bed]
      27: [barge_past]
      29: [adders_tongue]
      31: [family_likeness]
      35: [grubby_paws]
      39: [multiply]
      42: [full_pelt]
      44: [blackthorn]
      47: [gardeners_boot]
      49: [cold_shoulder]
      53: [spring_cleaning]
    sprite: art/creatures/lintlop.png
  tocklet:
    name: Tocklet
    description: It is always eleven minutes slow, and finds that most things wait. Winter does.
    types: [metal]
    stats: {hp: 56, attack: 52, defense: 82, sp_attack: 46, sp_defense: 58, speed: 24}
    ability: wound_up
    abilities: {long_evenings: 1}
    catch_rate: 150
    base_exp: 78
    learnset:
      1: [clank, bunt]
      11: [wind_the_spring, tick_tock]
      13: [mind_your_own]
      18: [tuning_fork]
      22: [take_a_seat]
      27: [slow_and_steady]
      33: [pendulum]
      36: [brainwave]
      38: [dinner_gong]
      41: [crossed_wires]
      43: [borrowed_time]
      45: [piece_of_mind]
      46: [brass_band]
      48: [sleep_on_it]
    evolutions:
      grown: {into: grandortoise, level: 36}
    sprite: art/creatures/tocklet.png
  grandortoise:
    name: Grandortoise
    description: >-
      The oldest tick so slowly that you can hold your breath between one and the next. People who love them do.
    types: [metal, mind]
    stats: {hp: 104, attack: 66, defense: 118, sp_attack: 102, sp_defense: 100, speed: 28}
    ability: all_in_good_time
    abilities: {long_evenings: 1}
    catch_rate: 60
    base_exp: 186
    learnset:
      1: [clank, bunt]
      11: [wind_the_spring, tick_tock]
      13: [mind_your_own]
      18: [tuning_fork]
      22: [take_a_seat]
      27: [slow_and_steady]
      33: [pendulum]
      36: [brainwave]
      38: [dinner_gong]
      41: [crossed_wires]
      43: [borrowed_time]
      45: [piece_of_mind]
      46: [brass_band]
      48: [sleep_on_it]
      53: [strike_twelve]
    sprite: art/creatures/grandortoise.png
