# `indoor`, not `cave`, so that wild creatures keep to the rubble and out of the village.
maps:
  deepdelve:
    name: Deepdelve
    style: indoor
    music: mine
    backdrop: mine
    darkness: 35%
    fast_travel: true
    landing: lodge_step
    legend:
      "#": mine_wall
      ".": mine_floor
      ",": mine_rubble
      "=": mine_path
      ":": mine_gravel
      "v": mine_ledge
      "~": mine_lake
      "-": rails_across
      "|": rails_down
      "6": rails_south_east
      "7": rails_south_west
      "8": rails_north_east
      "9": rails_north_west
      "m": mine_cart
      "p": pit_prop
      "l": mine_lantern
      "o": ore_rock
      "t": mine_tools
      "s": mine_sign
      "E": mine_exit
    grid: |
      ##########################################################
      ##################################################E#######
      #############..###################################=#######
      ############.::::.#####......o################....=..#####
      #############.::::.o##...........############..l::=.s#####
      ############..:::...##...........:#########o..::::=..#####
      ############......####..........:::#######...:::::=..l####
      ####..::###o....#######.........::::######o========:..####
      ###..l::::.....#######......=..:::::######.=..........####
      ##..:::::::..#########.:....========.....===......o.######
      ##..:::::::.#########::::...=.......######################
      ###....6--m.##########::::l.=.l....#######################
      ####...|...###########-mm--.=..###########################
      #####..|..##############....=.#################......#####
      ######.|.##################.=.################,,...:::####
      #####..|.,,#################=#################,,,,:::::.##
      #####p.|,,,,################=#################,,,,:::::.##
      ####,,.|,,,,...###########l.=.l##############,,,,..==...##
      ##.,,,,|.......#####..#####.=.###..##########.,,...==l.###
      ##o,,,,|.......#.........t..=..........#######o....==.####
      ##t,,,,|.l.o...#............=.s.........########,..==.####
      ##.,,,,|...#vvv#............=...........####,,,,,,===.####
      ####...|...#.......=........=......=....###o,,,,=====...##
      #####..|.pp#.......=......l.=......=....##...===~~~=....##
      ####..69####...l...===.....===.....=....##..====~~~~....##
      ####..|.####.o.....===================.##.s====~~~~~....##
      ####..|.#########...===================.======.~~~~~~~~.##
      ####..|..l..#######......=======..::=========.~~~~~.~~~o##
      ####o.|.....#######:::...l.===.l:::::=====....~~~~...~~~##
      #####o8-7,p,,######:::=..====..:::::####..,,,.~~~....~~~##
      ###.....|,,,,#######::====..=..::::#####..,,,.~~~~~..~~~##
      ##...,,.|,,,,,#######.......=..--m--#####,,,,:~~~~~~~~~~##
      ##.,,,,,|,,,,,#########tp...=...##########.,,:~~~~~~~~~~##
      ##,,,,,,|.,,,.#############.=.#############::::~~~~~~~~~##
      ##,,,,,,|::,..############..=.o#############:::~~~~~~~~~##
      ##.,,,,,|:::..#...######.o|.=:l#############:,,.......####
      ###,,,,,|::::.l.....p###..|s=:..p###########.,,,,....#####
      ###.o,,,8-----------------9:=:::..###########,,,,l.....###
      ########........,........:::=::...###o.#######,,,:::::..##
      #########...,,,,,,,,........=..ot....::::::###o..::::::.##
      ############.,,,,,,.#####.l.=..#####::::::.#####.::::...##
      ###########################.=.#######.::::.######.....####
      ###########################.=.########::.#########...#####
      ############################=#############################
      ############################E#############################
    props:
      lodge: {at: [16, 19], terrain: lodge}
      cottage_timber: {at: [33, 20], terrain: cottage_timber}
      cottage_small: {at: [21, 28], terrain: cottage_small}
      quarry_hall: {at: [25, 5], terrain: quarry_hall}
      pit_arch: {at: [27, 41], terrain: pit_arch}
      pit_arch_2: {at: [27, 33], terrain: pit_arch}
      pit_arch_3: {at: [27, 19], terrain: pit_arch}
      pit_arch_4: {at: [6, 13], terrain: pit_arch}
      pit_arch_5: {at: [49, 3], terrain: pit_arch}
      well: {at: [28, 26], terrain: well}
      bench: {at: [30, 22], terrain: bench}
      barrel: {at: [32, 22], terrain: barrel}
      barrel_2: {at: [38, 21], terrain: barrel}
      barrel_3: {at: [23, 22], terrain: barrel}
      crate_stack: {at: [24, 21], terrain: crate_stack}
      crate: {at: [24, 29], terrain: crate}
      crate_2: {at: [36, 30], terrain: crate}
      stone_pillar: {at: [24, 8], terrain: stone_pillar}
      stone_pillar_2: {at: [32, 8], terrain: stone_pillar}
      cut_stone: {at: [22, 7], terrain: cut_stone}
      cut_stone_2: {at: [22, 8], terrain: cut_stone}
      cut_stone_3: {at: [23, 7], terrain: cut_stone}
      cut_stone_4: {at: [33, 6], terrain: cut_stone}
      cut_stone_5: {at: [32, 12], terrain: cut_stone}
      cut_stone_6: {at: [33, 11], terrain: cut_stone}
      rowing_boat: {at: [46, 29], terrain: rowing_boat}
      crystal: {at: [37, 41], terrain: crystal}
      crystal_2: {at: [41, 39], terrain: crystal}
      crystal_3: {at: [40, 42], terrain: crystal}
      crystal_4: {at: [38, 38], terrain: crystal}
      crystal_5: {at: [52, 28], terrain: crystal}
      crystal_6: {at: [54, 15], terrain: crystal}
      crystal_7: {at: [3, 11], terrain: crystal}
      crystal_8: {at: [54, 39], terrain: crystal}
      crystal_9: {at: [45, 4], terrain: crystal}
      giant_mushroom: {at: [17, 27], terrain: giant_mushroom}
      giant_mushroom_2: {at: [18, 28], terrain: giant_mushroom}
      giant_mushroom_3: {at: [17, 28], terrain: giant_mushroom}
      giant_mushroom_4: {at: [18, 29], terrain: giant_mushroom}
      mushrooms: {at: [18, 27], terrain: mushrooms}
      mushrooms_2: {at: [19, 28], terrain: mushrooms}
      mushrooms_3: {at: [19, 29], terrain: mushrooms}
      mushrooms_4: {at: [14, 3], terrain: mushrooms}
      mushrooms_5: {at: [16, 5], terrain: mushrooms}
      dynamo: {at: [6, 8], terrain: dynamo}
      dynamo_2: {at: [50, 39], terrain: dynamo}
      dynamo_3: {at: [49, 14], terrain: dynamo}
    spots:
      lodge_step: [19, 23]
      canteen_step: [35, 23]
      wilfs_step: [22, 30]
      hall_step: [28, 9]
      from_brassbridge: [28, 43]
      from_kiln_slopes: [50, 2]
      visitor: [33, 28]
      visitor_front: [33, 29]
      pim_front: [45, 7]
    warps:
      lodge: {at: [19, 22], to: deepdelve_lodge, spot: door}
      canteen: {at: [35, 22], to: deepdelve_canteen, spot: door}
      wilfs: {at: [22, 29], to: deepdelve_wilfs, spot: door}
      hall: {at: [28, 8], to: quarry_hall, spot: door}
      to_brassbridge: {at: [28, 44], to: hoppers_holloway, spot: from_deepdelve}
      to_kiln_slopes: {at: [50, 1], to: pendle_incline, spot: from_deepdelve}
    gates:
      flood_door:
        at: [28, 16]
        terrain: sluice
        until: delve_faith and delve_hope and delve_doris
        dialogue:
          - The flood door is shut, and something on the other side is going slop.
          - "Chalked on it: “Quarry Hall. Opens when all three pumps are going, and not for asking.”"
      roof_fall:
        at: [38, 9]
        terrain: boulder
        until: delve_fall_cleared
        dialogue: A boulder fills the way to Kiln Slopes. It has been levered there, by somebody not very tall.
        then: delve_roof_fall
      grotto:
        at: [34, 39]
        terrain: boulder
        until: delve_grotto_open
        dialogue: A thread of blue light shows round the edge of this boulder.
        then: delve_grotto
    triggers:
      arrival: {at: [28, 40], when: not delve_arrived, script: delve_arrival}
      pim: {at: [41, 9], when: not pim_returned, script: delve_pim}
    pickups:
      end_of_the_line: {at: [11, 10], item: grand_tonic}
      west_face: {at: [3, 31], item: gilded_sphere, count: 2}
      lunch: {at: [17, 40], item: pasty, count: 2}
      island: {at: [51, 29], item: horseshoe}
      grotto: {at: [40, 40], item: gloam_stone}
      grotto_floor: {at: [38, 41], item: star_sphere, hidden: true}
      by_doris: {at: [54, 17], item: copper_coil}
      behind_the_stone: {at: [22, 9], item: whetstone, hidden: true}
      mushroom_bed: {at: [19, 28], item: cure_all, hidden: true}
      pims_camp: {at: [52, 7], item: waking_root}
      above_the_ledge: {at: [13, 18], item: elder_cordial}
    encounters:
      coalouse: {levels: [29, 33], weight: 40}
      anvilet: {levels: [29, 33], weight: 24}
      amethermit: {levels: [30, 34], weight: 14}
      spadger: {levels: [31, 34], weight: 10}
      stockturne: {levels: [30, 34], weight: 14, when: night}
      cagenary: {levels: [31, 34], weight: 4}
      bunkerpede: {levels: [35, 35], weight: 3}
    npcs:
      banksman: {at: [29, 38], look: miner, facing: left, script: delve_banksman}
      pim_in_a_hat: {at: [47, 7], look: stayer, facing: left, when: not pim_returned, script: delve_pim}
      pim:
        at: [47, 7]
        look: rival
        facing: left
        when: pim_returned and not kiln_arrived
        script: delve_pim_after
      faith_stopped: {at: [8, 8], prop: lever_off, when: not delve_faith, script: delve_pump_faith}
      faith_going:
        at: [8, 8]
        prop: lever_on
        when: delve_faith
        dialogue: Faith thumps away, with no evidence that it is doing any good.
      hope_stopped: {at: [52, 39], prop: lever_off, when: not delve_hope, script: delve_pump_hope}
      hope_going:
        at: [52, 39]
        prop: lever_on
        when: delve_hope
        dialogue: Hope gurgles, coughs, and keeps going. It generally does.
      doris_stopped: {at: [51, 14], prop: lever_off, when: not delve_doris, script: delve_pump_doris}
      doris_going:
        at: [51, 14]
        prop: lever_on
        when: delve_doris
        dialogue: Doris is pumping twice as much as the other two, and would like that noticed.
      cagenary: {at: [15, 3], prop: mine_lantern, when: not cagenary_joined, script: delve_cagenary}
      leaf_watcher: {at: [13, 5], look: elder, facing: right, script: delve_leaf_watcher}
      glint: {at: [44, 35], prop: ore_rock, script: delve_locket}
      searcher: {at: [38, 24], look: stayer, moves: turn, script: delve_searcher}
      bather: {at: [48, 39], look: stayer, facing: left, script: delve_bather}
      child: {at: [26, 28], look: girl, moves: wander, script: delve_child}
      grower: {at: [20, 27], look: gardener, facing: left, script: delve_grower}
      postie: {at: [31, 24], look: postie, moves: wander, script: delve_postie}
      well:
        at: [28, 26]
        dialogue: Every well in the country is low but this one. This one has a lid on, with a brick on the lid.
      welcome:
        at: [27, 36]
        dialogue: "“Deepdelve. Population 203. Days since anyone saw the weather: yes.”"
      directions:
        at: [30, 20]
        dialogue: "“North: Quarry Hall. West, along the rails: Faith. East, round the lake: Hope to the south, Doris to the north.”"
      lake_sign:
        at: [42, 25]
        dialogue: "“Number Four Gallery.” Underneath, in newer paint: “Lake.”"
      way_out:
        at: [52, 4]
        dialogue: "“Pendle Incline, for Kiln Slopes. Caution: sky.”"
      hob:
        at: [19, 36]
        facing: down
        trainer: delve_hob
        sight: 3
        dialogue: Mind the rails! There's no truck coming. I just like to say it.
      merrin:
        at: [10, 33]
        facing: left
        trainer: delve_merrin
        dialogue: I've been chipping at this seam since the summer began. It's personal now.
      twins:
        at: [4, 22]
        facing: right
        trainer: delve_twins
        dialogue:
          - I'm the day shift, and my brother's the night shift. We've never met.
          - I look after his creature, though. You'll have to take them both.
      sedge:
        at: [10, 18]
        facing: left
        trainer: delve_sedge
        dialogue: I read rock. This stripe is a flood, that one's a forest, and the thin one is somebody's sandwich. Let's see how you come out.
      ludo:
        at: [5, 12]
        facing: right
        trainer: delve_ludo
        sight: 3
        dialogue: Colliery band, second tuba. They ask me to practise down here, and then a bit further down.
      perch:
        at: [44, 28]
        facing: down
        trainer: delve_perch
        sight: 3
        dialogue: Eleven years I swung a pick on this very spot. Now I fish it. Same hours, same results.
      ivy:
        at: [49, 20]
        facing: right
        trainer: delve_ivy
        sight: 3
        dialogue: Pump inspector. They've stopped. That's the inspection done, so I've the afternoon free.
