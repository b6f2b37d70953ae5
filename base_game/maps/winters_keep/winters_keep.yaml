# The hound is met alone.
encounter_rules:
  keep_hush:
    forbidden_when: map is winters_keep and keep_first_seen and keep_second_seen and keep_third_seen and not keep_winter_loosed

maps:
  winters_keep:
    name: Winter's Keep
    style: cave
    music: cave
    backdrop: ice_cave
    weather: snow
    legend:
      "#": ice_wall
      ".": ice_floor
      "i": ice_sheet
      "=": ice_path
      ",": hoarfrost
      "v": ice_ledge
      "E": ice_exit
      "S": ice_stairs
      "^": ice_spire
      "P": ice_pillar
      "*": frozen_flower
      "s": ice_sign
    grid: |
      ####################################################
      ####################################################
      ####################################################
      ###########################################S########
      ##########################################.=...#####
      ######....##############################.P.=.P..####
      #####......#############...###########.....=....####
      #####...ii..*.########..*iii*..#######....==.,,,####
      ####..*iiiii...######.P.iiiii.P.######..===..,,,####
      ####...iiiiii,,.#####..iiiiiii...######==....,,,####
      ####...iiiii,,^.#####..iiiiiii==========......######
      ####,,,.ii..,,,.######....ii...#####.....###########
      ####,,,.....,^,#######.........#####################
      #####,.*.....,,#######.P..=..P######################
      #####......############...=..#######################
      ######..^.################=#########################
      #######....###############=#########################
      #######....###############=#################....####
      #######.......############=################*....####
      ########..,,^....#########=###############......####
      #######..^,,,,.....#######=...############....^..###
      ########.,,,,....^...#..Ps=.P...############....####
      ##########.....................,,#############..####
      ##########...###........iiiii..,,##############..###
      ##########vv######...P.iiiiiii.,,###############.###
      #########...######.....iiiiiiii.....############.###
      #########.^.#####..,,,.iiiiiii..........########.###
      ####........#####.,,^,..iiiii..P.*......########.###
      ###..........##...^,,,................^..........###
      ###..*.ii.....#......##P..=..P..#####............###
      ###..iiiii..^.#.....#####.=.#########...^..ii.*..###
      ###..iiiii........#######.=.#########.^...iiiii..###
      ###..iiiii.^.*....#######.=.#########...^.iiiii..###
      ####..iii,,,......#######.=.#########.....iiiii..###
      ####....,,,,#############.=.###########.^,,ii....###
      ######..^,,,#############.=...#########,,,,,....####
      #######....##########,,...=.s..######...,,,^...#####
      #####################,,,..=..................#######
      ######################,...=............#############
      ########################..=...######################
      ##########################E#########################
      ####################################################
    spots:
      from_rimeside: [26, 39]
      from_yearbell_summit: [43, 4]
      visitor: [23, 36]
      visitor_front: [24, 36]
    warps:
      to_rimeside: {at: [26, 40], to: rimeside, spot: from_winters_keep}
      to_yearbell_summit: {at: [43, 3], to: yearbell_summit, spot: from_winters_keep}
    gates:
      north_door:
        at: [26, 19]
        terrain: ice_barrier
        until: keep_first_seen and keep_second_seen and keep_third_seen
        dialogue: "Three winters are holding this door shut, from the west, the east and the north-west. Nobody has been to see them."
      east_door:
        at: [33, 10]
        terrain: ice_barrier
        until: keep_winter_loosed
        dialogue: "The stairs are beyond this ice. There is no use in climbing them without the clapper, and the hound has that."
    triggers:
      first_breath: {when: not keep_seen, script: keep_entered}
    encounters:
      mufflet: {levels: [46, 49], weight: 20}
      duvetcub: {levels: [46, 47], weight: 16}
      flaskin: {levels: [44, 45], weight: 12}
      thermoguin: {levels: [48, 51], weight: 10}
      eiderbear: {levels: [49, 52], weight: 6}
      scarfermine: {levels: [49, 51], weight: 4}
      stockturne: {levels: [47, 50], weight: 12}
      cathedrab: {levels: [48, 51], weight: 6}
      dousemouse: {levels: [48, 51], weight: 8, when: night}
    pickups:
      hidden_grotto: {at: [45, 18], item: rime_stone}
      grotto_floor: {at: [44, 20], item: star_sphere, count: 2}
      west_cavern: {at: [5, 33], item: waking_root, count: 2}
      north_west_cavern: {at: [11, 7], item: elder_cordial, count: 2}
      by_the_stairs: {at: [46, 7], item: grand_tonic, count: 2}
      buried_bone: {at: [28, 7], item: lucky_button, hidden: true}
      under_the_hall: {at: [26, 25], item: whetstone, hidden: true}
    npcs:
      first_winter: {at: [7, 31], prop: kept_winter, script: keep_first_winter}
      second_winter: {at: [44, 32], prop: kept_winter, script: keep_second_winter}
      third_winter: {at: [9, 9], prop: kept_winter, script: keep_third_winter}
      winter: {at: [26, 9], prop: waiting_hound, when: not keep_winter_loosed, script: keep_winter_waits}
      hoarhound: {at: [26, 9], prop: waiting_hound, when: year_turned and not hoarhound_caught, script: keep_hoarhound}
      halvard: {at: [29, 22], look: ranger, script: keep_rescuer}
      bertil: {at: [42, 29], look: stayer, facing: up, when: not keep_bertil_home, script: keep_bertil}
      door_sign:
        at: [25, 21]
        dialogue: "“Winters not collected will be kept for three years.” Three cracks lead away: west, east and north-west."
      porch_sign:
        at: [28, 36]
        dialogue: "“Here winter lies up from spring to autumn. Please leave the season as you would wish to find it.”"
      keep_grower:
        at: [25, 32]
        facing: right
        trainer: keep_grower
        when: not year_turned
        dialogue: "My marrow is entered for the autumn show. Until they weigh it, it's the biggest in the country."
      keep_teacher:
        at: [15, 30]
        facing: down
        trainer: keep_teacher
        when: not year_turned
        dialogue: "It's the best class I ever had, and in September they go up to Mr Grice."
      keep_sweetheart:
        at: [37, 26]
        facing: down
        trainer: keep_sweetheart
        when: not year_turned
        dialogue: "We agreed that it was only a summer romance. We've a house now, and a dresser. But we did agree."
      keep_surveyor:
        at: [14, 20]
        facing: down
        trainer: keep_surveyor
        dialogue: "There are three hundred tons of undelivered snow in here. Somebody is going to have to sign for it."
      keep_caver:
        at: [35, 37]
        facing: down
        trainer: keep_caver
        dialogue: "I took a wrong turning in Deepdelve. Is it me, or has the coal gone a funny colour?"
      keep_debtor:
        at: [40, 7]
        facing: down
        trainer: keep_debtor
        when: not year_turned
        dialogue: "Everyone else has a beautiful reason. I owe a man forty pounds at Michaelmas."
