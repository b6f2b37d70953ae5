creatures:
  dynamoose:  # Terrain setter
    name: Dynamoose
    description: >-
      Its antlers spin as it runs, and light the forest road ahead. When it stops to look, everything goes dark.
    sprite: art/creatures/dynamoose.png
    types: [electric, normal]
    stats: {hp: 105, attack: 100, defense: 80, sp_attack: 95, sp_defense: 75, speed: 70}
    ability: dynamo
    learnset:
      1: [thump_the_telly, night_light, jump_lead, barge, mains_jolt, freewheel, plough_under, plug_in]
  filamantis:  # Glass cannon
    name: Filamantis
    description: It holds perfectly still and glows, and supper flies to it. It looks as if it has just had an idea.
    sprite: art/creatures/filamantis.png
    types: [electric, bug]
    stats: {hp: 60, attack: 105, defense: 60, sp_attack: 100, sp_defense: 65, speed: 120}
    ability: deadeye
    abilities: {bright_idea: 1}
    learnset:
      1: [two_way_switch, jump_lead, final_stitch, pinpoint_snip, pruning_cut, freewheel, roll_up_sleeves]
  socketoo:  # Special pivot
    name: Socketoo
    description: Its face always looks a little shocked. So does anyone who offers it a finger.
    sprite: art/creatures/socketoo.png
    types: [electric, flying]
    stats: {hp: 75, attack: 55, defense: 75, sp_attack: 105, sp_defense: 80, speed: 110}
    ability: live_socket
    learnset:
      1: [noisy_neighbour, whos_a_pretty_boy, mains_jolt, relay_flick, inside_out, carpet_shock, nasty_rumour,
          copy_homework, fair_wind]
  kettlebull:  # Slow bruiser
    name: Kettlebull
    description: The ring on its back is for lifting it. Nobody has, but it offers encouragement.
    sprite: art/creatures/kettlebull.png
    types: [fighting, steel]
    stats: {hp: 100, attack: 120, defense: 115, sp_attack: 45, sp_defense: 70, speed: 50}
    ability: red_rag
    abilities: {no_frills: 1}
    learnset:
      1: [dinner_gong, overwind, last_rep, dead_weight, lean_on, rivet_jab, subsidence, warm_up_set]
  nunchilla:  # Fast physical attacker
    name: Nunchilla
    description: >-
      Its two tails are joined by a short chain. It has mastered them, apart from the occasional blow to the back of
      the head.
    sprite: art/creatures/nunchilla.png
    types: [fighting]
    stats: {hp: 85, attack: 48, defense: 85, sp_attack: 50, sp_defense: 95, speed: 125}
    ability: brawn
    learnset:
      1: [not_so_fast, spinning_plates, last_rep, glaziers_chop, door_slam, chilblain_jab, scuttle_off, pep_talk]
  stagpler:  # Trapper
    name: Stagpler
    description: It fastens leaves together in order of date. It is always empty just when it is needed most.
    sprite: art/creatures/stagpler.png
    types: [bug, steel]
    stats: {hp: 75, attack: 118, defense: 112, sp_attack: 50, sp_defense: 80, speed: 70}
    ability: finesse
    abilities: {filed_away: 1}
    learnset:
      1: [staple_shut, rivet_jab, pinpoint_snip, final_stitch, pocket_pick, spill_tacks, batten_down]
  zipwyrm:  # Physical setup sweeper
    name: Zipwyrm
    description: Its teeth run the whole length of its body. Its one fear is a loose fold of cloth.
    sprite: art/creatures/zipwyrm.png
    types: [dragon, steel]
    stats: {hp: 85, attack: 118, defense: 100, sp_attack: 65, sp_defense: 75, speed: 92}
    ability: specialist
    learnset:
      1: [coat_on_a_hook, hoard_rage, unzip, corkscrew, molehill, pepper_nip, shed_scales]
