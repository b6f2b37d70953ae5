maps:
  kiln_slopes:
    name: Kiln Slopes
    style: wild
    music: volcano
    backdrop: volcano
    weather: embers
    fast_travel: true
    landing: lodge_step
    legend:
      "#": volcano_cliff
      "F": volcano_cliff_face
      "S": volcano_cliff_stairs
      "O": volcano_cliff_cave
      ".": ash
      ":": cinders
      ",": ash_scrub
      "=": volcano_path
      "v": volcano_ledge
      "~": lava
      "B": lava_bridge
      "p": clay_pots
      "u": clay_urn
      "w": steam_vent
      "t": charred_tree
      "b": basalt_columns
      "r": volcano_rock
      "s": volcano_sign
    grid: |
      ##########=#############################################
      ##########=####################################FFFF#####
      ##########=#######################FFFFFFFFFF##FFFFFFF###
      ##########=FFF#####FFFFFFF#######FFFFFFFFFFFF#F.:..FFF##
      #######FFF=FFFF##FFFFFFFFFFFFFFFFF...~~~~~..FF.b:::b.F##
      ######FFFF=...FFFFF.......FFFFFFF...~~~~~~~~.Fb:::::b.##
      #####FF...=....FF...............::::~~~~~~~~..:::::::.##
      #####F...s==...,,,,............:::::~~~~~~~~..b:::::b.##
      #####.....==.t,,,,,.............::::~~~~~~~~...::=....##
      #####.....===.,,,,,......=......u::::.~~~~~~.....=..bF##
      ####F.....====.,,....p...=......::w:....~~~~...===.,.t##
      ####F.,,,,.====:::.......=........::....~~~~w..=..,,,.##
      ####,,,,,,..=======....==============...~~~....=.,,,,,##
      ####,,,,,,...===========================BBB=====.,,,,,##
      ####t,,,,,.......========........,.=====~~~.=====,,,,###
      #####r,,,,.......t............,,,,,.w...~~~~.=====,,####
      ######........FFFFF..t....rtb..FFFFF...b~~~~.t.===..####
      ######FvvvFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF~~~~F...==..####
      ######Ft..FFFF.....FFFFFFFFFFFFt..b.FFF~~~~~FFFFSSFFF###
      ######................................~~~~~~:FFFSSFFFF##
      ######................::::...........~~~~~~::::.==...F##
      #####F................:::::..........~~~~~.::::.==....##
      ####FF................:::p:........u.~~~~..:b:..==..t.##
      ###FF.p...=...u.p..=..p.....p..=..p..~~~~..:b:.===....##
      ###F...:..=........=.....===...=...s..~~~...======....##
      ###.:::::.==========...=======.=======BBBB=======,,,..##
      ###.b::::.============================~~~~~===..,,,,,.##
      ###.:b::..........================::w.~~~~~,,,,,,,,,,###
      ###...::t..p.............===..:::::::..~~~~~,,,,,,,,####
      #####.....p............p..==..::::p::...~~~~,,,...,,####
      #######.b...bbt..........u==u.....:.FFFF~~~~FFt.b...####
      ##############FvvvFFF.....==..FFFFFFFFF~~~~~FFFFFFFF####
      ##############F...FFFFFFFFSSFFFFFFOF..~~~~~~..FFFFOF####
      #############F.....,.FFFFFSSFFb..b.b:.~~~~~....t....F###
      ####FFFFFFFFFFb..,,,,,....==....bb::::~~~~..w,,,,,..F###
      ####FFFOFFFFFt.,,,,,,,,t.s==....::::::~~~....,,,,,,,.###
      ###Fr..==.......,,,,,,,..=============BBB====,,,,,...###
      ##FF...=========:.......====.......::~~~~......,.....###
      ##F....====================.,..t...w.~~~~...::::::::####
      ##...........:============.,,,,,,..~~~~~~~.::t:::::.####
      ##........,,,,,..b...~~.w.,,,,,,#~~~~~~~~~...::::::#####
      ####....,,,,,,..b..~~~~~...,,,,,####~~~~~~....:::b######
      #######..,,,,,....###.......,,.##########.....b..#######
      ########################################################
      ########################################################
    props:
      lodge: {at: [7, 20], terrain: lodge}
      potters_hut: {at: [17, 21], terrain: potters_hut}
      potters_hut_2: {at: [29, 21], terrain: potters_hut}
      furnace_hall: {at: [22, 6], terrain: furnace_hall}
      bottle_kiln: {at: [23, 21], terrain: bottle_kiln}
      bottle_kiln_2: {at: [14, 21], terrain: bottle_kiln}
      bottle_kiln_3: {at: [34, 20], terrain: bottle_kiln}
      bottle_kiln_4: {at: [21, 28], terrain: bottle_kiln}
      bottle_kiln_5: {at: [32, 28], terrain: bottle_kiln}
      bottle_kiln_6: {at: [30, 7], terrain: bottle_kiln}
      bottle_kiln_7: {at: [19, 8], terrain: bottle_kiln}
      market_stall: {at: [12, 28], terrain: market_stall}
      bench: {at: [29, 14], terrain: bench}
      bench_2: {at: [29, 29], terrain: bench}
      cart: {at: [18, 29], terrain: cart}
      anvil: {at: [29, 10], terrain: anvil}
      glazed_urn: {at: [23, 10], terrain: glazed_urn}
      glazed_urn_2: {at: [27, 10], terrain: glazed_urn}
      glazed_urn_3: {at: [26, 26], terrain: glazed_urn}
    spots:
      lodge_step: [10, 24]
      pottery_step: [19, 24]
      seconds_step: [31, 24]
      hall_step: [25, 10]
      from_deepdelve: [7, 36]
      from_rimeside: [10, 1]
      visitor: [6, 25]
      visitor_front: [6, 26]
      pit_step: [50, 33]
      foundry_step: [34, 33]
      bridge_end: [38, 13]
    warps:
      lodge: {at: [10, 23], to: kiln_slopes_lodge, spot: door}
      pottery: {at: [19, 23], to: kiln_slopes_pottery, spot: door}
      seconds: {at: [31, 23], to: kiln_slopes_seconds, spot: door}
      hall: {at: [25, 9], to: furnace_hall, spot: door}
      to_deepdelve: {at: [7, 35], to: pendle_incline, spot: from_kiln_slopes}
      to_rimeside: {at: [10, 0], to: high_summering, spot: from_kiln_slopes}
      foundry: {at: [34, 32], to: foundry_shop, spot: door}
      pit: {at: [50, 32], to: kiln_slopes_pit, spot: door}
    gates:
      snow_slide:
        at: [10, 3]
        terrain: snow_slab
        until: has badge glass_chime and has item snowshoes
        dialogue:
          - A great wet slab of Rimeside has slid into the pass. You'd go in up to your hat.
          - Ferro, at the Furnace Hall, has the only snowshoes on the mountain.
      pit:
        at: [50, 33]
        terrain: boulder
        until: kiln_pit_open
        dialogue: A boulder has been rolled across a doorway, and “NOTHING IN HERE” painted on it.
        then: kiln_pit_boulder
    triggers:
      arrival: {when: not kiln_arrived, script: kiln_arrival}
      corin: {at: [40, 13], when: not kiln_corin_beaten, script: kiln_corin}
    pickups:
      west_shelf: {at: [4, 39], item: cool_balm, count: 3}
      by_the_lake: {at: [30, 41], item: gilded_sphere, count: 2}
      far_shore: {at: [49, 39], item: grand_tonic, count: 2}
      dial_foot: {at: [50, 7], item: sundial, hidden: true}
      crater_rim: {at: [33, 7], item: ginger, count: 2}
      high_scrub: {at: [5, 11], item: dawn_root}
      behind_the_kiln: {at: [25, 20], item: early_sphere, count: 2, hidden: true}
      east_scrub: {at: [51, 28], item: mustard}
      under_the_tree: {at: [17, 14], item: hot_brick, count: 2, hidden: true}
    encounters:
      terracko: {levels: [33, 37], weight: 36}
      vestick: {levels: [33, 37], weight: 32}
      pressapin: {levels: [34, 37], weight: 16}
      taperial: {levels: [35, 38], weight: 10, when: night}
      sootlet: {levels: [33, 34], weight: 4}
      amphoragon: {levels: [38, 38], weight: 3}
    npcs:
      corin:
        at: [36, 13]
        look: stayer_captain
        facing: right
        when: not kiln_corin_beaten
        script: kiln_corin
      corin_thinking:
        at: [31, 14]
        look: stayer_captain
        when: kiln_corin_beaten and not (corin_turned or year_turned)
        script: kiln_corin_thinking
      pim:
        at: [28, 28]
        look: rival
        moves: turn
        when: kiln_arrived and not has badge glass_chime
        script: kiln_pim
      quill: {at: [10, 36], look: almanac, facing: left, when: not has badge glass_chime, script: kiln_quill}
      stallholder: {at: [15, 28], look: merchant, script: kiln_stall}
      stoker: {at: [22, 24], look: father, moves: wander, range: 1, script: kiln_stoker}
      child: {at: [32, 26], look: boy, moves: wander, script: kiln_child}
      carrier: {at: [12, 7], look: skier, facing: left, script: kiln_carrier}
      yellow_vent: {at: [52, 24], prop: steam_vent, script: kiln_yellow}
      russet_pots: {at: [14, 40], prop: clay_pots, script: kiln_russet}
      sundial: {at: [49, 5], prop: old_sundial, when: not year_turned or dialion_caught, script: kiln_sundial}
      dialion: {at: [49, 5], prop: old_sundial, when: year_turned and not dialion_caught, script: kiln_dialion}
      great_urn:
        at: [26, 26]
        dialogue: The Great Urn of Kiln Slopes. It was made to hold the autumn rain, and at present holds a glove.
      welcome:
        at: [25, 35]
        dialogue: “Kiln Slopes. The mountain is not angry. It is just like this.”
      foundry_sign:
        at: [35, 35]
        prop: volcano_sign
        dialogue: “Tolland and Daughters, Bellfounders. Please knock, for all the good it will do.”
      bridge_sign:
        at: [35, 24]
        dialogue: "“To the Furnace Hall: over the bridge, up the steps and back over the other bridge. Do not paddle.”"
      pass_sign:
        at: [9, 7]
        dialogue: "“North: High Summering and Rimeside. Wrap up warm.” Somebody has added a question mark."
      tuff:
        at: [18, 37]
        facing: down
        trainer: kiln_tuff
        sight: 3
        dialogue: I came up for the view, and my boots have melted to it. You'll have to battle me here.
      bisque:
        at: [29, 35]
        facing: left
        trainer: kiln_bisque
        sight: 3
        dialogue: Forty jugs today, and every one came out a vase. I need to win at something.
      rasher:
        at: [44, 37]
        facing: up
        trainer: kiln_rasher
        sight: 2
        dialogue: Two seconds a side, over that crack. Best toast in the country. Fancy a round?
      madder:
        at: [45, 23]
        facing: down
        trainer: kiln_madder
        sight: 3
        dialogue: The washing dries before I've pegged it. It leaves me a great deal of time for this.
      june:
        at: [51, 21]
        facing: left
        trainer: kiln_june
        dialogue:
          - My husband retires at the end of the summer. He's going to be at home ALL DAY. You'll not end it!
          - He's at work, bless him, so I've got his creature too.
      barnaby:
        at: [46, 15]
        facing: right
        trainer: kiln_barnaby
        sight: 3
        dialogue: I'm ninety-eight not out. When the season ends, that's my score for ever. Two runs, walker!
      umber:
        at: [18, 11]
        facing: down
        trainer: kiln_umber
        sight: 3
        dialogue: Hold still. I'm putting you in the foreground, to show how big the mountain is and how small you are.
      scoria:
        at: [13, 10]
        facing: left
        trainer: kiln_scoria
        sight: 3
        dialogue: Mountain rescue. Before I let anyone north, I like to see how much rescuing they'll need.
