maps:
  glimmer_hollow:
    name: Glimmer Hollow
    style: cave
    music: cave
    backdrop: cave
    weather: fireflies
    darkness: 30%
    legend:
      "#": cave_wall
      ".": cave_floor
      "*": crystal
      "^": stalagmite
      "x": cave_exit
      ",": cave_moss
      "=": cave_path
      "v": cave_ledge
      "s": cave_sign
      "~": hollow_pool
    grid: |
      ##############################################
      ##############################################
      #####################################x########
      #####################################.########
      #######*#############################.########
      ####....,,.*########..#############**.**.#####
      ###..,,,,,,,.######,.*..#*#######....=....####
      ###.*,,,,,,,...###,,,......#####.*...=.....###
      ####.,,,,,,,...###*,,,........^......=...*.###
      ####.....,,.*.###.,,,...=====.....====.,,,.###
      ####........#####.,....==...=======...,,,,####
      ####.....^.#######..^..=..^............,,*####
      ####*#....#########....=.#########.*...*.#####
      ######..##############.=.############....#####
      ######..###########*##.=.*####################
      #####...##############.=.#####################
      #####...##############.=.###########..########
      #####...##.###########.=.##########*,,,*######
      ######......#######.====s..*#######.,,,,.#####
      ####........*####..==....,,,,.#####.,,,..#####
      ###.*,,,,.........==......,,,,######..########
      ###.,,,,,.=========..~~~~.,,,.#######.########
      ###..,,,.==........^~~~~~~~,*########.########
      ###..^..==...##.....~~~~~~~.#########...######
      #######.=.^.#####*..,~~~~~.....#####*.....####
      ######..=.########,,,,...........^.......*.###
      ######.==.########...,...*........,,,,.~~..###
      ######.=......####........##...*..,,,,~~~~.###
      #####..==...,,,*##vv###########...,,,.~~~~~###
      ####....==.,,,,.#...#############.,,...~~~####
      ####.*...==..,,.....##############*...^..#####
      #####.....=.s......##################....#####
      ######.^..=..^.###############################
      #########.=...################################
      ##########=.##################################
      ##########xx##################################
    props:
      dunns_lantern: {at: [9, 18], terrain: mine_lantern}
      dunns_tools: {at: [11, 19], terrain: mine_tools}
      mouth_lantern: {at: [9, 32], terrain: mine_lantern}
      camp_lantern: {at: [22, 7], terrain: mine_lantern}
    spots:
      mouth: [10, 34]
      from_honeywick: [37, 3]
      camp: [23, 8]
      visitor: [6, 29]
      visitor_front: [7, 29]
    warps:
      south_left: {at: [10, 35], to: thimble_meadow, spot: hollow_step}
      south_right: {at: [11, 35], to: thimble_meadow, spot: hollow_step}
      to_honeywick: {at: [37, 2], to: honeywick, spot: from_glimmer_hollow}
    gates:
      fallen_rock:
        at: [37, 22]
        terrain: cave_boulder
        until: has item pickaxe
        dialogue: A boulder, with something glittering behind it. A miner's pickaxe would shift it.
    triggers:
      first_visit: {when: not hollow_heard, script: hollow_entered}
      soup: {at: [22, 13], size: [3, 1], when: not hollow_fed, script: hollow_called_over}
    pickups:
      roost: {at: [10, 6], item: moth_sphere, count: 2}
      pool: {at: [26, 25], item: salve}
      east_gallery: {at: [36, 30], item: waking_root}
      by_the_camp: {at: [19, 7], item: tonic, count: 2}
      behind_the_rock: {at: [37, 17], item: kiln_stone}
      violet_crystal: {at: [41, 11], item: whetstone, hidden: true}
    encounters:
      geodab: {levels: [5, 8], weight: 40}
      trowole: {levels: [6, 9], weight: 30}
      wickwing: {levels: [5, 8], weight: 20}
      oddsock: {levels: [6, 9], weight: 8}
      pinhog: {levels: [7, 10], weight: 10, when: night}
    npcs:
      miner: {at: [10, 19], look: miner, script: hollow_dunn}
      rambler:
        at: [15, 20]
        trainer: hollow_rambler
        sight: 2
        dialogue: I only came in for the shade. I've had my post forwarded.
      fiddler:
        at: [7, 11]
        facing: left
        trainer: hollow_fiddler
        sight: 2
        dialogue: Best echo in the county. I play a duet with it, and it's always late.
      geologist:
        at: [31, 8]
        trainer: hollow_geologist
        sight: 2
        dialogue: Three years, a long summer? That stalagmite has been meaning to say something since before there were sheep.
      dipper:
        at: [34, 26]
        facing: left
        trainer: hollow_dipper
        sight: 3
        dialogue: Coldest water for forty miles, and I found it first. You'll have to fight me for a paddle.
      camper: {at: [23, 7], look: cook, script: hollow_camper}
      oddsock: {at: [7, 6], prop: resting_oddsock, when: not oddsock_joined, script: hollow_oddsock}
      button: {at: [37, 26], prop: parcel, when: not hollow_button_found, script: hollow_button}
      knocker: {at: [37, 5], prop: resting_geodab, when: not hollow_calmed, script: hollow_knocker}
      mouth_sign: {at: [12, 31], dialogue: "“Keep to the worn path for Honeywick. Leave it for adventure, or a wet foot.”"}
      pool_sign: {at: [24, 18], dialogue: "“North: Honeywick. South-east: the bottom of Thistledown's well. Do not answer the wishes.”"}
