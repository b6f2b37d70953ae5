# A cask slides into a hole on floor 1, another serves as a stop on floor 2, and floor 3 is a cask short until one is dropped from the loft.
maps:
  cellar_landing:
    name: Owlers' Cellar
    style: indoor
    music: cellar
    backdrop: cellar
    darkness: 88%
    shade: "0c0c28"
    may_shut_in: true
    values: {keeps_season: true, waters: sea_waters}
    legend: &cellar
      "#": cellar_wall
      ".": cellar_floor
      ",": cellar_wrack
      "x": cellar_exit
      ">": cellar_stairs
      "V": vine_shoot
      "%": cracked_rock
      "~": basin_water
      "o": mooring_post
    grid: |
      ##########################
      ##########################
      #######~~~.~~~~~####V#####
      #######~~~.~~~~~##......##
      #######~~~~~~~~~##......##
      #######o~~o~o~~~##......##
      #######~~~~~~~~~###.....##
      ###########......#..######
      ##########..####...#######
      ##..,,,##..#....##########
      ##,,,,,##.......##....####
      ##,,,,,.........%.....####
      ###,,,,##.......##....####
      ############.#############
      ############x#############
      ##########################
    props:
      cask_rack_1: {at: [18, 3], terrain: cask_rack}
      cask_rack_2: {at: [22, 3], terrain: cask_rack}
      cask_rack_3: {at: [2, 9], terrain: cask_rack}
      cask_rack_4: {at: [14, 9], terrain: cask_rack}
      cask_rack_5: {at: [18, 10], terrain: cask_rack}
      cask_rack_6: {at: [20, 10], terrain: cask_rack}
      cask_rack_7: {at: [9, 12], terrain: cask_rack}
      lobster_pots_1: {at: [15, 12], terrain: lobster_pots}
    spots:
      door: [12, 12]
      quay: [11, 7]
      vine_foot: [20, 3]
    warps:
      out: {at: [12, 14], to: gullstrand, spot: cellar_step}
      vine: {at: [20, 2], to: cellar_vault, spot: vine_top}
    triggers:
      arrival: {when: not cellar_seen, script: cellar_entered}
    entities:
      cask: {prefab: cask, at: [10, 3]}
      hole: {prefab: cask_hole, at: [15, 7]}
      lamp: {prefab: owlers_lamp, at: [9, 9]}
    pickups:
      in_the_wrack: {at: [2, 11], item: moth_sphere, count: 3}
      lookouts_supper: {at: [23, 6], item: pasty}
      private_reserve: {at: [20, 11], item: gloam_stone}
      more_private_reserve: {at: [20, 12], item: elder_cordial, count: 2}
    encounters: &cellar_creatures
      jellamp: {levels: [22, 25], weight: 22}
      snuffmouse: {levels: [23, 26], weight: 20}
      cannerel: {levels: [23, 26], weight: 16}
      wispret: {levels: [22, 25], weight: 16}
      stockturne: {levels: [25, 27], weight: 8}
      specsie: {levels: [23, 25], weight: 6}
      duvetcub: {levels: [23, 26], weight: 14, when: season is winter}
    npcs:
      notice: {at: [12, 9], prop: sign, dialogue: "“Light the lamp. Casks go over in a frost. Last one out, put a cask in the hole, as Firkin has been down it twice.”"}
      vine_notice: {at: [18, 5], prop: sign, dialogue: "“The ladder was seized. We have planted another.”"}
      peep:
        at: [22, 5]
        facing: left
        trainer: cellar_lookout
        sight: 3
        dialogue: "Halt! Are you the Revenue? Oh, go on, say you are. Gran's had the good cups out for three years."

  cellar_vault:
    name: The Long Vault
    style: indoor
    music: cellar
    backdrop: cellar
    darkness: 88%
    shade: "0c0c28"
    may_shut_in: true
    values: {keeps_season: true, waters: sea_waters}
    legend: *cellar
    grid: |
      ##########################
      ##########################
      ################.#########
      ################.#########
      ########~~~~~~~~~#########
      ########~~~.~o~~~#########
      ########~~~.~~..~#########
      ########~o~~~~~~~#########
      ########~~o~~~~~~#########
      #######.....##############
      ##......###..#############
      ##....###..#....###,,,..##
      ##....###.......##,,,,,,##
      ##.>..###..........,,,,,##
      #########.....>.###,,,,###
      ##########################
      ##########################
    props:
      cask_rack_1: {at: [2, 10], terrain: cask_rack}
      cask_rack_2: {at: [9, 11], terrain: cask_rack}
      cask_rack_3: {at: [14, 11], terrain: cask_rack}
      cask_rack_4: {at: [22, 11], terrain: cask_rack}
      rope_coil_1: {at: [5, 13], terrain: rope_coil}
      rope_coil_2: {at: [9, 14], terrain: rope_coil}
    spots:
      vine_top: [12, 14]
      quay: [11, 9]
      from_deep: [3, 12]
    warps:
      back: {at: [14, 14], to: cellar_landing, spot: vine_foot}
      down: {at: [3, 13], to: cellar_deep, spot: from_vault}
    entities:
      near_cask: {prefab: cask, at: [11, 5]}
      far_cask: {prefab: cask, at: [14, 6]}
      hole: {prefab: cask_hole, at: [8, 9]}
      lamp: {prefab: owlers_lamp, at: [16, 2]}
    pickups:
      in_the_wrack: {at: [23, 13], item: dozy_sphere, count: 3}
      by_the_stairs: {at: [2, 12], item: big_tonic, count: 2}
    encounters: *cellar_creatures
    npcs:
      notice: {at: [13, 11], prop: sign, dialogue: "“The lamp is in the far right corner, where it cannot be knocked over, or found.”"}
      firkin:
        at: [9, 13]
        facing: right
        trainer: cellar_cooper
        sight: 3
        dialogue: "You try making a barrel that keeps the dark in. You can't look to see if it's worked."

  cellar_deep:
    name: The Deep Bin
    style: indoor
    music: cellar
    backdrop: cellar
    darkness: 88%
    shade: "0c0c28"
    may_shut_in: true
    values: {keeps_season: true, waters: sea_waters}
    legend: *cellar
    grid: |
      ###########################
      ###########################
      ########V##################
      ########.##################
      ######o~~o~~.~~############
      ######~~~~~~.~~####....>###
      ######~~~~~~~~~###......###
      ######~~~~~~~..###......###
      ######~~~~~~~~~###......###
      ######~~~~~~~~~###......###
      ###########.....##..#######
      ##########..###....########
      ##,,,,,##..#....###########
      ##,,,,,##.......###########
      ##,,,,,.......>.###########
      ###########################
      ###########################
    props:
      cask_rack_1: {at: [19, 5], terrain: cask_rack}
      cask_rack_2: {at: [21, 5], terrain: cask_rack}
      cask_rack_3: {at: [20, 9], terrain: cask_rack}
      cask_rack_4: {at: [13, 12], terrain: cask_rack}
      lamp: {at: [18, 6], terrain: owlers_lamp_lit}
      table: {at: [22, 7], terrain: table}
    spots:
      from_vault: [12, 14]
      quay: [11, 10]
      vine_foot: [8, 3]
    warps:
      back: {at: [14, 14], to: cellar_vault, spot: from_deep}
      vine: {at: [8, 2], to: cellar_loft, spot: vine_top}
      back_steps: {at: [23, 5], to: gullstrand, spot: cellar_step}
    entities:
      cask: {prefab: cask, at: [13, 7]}
      lamp_cask: {at: [11, 7], picture: sunk_lamp_cask, body: true, when: cellar_cask_dropped}
      under_the_hatch: {at: [11, 7], light: {radius: 1.25, colour: ffc878, flickers: true}}
      hole: {prefab: cask_hole, at: [14, 10]}
      daylight: {at: [8, 2], light: {radius: 2, colour: d8ffb0}}
    pickups:
      in_the_wrack: {at: [2, 13], item: cure_all, count: 2}
      under_the_counter: {at: [23, 9], item: waking_root, hidden: true}
    encounters: *cellar_creatures
    npcs:
      notice: {at: [9, 12], prop: sign, dialogue: "“It cannot be done without something to stop against. Drop the spare from the loft: up the creeper, far left.”"}
      cups: {at: [22, 7], dialogue: "Two of the good cups. One has been dusted a great many times."}
      tace: {at: [20, 7], look: granny, script: cellar_tace}

  cellar_loft:
    name: The Hoist Loft
    style: indoor
    music: cellar
    backdrop: cellar
    darkness: 88%
    shade: "0c0c28"
    legend: *cellar
    grid: |
      #################
      #################
      #########.....###
      ###...........###
      ###...####.#..###
      ###...#.......###
      ###...#####...###
      ###.>.###########
      #################
      #################
    props:
      cask_rack_1: {at: [12, 2], terrain: cask_rack}
      cask_rack_2: {at: [3, 3], terrain: cask_rack}
    spots:
      vine_top: [4, 6]
    warps:
      down: {at: [4, 7], to: cellar_deep, spot: vine_foot}
    entities:
      lamp_cask: {prefab: cask, at: [7, 3], picture: lamp_cask}
      hatch:
        at: [7, 5]
        picture: cask_hole
        body: {stops_loads: false}
        sensor: {of: pushable, script: cellar_drop_cask}
        talk: A hatch. Far below it is the middle of the pool.
    pickups:
      rafters: {at: [13, 6], item: quick_tea, count: 2}
    npcs:
      ledger:
        at: [3, 5]
        prop: lectern
        dialogue:
          - "The owlers' ledger. “Nurse Abbot, one quart. The twins' mother, one gallon.” The column for prices has been used for a knitting pattern."
          - "Every page ends the same way: “Mr G., half a pint. Refused.”"
