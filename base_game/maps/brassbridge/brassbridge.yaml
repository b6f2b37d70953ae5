maps:
  brassbridge:
    name: Brassbridge
    style: roads
    music: city
    backdrop: city
    fast_travel: true
    landing: lodge_step
    legend:
      "^": cliff
      "M": cliff_cave
      "#": cliff_face
      "S": cliff_stairs
      ":": cobbles
      "q": embankment
      ".": lawn
      "=": path
      "+": paving
      "H": planks
      ",": tall_grass
      "-": tram_rails
      "|": tram_rails_vertical
      "T": tree
      "~": water
      "p": hill_pine
    grid: |
      ppppppppppppppppppppp^^pp^^^^^^^^^pppppppppppp^^^ppppppppp
      ppppppppppppppppppp^^^^^^^^^^^^^^^^^^^pppppppppppppppppppp
      ppppppppppppppp^^^^^^^###############^^^^^^^^^^ppppp^^p^^^
      pppp^^ppppp^^^^^#############M#############^^^^^ppp^^^^^^p
      p^^^^^^^^pp^##########......==.......##########^ppp^^^pppp
      ^^^p^^^^^pp^####............==.............####^pppppppppp
      pppp^^^^^^^^..,,,...........==...........,,....^pppppppppp
      pppp^^^^^^^^..,,,,,,,...======..........,,,,,..^pppppppppp
      pppp^^^^^^^^..,,,,,,,,......=========...,,,,,,.^pppppppppp
      pppp^^^^^^p^..,,,,,,,.......==..........,,,,,..^pppppppppp
      ^^^^^^^^^^^^...,,,,.........==..........,,,....^^^^^^^^^^^
      ############################SS############################
      ############################SS############################
      TTTTTTTTTTTTTTTTTTTTTTTTTT+::::+TTTTTTTTTTTTTTTTTTTTTTTTTT
      TTT++++++++++++++++++++++++::::++++++++++++++++++++++++TTT
      TTT++++++++++++++++++++++++::::++++++++++++++++++++++++TTT
      TTT++++++++++++++++++++++++::::++++++++++++++++++++++++TTT
      TTT++++++++++++++++++++++++::::++++++++++++++++++++++++TTT
      TTT++++++++++++++++++++++++::::++++++++++++++++++++++++TTT
      TTT++++++++++++++++++++++++::::++++++++++++++++++++++++TTT
      TTT::::::::::::::::::::::::::::::::::::::::::::::::::::TTT
      TTT----------------------------------------------------TTT
      TTT:::::::::::::::::::::::::|::::::::::::::::::::::::::TTT
      TTT:::::::::::::::::::::::::|:::::::::qqqqqqqqqqqqqqqqqTTT
      qqqqqqqqqqqqqqqqqqqqqqqqqqq:|::qqqqqqqqq~~~~~~~~~~~~~qqqqq
      qqqqqqq~~~~~~~HH~~~~~~~~~~q:|::q~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~HH~~~~~~~~~~q:|::q~~~~~~~~~~~~~qqqq~~~~~~~~~
      ~~~~~~~~~~~~~~HH~~~~~~~~~~q:|::q~~~~~~~~~~~~~qqqq~~~~~~~~~
      ~~~~~~~~~~~~~~HH~~~~~~~~~~q:|::q~~~~~~~~~~~~~~~~~~~~~~~~~~
      qqq~~~~~~~qqqqqqqqqqqqqqqqq:|::qqqqqqqqq~~~~~~~~~~~~~qqqqq
      qqqqqqqqqqqqqqqqqqqqqqqqqqq:|::qqqqqqqqqqqqqqqqqqqqqqqqqqq
      TTT+++++++++++++++++::::::::|:::::::+++++++++++++++++++TTT
      TTT+++++++++++++++++:++++++:|::++++:+++++++++++++++++++TTT
      TTT+++++++++++++++++:++++++:|::++++:+++++++++++++++++++TTT
      TTT+++++++++++++++++:++++++:|::++++:+++++++++++++++++++TTT
      TTT+++++++++++++++++:++++++:|::++++:+++++++++++++++++++TTT
      TTT+++++++++++++++++:++++++:|::++++:+++++++++++++++++++TTT
      TTT::::::::::::::::::++++++:|::++++::::::::::::::::::::TTT
      TTT----------------------------------------------------TTT
      TTT::::::::::::::::::::::::::::::::::::::::::::::::::::TTT
      TTT......,,,,,,,............==...........,,,,,.........TTT
      TTT.,,,,,,,,,,,,,...........==.........,,,,,,,,,,,,....TTT
      TTT...,,TTTT,,,,,..TTT......==TTT......TTTT,,,,,,,TTTT.TTT
      TTT..TTTTTTTTT,TTTTTTTTT..TT==TTTTT.TTTTTTTTT..TTTTTTTTTTT
      TTTTTTTTTTTTTTTTTTTTTTTTTTTT==TTTTTTTTTTTTTTTTTTTTTTTTTTTT
    props:
      windmill: {at: [5, 7], terrain: windmill}
      rock: {at: [26, 0], terrain: rock}
      rock_2: {at: [32, 0], terrain: rock}
      rock_3: {at: [51, 9], terrain: rock}
      crate: {at: [2, 24], terrain: crate}
      crate_2: {at: [55, 24], terrain: crate}
      crate_3: {at: [2, 25], terrain: crate}
      crate_4: {at: [2, 29], terrain: crate}
      crate_5: {at: [55, 29], terrain: crate}
      crate_6: {at: [2, 30], terrain: crate}
      crate_7: {at: [55, 30], terrain: crate}
      library: {at: [11, 15], terrain: library}
      shop_books: {at: [19, 15], terrain: shop_books}
      clock_tower: {at: [32, 17], terrain: clock_tower}
      shop_clocks: {at: [36, 15], terrain: shop_clocks}
      brick_house_yellow: {at: [41, 15], terrain: brick_house_yellow}
      dynamo_hall: {at: [46, 15], terrain: dynamo_hall}
      brick_house: {at: [11, 32], terrain: brick_house}
      shop_grocer: {at: [14, 32], terrain: shop_grocer}
      lodge: {at: [37, 32], terrain: lodge}
      brick_house_dark: {at: [3, 14], terrain: brick_house_dark}
      railing: {at: [3, 18], terrain: railing}
      railing_2: {at: [4, 18], terrain: railing}
      railing_3: {at: [5, 18], terrain: railing}
      brick_house_yellow_2: {at: [6, 14], terrain: brick_house_yellow}
      railing_4: {at: [6, 18], terrain: railing}
      railing_5: {at: [7, 18], terrain: railing}
      railing_6: {at: [8, 18], terrain: railing}
      brick_house_dark_2: {at: [4, 31], terrain: brick_house_dark}
      railing_7: {at: [4, 35], terrain: railing}
      railing_8: {at: [5, 35], terrain: railing}
      railing_9: {at: [6, 35], terrain: railing}
      brick_house_yellow_3: {at: [7, 31], terrain: brick_house_yellow}
      railing_10: {at: [7, 35], terrain: railing}
      railing_11: {at: [8, 35], terrain: railing}
      railing_12: {at: [9, 35], terrain: railing}
      brick_house_dark_3: {at: [45, 31], terrain: brick_house_dark}
      railing_13: {at: [45, 35], terrain: railing}
      railing_14: {at: [46, 35], terrain: railing}
      railing_15: {at: [47, 35], terrain: railing}
      brick_house_2: {at: [48, 31], terrain: brick_house}
      railing_16: {at: [48, 35], terrain: railing}
      railing_17: {at: [49, 35], terrain: railing}
      railing_18: {at: [50, 35], terrain: railing}
      brick_house_yellow_4: {at: [51, 31], terrain: brick_house_yellow}
      railing_19: {at: [51, 35], terrain: railing}
      railing_20: {at: [52, 35], terrain: railing}
      railing_21: {at: [53, 35], terrain: railing}
      railing_post: {at: [9, 18], terrain: railing_post}
      railing_post_2: {at: [26, 24], terrain: railing_post}
      railing_post_3: {at: [31, 24], terrain: railing_post}
      railing_post_4: {at: [26, 29], terrain: railing_post}
      railing_post_5: {at: [31, 29], terrain: railing_post}
      railing_post_6: {at: [3, 35], terrain: railing_post}
      railing_post_7: {at: [10, 35], terrain: railing_post}
      railing_post_8: {at: [54, 35], terrain: railing_post}
      railing_vertical: {at: [26, 25], terrain: railing_vertical}
      railing_vertical_2: {at: [26, 26], terrain: railing_vertical}
      railing_vertical_3: {at: [26, 27], terrain: railing_vertical}
      railing_vertical_4: {at: [26, 28], terrain: railing_vertical}
      railing_vertical_5: {at: [31, 25], terrain: railing_vertical}
      railing_vertical_6: {at: [31, 26], terrain: railing_vertical}
      railing_vertical_7: {at: [31, 27], terrain: railing_vertical}
      railing_vertical_8: {at: [31, 28], terrain: railing_vertical}
      mine_lantern: {at: [27, 4], terrain: mine_lantern}
      mine_lantern_2: {at: [30, 4], terrain: mine_lantern}
      mine_cart: {at: [31, 4], terrain: mine_cart}
      mine_tools: {at: [26, 4], terrain: mine_tools}
      gas_lamp: {at: [10, 19], terrain: gas_lamp}
      gas_lamp_2: {at: [18, 19], terrain: gas_lamp}
      gas_lamp_3: {at: [26, 19], terrain: gas_lamp}
      gas_lamp_4: {at: [31, 19], terrain: gas_lamp}
      gas_lamp_5: {at: [44, 19], terrain: gas_lamp}
      gas_lamp_6: {at: [53, 19], terrain: gas_lamp}
      gas_lamp_7: {at: [19, 36], terrain: gas_lamp}
      gas_lamp_8: {at: [36, 36], terrain: gas_lamp}
      gas_lamp_9: {at: [26, 37], terrain: gas_lamp}
      gas_lamp_10: {at: [31, 37], terrain: gas_lamp}
      gas_lamp_11: {at: [27, 40], terrain: gas_lamp}
      gas_lamp_12: {at: [30, 40], terrain: gas_lamp}
      gas_lamp_13: {at: [24, 24], terrain: gas_lamp}
      gas_lamp_14: {at: [36, 24], terrain: gas_lamp}
      round_table: {at: [34, 35], terrain: round_table}
      chair_right: {at: [33, 35], terrain: chair_right}
      fountain: {at: [22, 34], terrain: fountain}
      fountain_2: {at: [21, 6], terrain: fountain}
      market_stall: {at: [32, 33], terrain: market_stall}
      market_stall_blue: {at: [21, 31], terrain: market_stall_blue}
      tram: {at: [6, 21], terrain: tram}
      tram_2: {at: [46, 38], terrain: tram}
      topiary: {at: [24, 15], terrain: topiary}
      topiary_2: {at: [24, 17], terrain: topiary}
      topiary_3: {at: [45, 16], terrain: topiary}
      topiary_4: {at: [45, 18], terrain: topiary}
      topiary_5: {at: [10, 16], terrain: topiary}
      topiary_6: {at: [53, 17], terrain: topiary}
      topiary_7: {at: [25, 9], terrain: topiary}
      topiary_8: {at: [32, 10], terrain: topiary}
      topiary_9: {at: [37, 6], terrain: topiary}
      planter: {at: [12, 19], terrain: planter}
      planter_2: {at: [16, 19], terrain: planter}
      planter_3: {at: [47, 19], terrain: planter}
      planter_4: {at: [51, 19], terrain: planter}
      planter_5: {at: [21, 37], terrain: planter}
      planter_6: {at: [34, 37], terrain: planter}
      planter_7: {at: [35, 18], terrain: planter}
      planter_8: {at: [38, 36], terrain: planter}
      planter_9: {at: [42, 36], terrain: planter}
      bench: {at: [33, 6], terrain: bench}
      bench_2: {at: [22, 23], terrain: bench}
      bench_3: {at: [33, 23], terrain: bench}
      bench_4: {at: [17, 30], terrain: bench}
      bench_5: {at: [22, 40], terrain: bench}
      bollard: {at: [10, 24], terrain: bollard}
      bollard_2: {at: [18, 24], terrain: bollard}
      bollard_3: {at: [23, 29], terrain: bollard}
      bollard_4: {at: [35, 29], terrain: bollard}
      bollard_5: {at: [43, 23], terrain: bollard}
      bollard_6: {at: [49, 23], terrain: bollard}
      fishing_boat: {at: [19, 26], terrain: fishing_boat}
      rowing_boat: {at: [35, 27], terrain: rowing_boat}
      rowing_boat_2: {at: [5, 28], terrain: rowing_boat}
      rowing_boat_3: {at: [50, 25], terrain: rowing_boat}
      crate_stack: {at: [3, 24], terrain: crate_stack}
      crate_stack_2: {at: [52, 23], terrain: crate_stack}
      barrel: {at: [5, 24], terrain: barrel}
      barrel_2: {at: [35, 33], terrain: barrel}
      barrel_3: {at: [20, 31], terrain: barrel}
      cart: {at: [4, 37], terrain: cart}
      blossom_tree: {at: [35, 4], terrain: blossom_tree}
      blossom_tree_2: {at: [24, 4], terrain: blossom_tree}
      blossom_tree_3: {at: [34, 41], terrain: blossom_tree}
      big_tree: {at: [19, 41], terrain: big_tree}
      big_tree_2: {at: [52, 40], terrain: big_tree}
      big_tree_3: {at: [12, 6], terrain: big_tree}
      bunting_pole: {at: [26, 31], terrain: bunting_pole}
      bunting_pole_2: {at: [31, 31], terrain: bunting_pole}
      bunting: {at: [27, 31], terrain: bunting}
      bunting_2: {at: [28, 31], terrain: bunting}
      bunting_3: {at: [29, 31], terrain: bunting}
      bunting_4: {at: [30, 31], terrain: bunting}
      topiary_10: {at: [45, 26], terrain: topiary}
      sunflower: {at: [34, 5], terrain: sunflower}
      sunflower_2: {at: [33, 5], terrain: sunflower}
      sunflower_3: {at: [23, 5], terrain: sunflower}
      sunflower_4: {at: [38, 5], terrain: sunflower}
      sunflower_5: {at: [39, 5], terrain: sunflower}
      sunflower_6: {at: [25, 41], terrain: sunflower}
      sunflower_7: {at: [32, 41], terrain: sunflower}
      sunflower_8: {at: [24, 42], terrain: sunflower}
      flowers_red: {at: [31, 7], terrain: flowers_red}
      flowers_red_2: {at: [36, 7], terrain: flowers_red}
      flowers_red_3: {at: [34, 9], terrain: flowers_red}
      flowers_red_4: {at: [23, 9], terrain: flowers_red}
      flowers_red_5: {at: [26, 41], terrain: flowers_red}
      flowers_red_6: {at: [31, 42], terrain: flowers_red}
      flowers_red_7: {at: [36, 9], terrain: flowers_red}
      flowers_red_8: {at: [20, 9], terrain: flowers_red}
      flowers_white: {at: [32, 9], terrain: flowers_white}
      flowers_white_2: {at: [24, 8], terrain: flowers_white}
      flowers_white_3: {at: [26, 6], terrain: flowers_white}
      flowers_white_4: {at: [37, 8], terrain: flowers_white}
      flowers_white_5: {at: [33, 40], terrain: flowers_white}
      flowers_white_6: {at: [21, 10], terrain: flowers_white}
      flowers_white_7: {at: [26, 42], terrain: flowers_white}
      signpost: {at: [27, 42], terrain: signpost}
      signpost_2: {at: [26, 15], terrain: signpost}
    spots:
      library_step: [14, 19]
      printers_step: [21, 19]
      tower_step: [33, 19]
      workshop_step: [38, 19]
      number_nine_step: [42, 19]
      dynamo_step: [49, 19]
      coats_step: [12, 36]
      emporium_step: [16, 36]
      lodge_step: [40, 36]
      from_candlefen: [28, 43]
      from_deepdelve: [29, 4]
      visitor: [12, 23]
      visitor_front: [12, 22]
      south_stop: [44, 39]
      north_stop: [11, 21]
      bench_front: [33, 8]
      garden_steps: [28, 10]
      beside_player: [32, 8]
      hesters_way: [28, 5]
    warps:
      library: {at: [14, 18], to: brassbridge_library, spot: door}
      printers: {at: [21, 18], to: brassbridge_printers, spot: door}
      tower: {at: [33, 18], to: brassbridge_tower, spot: door}
      workshop: {at: [38, 18], to: brassbridge_workshop, spot: door}
      number_nine: {at: [42, 18], to: brassbridge_number_nine, spot: door}
      dynamo: {at: [49, 18], to: brassbridge_dynamo_hall, spot: door}
      coats: {at: [12, 35], to: brassbridge_coats, spot: door}
      emporium: {at: [16, 35], to: brassbridge_emporium, spot: door}
      lodge: {at: [40, 35], to: brassbridge_lodge, spot: door}
      to_candlefen: {at: [28, 44], to: tarry_locks, spot: from_brassbridge}
      to_candlefen_2: {at: [29, 44], to: tarry_locks, spot: from_brassbridge}
      to_deepdelve: {at: [29, 3], to: hoppers_holloway, spot: from_brassbridge}
    gates:
      mine:
        at: [29, 3]
        terrain: iron_gate
        until: met_hester
        dialogue: "“Tunnel to the hop gardens and Deepdelve. Opened only on the word of both city wardens. They are not speaking, so allow time.”"
      workshop:
        at: [38, 18]
        terrain: iron_gate
        until: has badge spark_chime
        dialogue: "“H. Vane, Clocks. Back shortly.” The card has faded almost white. “Key with Tamsin, at the dynamo hall.”"
      library: {at: [14, 18], terrain: iron_gate, until: brass_library_wound, then: brass_library_door}
    triggers:
      pim: {at: [27, 28], size: [4, 1], when: not brass_pim_met and not has badge page_chime, script: brass_pim}
      bench: {at: [28, 11], size: [2, 1], when: has badge page_chime and not met_hester, script: brass_bench}
    pickups:
      island: {at: [48, 26], item: star_sphere}
      island_topiary: {at: [45, 26], item: bell_stone, hidden: true}
      garden_east: {at: [46, 7], item: gilded_sphere, count: 2}
      garden_west: {at: [13, 9], item: ginger, count: 2}
      behind_the_dynamo: {at: [54, 14], item: copper_coil}
      verge: {at: [5, 40], item: thick_cream}
      wharf: {at: [10, 30], item: grand_tonic}
      fountain: {at: [23, 35], item: early_sphere, hidden: true}
      cart: {at: [4, 37], item: whetstone, hidden: true}
    encounters:
      pluglet: {levels: [24, 28], weight: 26}
      lintlop: {levels: [24, 28], weight: 24}
      vanechick: {levels: [24, 28], weight: 20}
      pagelet: {levels: [20, 22], weight: 14}
      foliworm: {levels: [26, 29], weight: 6}
      specsie: {levels: [25, 28], weight: 14}
      taperial: {levels: [27, 29], weight: 8, when: night}
    npcs:
      south_sign:
        at: [27, 42]
        dialogue: "Welcome to Brassbridge, Where It's Always the Holidays! (Holidays are charged by the day.)"
      row_sign:
        at: [26, 15]
        dialogue: "Pendulum Row. West: the library. East: the dynamo hall. Up the steps: Escapement Gardens and the mine."
      plaque:
        at: [34, 6]
        dialogue: "A brass plaque: “For H. and M., who sat here every year after the bell, and disagreed.”"
      hester: {at: [33, 7], look: hester, when: has badge page_chime and not brass_hester_gone, script: brass_bench}
      mr_tuesday:
        at: [35, 7]
        prop: mr_tuesday
        when: has badge page_chime and not brass_hester_gone
      pim: {at: [29, 26], look: rival, when: not brass_pim_met and not has badge page_chime, script: brass_pim}
      pim_listening:
        at: [26, 9]
        look: rival
        facing: right
        when: brass_hester_gone and not met_hester
        script: brass_pim_wavers
      conductor: {at: [45, 39], look: guard, facing: left, script: brass_conductor}
      clippie: {at: [10, 21], look: postie, facing: right, script: brass_clippie}
      ice_seller: {at: [32, 34], look: cook, script: brass_ice_seller}
      mayor: {at: [25, 35], look: father, facing: right, script: brass_mayor}
      souvenirs: {at: [24, 32], look: merchant, script: brass_souvenirs}
      gardener: {at: [23, 8], look: gardener, facing: right, script: brass_gardener}
      schoolboy: {at: [19, 22], look: boy, moves: wander, script: brass_schoolboy}
      trippers:
        at: [24, 39]
        facing: right
        trainer: brass_trippers
        sight: 5
        dialogue: "We came for a long weekend. Len, get the creatures out, it's one of the attractions!"
      len:
        at: [23, 39]
        look: father
        facing: right
        name: Len
        dialogue: I think we left a pie in the oven.
      sweep:
        at: [15, 37]
        facing: down
        trainer: brass_sweep
        sight: 2
        dialogue: Three years and not a fire lit. Look at me. I'm clean. My own mother asked who I was.
      bargee:
        at: [16, 24]
        facing: left
        trainer: brass_bargee
        sight: 2
        dialogue: "River's down four feet. I used to duck for this bridge, and now I just wave at it."
      deckchairs:
        at: [34, 20]
        facing: down
        trainer: brass_deckchairs
        sight: 3
        dialogue: "I own nine hundred deckchairs. Have you thought what autumn means to a man with nine hundred deckchairs?"
      busker:
        at: [24, 20]
        facing: down
        trainer: brass_busker
        sight: 3
        dialogue: "I know one song, and it's about how summer's too short. People have started throwing things."
      bride:
        at: [39, 9]
        facing: left
        trainer: brass_bride
        sight: 3
        dialogue: I said I'd marry him in the autumn. He's very nice. Everyone keeps telling me how nice he is.
