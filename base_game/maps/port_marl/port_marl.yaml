maps:
  port_marl:
    name: Port Marl
    style: roads
    music: harbour
    backdrop: harbour
    fast_travel: true
    landing: lodge_step
    legend:
      ".": lawn
      "T": tree
      "=": path
      ",": tall_grass
      "#": quay
      "~": water
      "p": planks
      "C": cliff
      "F": cliff_face
      "H": cliff_stairs
      "h": hedge
      "b": bush
      "r": rock
      "*": marl_thrift
      "'": marl_campion
      "f": fence
      "P": pine
    grid: |
      TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTPPPPPPPPPPTTTTTTTTT~~~
      TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTPPPPPPPPPPTTTTTTTTT~~~
      TTTTTTTTTbb....bTTTTTTTTT......b..PPPPPTTTTTTTTT~~~~
      TTTTTTTT.Pb.....b.......b.............TTTTTTTTT~~~~~
      TTTTTT...b....................hhhhhhhhTT.....b.~~~~~
      TTTTT.........................h....'.h.,,,,,.P~~~~~~
      TTb...............'...........h'....*h.,,,,,..~~~~~~
      ========.*...=...*'....*..=..'h*.=.*'h.,,,,,P.~~~~~~
      =========....=............=......=....b..,,...~~~~~~
      TT....================================.......r~~~~~~
      TT.....================================.......~~~~~~
      TTTTTT...............====.........*...=====...~~~~~~
      CCCCTT..'....P*....*'.==.'*......*.P'.......b..~~~~~
      CCCCTTb.....fffffffff.==.ff......ffffffffffff.~~~~~~
      CCCCCFffffffFFFFFFFFFFHHFFFffffffFFFFFFFFFFFF~~~~~~~
      CCCCCFFFFFFFFFFFFFFFFFHHFFFFFFFFFFFFFFFFFFFFF~~~~~~~
      CCCCCFFFFFFF##############FFFFFFFF########~~~~~~~~~~
      CCCCCC....b.##############################~~~~~~~~~~
      CCCC.......b##############################~~~~~~~~~~
      CCCC......*'##############################~~~~~~~~~~
      CCCC........##############################~~~~~~~~~~
      CCTTT.'...##################################~~~~~~~~
      CCTTT..===##################################~~~~~~~~
      CCTTT..===##################################~~~~~~~~
      CCTTTT*==.############################~~~###~~~~.P~~
      CCTTTT.==...###########~~pp~~~~~~~pp~~~~~###~~~r...~
      CCTTT..===..########~~~~~pp~~~~~~~pp~~~~~###~~~....~
      CCTTT..===.b########~~~~~pp~~~~~~~pp~~~~~###~~~~...~
      CCTTb,,.=='.########~~~~~pp~~~~~~~pp~~~~~###~~~~..~~
      TTTT,,,.==..########~~~~~pp~~~~~~~pp~~~~~###~~~~~~~~
      TTTT,,,,==.....~~~~~~~~~~pp~~~~~~~~~~~~~~###~~~~~~~~
      TTTT,,,,==...r..~~~~~~~~~ppppp~~~~~~~~~~~###~~~~~~~~
      TTTTT,,,==......~~~~~~~~~ppppp~~~~~~~~~########~~~~~
      TTTTT,,.==.,,...~~~~~~~~~~~~~~~~~~~~~~##########~~~~
      TTTTT,,.==.,,,..~~~~~~~~~~~~~~~~~~~~~~##########~~~~
      TTTTTb..==,,,,,.~~~~~~~~~~~~~~~~~~~~~~##########~~~~
      TTTTT...==,,,,,.~~~~~~~~~~~~~~~~~~~~~~##########~~~~
      TTTTTT..==.,,.r.~~~~~~~~~~~~~~~~~~~~~~~~######~~~~~~
      TTTTTT..==..b.b~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      TTTTTTTT==TTTTT~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      TTTTTTTT==TTT~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      TTTTTTTT==TT~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    props:
      lodge: {at: [10, 4], terrain: lodge}
      whitewashed_house_tiled: {at: [24, 5], terrain: whitewashed_house_tiled}
      whitewashed_cottage: {at: [32, 5], terrain: whitewashed_cottage}
      bench: {at: [28, 13], terrain: bench}
      bench_2: {at: [15, 12], terrain: bench}
      well: {at: [20, 6], terrain: well}
      blossom_tree: {at: [6, 11], terrain: blossom_tree}
      big_tree: {at: [6, 18], terrain: big_tree}
      big_tree_2: {at: [20, 3], terrain: big_tree}
      lamp: {at: [21, 13], terrain: lamp}
      lamp_2: {at: [24, 13], terrain: lamp}
      lamp_3: {at: [9, 8], terrain: lamp}
      warehouse: {at: [13, 17], terrain: warehouse}
      boathouse: {at: [33, 18], terrain: boathouse}
      lighthouse: {at: [44, 33], terrain: lighthouse}
      market_stall_blue: {at: [26, 19], terrain: market_stall_blue}
      crate_stack: {at: [29, 18], terrain: crate_stack}
      crate_stack_2: {at: [12, 28], terrain: crate_stack}
      crate: {at: [20, 17], terrain: crate}
      crate_2: {at: [20, 18], terrain: crate}
      crate_3: {at: [31, 18], terrain: crate}
      crate_4: {at: [14, 29], terrain: crate}
      crate_5: {at: [40, 17], terrain: crate}
      barrel: {at: [25, 19], terrain: barrel}
      barrel_2: {at: [32, 21], terrain: barrel}
      barrel_3: {at: [20, 20], terrain: barrel}
      net_rack: {at: [17, 26], terrain: net_rack}
      lobster_pots: {at: [19, 27], terrain: lobster_pots}
      lobster_pots_2: {at: [19, 28], terrain: lobster_pots}
      lobster_pots_3: {at: [40, 21], terrain: lobster_pots}
      lobster_pots_4: {at: [30, 19], terrain: lobster_pots}
      lobster_pots_5: {at: [38, 36], terrain: lobster_pots}
      anchor: {at: [15, 25], terrain: anchor}
      bollard: {at: [24, 24], terrain: bollard}
      bollard_2: {at: [28, 24], terrain: bollard}
      bollard_3: {at: [32, 24], terrain: bollard}
      bollard_4: {at: [37, 24], terrain: bollard}
      bollard_5: {at: [19, 29], terrain: bollard}
      bollard_6: {at: [45, 37], terrain: bollard}
      bollard_7: {at: [40, 37], terrain: bollard}
      fishing_boat: {at: [27, 27], terrain: fishing_boat}
      fishing_boat_2: {at: [20, 33], terrain: fishing_boat}
      fishing_boat_3: {at: [31, 36], terrain: fishing_boat}
      rowing_boat: {at: [23, 28], terrain: rowing_boat}
      rowing_boat_2: {at: [36, 27], terrain: rowing_boat}
      rowing_boat_3: {at: [20, 30], terrain: rowing_boat}
      rowing_boat_4: {at: [46, 22], terrain: rowing_boat}
      gas_lamp: {at: [21, 16], terrain: gas_lamp}
      gas_lamp_2: {at: [24, 16], terrain: gas_lamp}
      gas_lamp_3: {at: [43, 24], terrain: gas_lamp}
      rock: {at: [50, 30], terrain: rock}
      rock_2: {at: [47, 17], terrain: rock}
      rock_3: {at: [48, 18], terrain: rock}
      rock_4: {at: [25, 39], terrain: rock}
      rock_5: {at: [47, 39], terrain: rock}
      bunting_pole: {at: [21, 22], terrain: bunting_pole}
      bunting_pole_2: {at: [25, 22], terrain: bunting_pole}
      bunting: {at: [22, 22], terrain: bunting}
      bunting_2: {at: [23, 22], terrain: bunting}
      bunting_3: {at: [24, 22], terrain: bunting}
      cart: {at: [12, 22], terrain: cart}
      planter: {at: [33, 22], terrain: planter}
      planter_2: {at: [39, 22], terrain: planter}
      bench_3: {at: [42, 10], terrain: bench}
      bench_4: {at: [41, 36], terrain: bench}
      mailbox: {at: [12, 11], terrain: mailbox}
      sign: {at: [5, 6], terrain: sign}
      signpost: {at: [10, 30], terrain: signpost}
      standing_stone: {at: [39, 34], terrain: standing_stone}
      hill_pine_1: {at: [1, 15], terrain: pine}
      hill_pine_2: {at: [3, 16], terrain: pine}
      hill_pine_3: {at: [0, 19], terrain: pine}
      hill_pine_4: {at: [0, 25], terrain: pine}
    spots:
      from_hushwood: [1, 7]
      from_gullstrand: [8, 40]
      lodge_step: [13, 8]
      ash_step: [26, 8]
      edda_step: [33, 8]
      office_step: [16, 21]
      boathouse_step: [36, 22]
      lighthouse_step: [45, 35]
      visitor: [18, 11]
      visitor_front: [18, 12]
      nell_leaves: [9, 24]
      corin_leaves: [22, 16]
      corin_storms_off: [36, 23]
      quarrel: [22, 18]
    warps:
      to_hushwood: {at: [0, 7], to: hushwood, spot: from_port_marl}
      to_gullstrand: {at: [8, 41], to: gullstrand, spot: from_port_marl}
      to_hushwood_2: {at: [0, 8], to: hushwood, spot: from_port_marl}
      to_gullstrand_2: {at: [9, 41], to: gullstrand, spot: from_port_marl}
      lodge: {at: [13, 7], to: marl_lodge, spot: door}
      ash_house: {at: [26, 7], to: marl_ash_house, spot: door}
      edda_house: {at: [33, 7], to: marl_edda_house, spot: door}
      office: {at: [16, 20], to: marl_office, spot: door}
      boathouse: {at: [36, 21], to: marl_boathouse, spot: door}
      lighthouse: {at: [45, 34], to: marl_lighthouse, spot: door}
    triggers:
      quarrel: {at: [22, 16], size: [2, 1], when: not corin_met, script: marl_quarrel}
    pickups:
      jetty_end: {at: [29, 32], item: reed_sphere, count: 2}
      behind_the_hedge: {at: [42, 4], item: quick_tea}
      in_the_pots: {at: [38, 36], item: pasty, hidden: true}
      harbour_islet: {at: [49, 26], item: storm_stone}
      in_the_well: {at: [20, 6], item: elder_cordial, hidden: true}
      under_the_cliff: {at: [8, 18], item: salve}
    encounters:
      foldgull: {levels: [15, 17], weight: 35}
      sudsel: {levels: [15, 17], weight: 25}
      peglet: {levels: [13, 13], weight: 10}
      linnen: {levels: [15, 17], weight: 15}
      mitprawn: {levels: [15, 17], weight: 15}
      jellamp: {levels: [15, 18], weight: 25, when: night}
    npcs:
      corin_quarrelling: {at: [23, 20], look: stayer_captain, facing: left, when: not corin_met, script: marl_quarrel}
      nell_quarrelling: {at: [22, 20], look: girl, facing: right, when: not corin_met, script: marl_quarrel}
      corin: {at: [36, 22], look: stayer_captain, when: corin_met and not marl_corin_beaten, script: marl_corin}
      town_sign:
        at: [5, 6]
        dialogue: "“Port Marl. Harbour and boathouse down the steps. Today's sea: flat. Tomorrow's: see today.”"
      south_sign:
        at: [10, 30]
        dialogue: "“South to Gullstrand. Do not feed the gulls. They will see to it themselves.”"
      memorial:
        at: [39, 34]
        dialogue: "“Jory Hallam, who rowed out to the Patience five times and came back four.” Somebody keeps the letters very clean."
      fishwife: {at: [29, 19], look: cook, script: marl_fishwife}
      quill: {at: [30, 13], look: almanac, when: not has badge candle_chime, script: marl_quill}
      net_mender: {at: [16, 27], look: fisher, facing: right, script: marl_net_mender}
      child: {at: [17, 23], look: kid, moves: wander, script: marl_child}
      postie: {at: [11, 11], look: postie, moves: turn, script: marl_postie}
      mate: {at: [26, 28], look: sailor, facing: right, script: marl_mate}
      dot:
        at: [31, 22]
        facing: down
        trainer: marl_dot
        sight: 2
        when: not year_turned
        dialogue:
          - "The captain said to stop anyone with a chime, and to be polite about it. Good afternoon. Stop."
      skate:
        at: [35, 29]
        facing: up
        trainer: marl_skate
        sight: 2
        dialogue:
          - "There's been no wind for three years, so I've had time to think of a plan for every battle. Here comes yours."
      bunt:
        at: [41, 30]
        facing: right
        trainer: marl_bunt
        sight: 2
        dialogue:
          - "I carry the oil to the lighthouse. Two cans, two creatures, and I never put either down."
