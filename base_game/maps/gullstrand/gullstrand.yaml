maps:
  gullstrand:
    name: Gullstrand
    style: wild
    music: coast
    backdrop: coast
    fast_travel: true
    legend:
      ".": sand
      ":": shingle
      "t": dune_turf
      "=": coast_path
      "v": coast_ledge
      ",": dune_grass
      "~": sea
      "W": deep_sea
      "j": sea_jetty
      "*": shells
      "C": chalk_cliff
      "F": chalk_cliff_face
      "H": chalk_cliff_stairs
      "O": chalk_cliff_cave
      "D": cellar_door
      "r": coast_rock
      "R": sea_rock
      "B": sea_buoy
      "P": shore_pine
      "c": sandcastle
    grid: |
      CCCCCCCCC==CCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCC
      CCCCCCCCC==FFFFCCCCCCCCFFFFFFFFFCCCCCCCCCCCCCCCCCCCCCCCCCCCC
      CCCCCCCCC==FFFFFFFFFFFFFFFFFFFFFCCCCCCCCCCCCCCCCCCCCCCCCCCCC
      CCFFFFF..==....FFFFFFFF.........FFFFFCCCCCCCCCCCCCCCCCCCCCCC
      CCFFFFF..===..P........P.tttt..rFFFFFCCCCCCCCCCCCCCCCFFFFFCC
      CCCC..ttt====..,,,,,,,.tttttt........CCCCCCCCCCCCCCCCFDFFFCC
      CCCC.Ptttt====.,,,,,,,...tttt......P.CCCCFFFFFFFFFFFF...CCCC
      CCCCtttttt.====.,,,,,.===========ttt.CCCCFFFFOFFFFFFF...CCCC
      CCCC..tttt..=====================ttttCCCC~~~...~~~......CCCC
      CCCC..ttt....===========,,,,,,.===tt.CCCC~~~~~~~~~......CCCC
      CC....P......tttttt...,,,,,,,,.===t..CCCC~~~~~~~~~~..Pt...CC
      CC..........r..tttt...P.,,,,,,..==.P.CCCC~~~~~~~~~~.ttt...CC
      CCFFFFFFFFFFFF..................==...CCCC~~~~~~~~~.ttttt..CC
      CCFFFFFFFFFFFFvvvvvFFFFFFFFFFFFFHHFFFFFFC.~~~~~~~~.ttttt..CC
      CCCC...............FFFFFFFFFFFFFHHFFFFFFC.~~~~~~R~...t.P..CC
      CCCCP.*...*P....*..*........P...==.*.......~~~~~~~........CC
      CCCC*,,,,...*.*.*..P*,,,,,,,...*==...,.r...~~~~~~~......r.CC
      CCCC,,,,,,,*.......*,,,,,,,,....==.,,,,....~~B~~~~........CC
      CC..,,,,,,,...*....*..,,,,,,*..===.,,,,.....~~~~jj==========
      CC...,,,,,....................=====.,,,.....~~~~jj==========
      CC...,,,,,.......================.====,....~~~~~~~......*.CC
      CCr..*.........=================.....======jj~~~~~....,,..CC
      CC.r...*......=====....c.c.......*:::::.==jjj~~B~~.*,,,,..CC
      CC.::::.......===...*..*c.c.*....::::::.~~~~~~~~~~..,,,,,.CC
      CC.::::::.....==.....r.*...c*.*.*.::::r.~~~~~~~~~~~.,,,,,.CC
      CC::::::......==......*................~~~~~~~~~~~~~......CC
      CC.........*~~jj~~~~~~~~~~.*..........~~~~~~~~~~~~~~......CC
      CC......*.~~~~jj~~~~~~~~~~~~........~~~~~~~~~~~~~~~~~~..*.CC
      ~~......~~~~~~jj~~~~~~~~~~~~~~.....*~~~~~~~~~~~~~~~~~~~~~~CC
      ~~~~..~~~~~~~~jj~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~jjjj~~~~~~~~~~~~~~~~~~~~~~~R~~~~~~~~~~~~~~~~~~
      ~~~~~~~R~~~~~~jjjj~~~R~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      W~WW~~~~R~~~~~~~~~~~~~~~~~~..~~~~~~R~~~~~~~~~~~~~~~~R~~~~WWW
      WWWWW~~~~~~~~~~~~~~~~~~~.r.:...~~~~~R~~~~~~~~......~~~~~WWWW
      WWWWW~~~~~~~~~~~~~~~~~~..:::::.~~~~~~~~~~~~~....:...~~~~WWWW
      WWWWW~~~~~~B~~~~~~~~~~~~...:.r.~~~~~~~~B~~~~~~..::..~~~~WWWW
      WWWW~~~~~~~~~~~~~~~~B~~~~~~~~~~~~R~~~~~~~~~~~~~~~~..~~~WWWWW
      WWWW~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~WWWWW
      WWWW~~~~~~~~WWWWWWWWWWWW~~~~~~~~~~~~WWWWWWWWW~~~~~~~~~~WWWWW
      WWWWWW~~~WWWWWWWWWWWWWWWWWW~~~WWWWWWWWWWWWWWWWWW~~~~~~WWWWWW
      WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW
      WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW
    props:
      driftwood: {at: [8, 23], terrain: driftwood}
      driftwood_2: {at: [31, 23], terrain: driftwood}
      driftwood_3: {at: [52, 15], terrain: driftwood}
      driftwood_4: {at: [46, 33], terrain: driftwood}
      beached_boat: {at: [11, 23], terrain: beached_boat}
      rowing_boat: {at: [16, 32], terrain: rowing_boat}
      net_rack: {at: [13, 17], terrain: net_rack}
      lobster_pots: {at: [15, 17], terrain: lobster_pots}
      lobster_pots_2: {at: [10, 23], terrain: lobster_pots}
      pine: {at: [39, 3], terrain: pine}
      pine_2: {at: [40, 2], terrain: pine}
      pine_3: {at: [41, 3], terrain: pine}
      pine_4: {at: [43, 2], terrain: pine}
      pine_5: {at: [54, 2], terrain: pine}
      pine_6: {at: [55, 1], terrain: pine}
      pine_7: {at: [57, 2], terrain: pine}
      pine_8: {at: [58, 4], terrain: pine}
      pine_9: {at: [1, 1], terrain: pine}
      pine_10: {at: [3, 1], terrain: pine}
      pine_11: {at: [38, 8], terrain: pine}
      pine_12: {at: [39, 11], terrain: pine}
      pine_13: {at: [34, 1], terrain: pine}
      pine_14: {at: [59, 9], terrain: pine}
      pine_15: {at: [0, 8], terrain: pine}
      pine_16: {at: [0, 15], terrain: pine}
      standing_stone: {at: [46, 3], terrain: standing_stone}
      standing_stone_2: {at: [48, 2], terrain: standing_stone}
      standing_stone_3: {at: [50, 3], terrain: standing_stone}
      standing_stone_4: {at: [48, 4], terrain: standing_stone}
      bush: {at: [37, 2], terrain: bush}
      bush_2: {at: [44, 4], terrain: bush}
      bush_3: {at: [52, 2], terrain: bush}
      bush_4: {at: [5, 1], terrain: bush}
      bush_5: {at: [18, 0], terrain: bush}
      bush_6: {at: [38, 6], terrain: bush}
      bush_7: {at: [59, 12], terrain: bush}
      rock: {at: [42, 4], terrain: rock}
      rock_2: {at: [21, 1], terrain: rock}
      rock_3: {at: [38, 12], terrain: rock}
      coast_sign: {at: [11, 4], terrain: coast_sign}
      coast_sign_2: {at: [40, 19], terrain: coast_sign}
      coast_sign_3: {at: [56, 17], terrain: coast_sign}
    spots:
      from_port_marl: [9, 1]
      from_candlefen: [58, 18]
      cellar_step: [54, 6]
      cave_step: [45, 8]
      visitor: [5, 9]
      visitor_front: [5, 10]
    warps:
      to_port_marl: {at: [9, 0], to: port_marl, spot: from_gullstrand}
      to_candlefen: {at: [59, 18], to: candlefen, spot: from_gullstrand}
      to_port_marl_2: {at: [10, 0], to: port_marl, spot: from_gullstrand}
      to_candlefen_2: {at: [59, 19], to: candlefen, spot: from_gullstrand}
      cellar: {at: [54, 5], to: cellar_landing, spot: door}
      cave: {at: [45, 7], to: gull_cave, spot: door}
    pickups:
      cliff_top: {at: [35, 8], item: big_tonic}
      west_dunes: {at: [4, 19], item: reed_sphere, count: 2}
      in_the_castle: {at: [25, 22], item: gilded_sphere, hidden: true}
      driftwood: {at: [8, 23], item: whetstone, hidden: true}
      sand_bar: {at: [48, 34], item: running_socks}
      far_shore: {at: [54, 11], item: cure_all}
      under_the_pine: {at: [7, 10], item: sour_cherry, count: 2}
    encounters:
      tinnow: {levels: [15, 19], weight: 22}
      foldgull: {levels: [15, 19], weight: 22}
      pailpet: {levels: [16, 20], weight: 20}
      sudsel: {levels: [16, 20], weight: 16}
      mitprawn: {levels: [17, 21], weight: 14}
      jellamp: {levels: [17, 20], weight: 10}
      cannerel: {levels: [20, 21], weight: 3}
      geodab: {levels: [16, 19], weight: 8, when: night}
    npcs:
      north_sign:
        at: [11, 4]
        dialogue: "“Gullstrand. Steps to the beach at the east end of the cliff. The quick way down is quicker.”"
      ferry_sign:
        at: [40, 19]
        dialogue: "“Candlefen, east across the Gut. Ferry suspended until the end of the summer holidays. Rafts: ask Warden Osk.”"
      east_sign:
        at: [56, 17]
        dialogue: "“Candlefen. Keep to the boards, and do not follow any light that seems pleased to see you.”"
      nell:
        at: [17, 30]
        look: girl
        facing: right
        when: corin_met and not (year_turned and told_nell_go)
        script: gull_nell
      bottle:
        at: [17, 30]
        prop: crate
        when: year_turned and told_nell_go
        dialogue:
          - "A crate has come by the packet boat: “To {player}, care of the jetty.” It holds one postcard."
          - "“Sick for nine days. Saw a whale. Dad has written fourteen times. Never been so happy. Nell.”"
      gauge: {at: [53, 6], look: guard, facing: right, script: cellar_gauge}
      ferryman: {at: [39, 22], look: sailor, facing: right, script: gull_ferryman}
      builder: {at: [25, 24], look: kid, facing: up, script: gull_builder}
      nest: {at: [27, 33], prop: rope_coil, script: gull_nest}
      marram:
        at: [20, 10]
        facing: up
        trainer: gull_marram
        sight: 3
        dialogue:
          - "I came for a fortnight, till the weather broke. I expect that I've been sacked."
      crumb:
        at: [30, 5]
        facing: down
        trainer: gull_crumb
        sight: 3
        dialogue:
          - "That gull has had my lunch one thousand days running. I caught it. It still has my lunch, but now it's allowed."
      winkle:
        at: [30, 17]
        facing: right
        trainer: gull_winkle
        sight: 3
        dialogue:
          - "Everything comes to this beach in the end. Boots, bottles, half a piano. And now, look, a match."
      deckchairs:
        at: [19, 22]
        facing: up
        trainer: gull_deckchairs
        sight: 3
        dialogue:
          - "When term starts I have to go back and teach long division to thirty-one children."
          - "They'll be enormous by now. Please go home."
      lido:
        at: [30, 33]
        facing: up
        trainer: gull_lido
        sight: 2
        dialogue:
          - "I only came in for a dip, but it's never once got too cold, so there's been no reason to get out."
      sprat:
        at: [54, 16]
        facing: down
        trainer: gull_sprat
        sight: 3
        dialogue:
          - "You've come over the Gut on Osk's raft! Then he's rung. I must see what it took."
