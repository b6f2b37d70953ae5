maps:
  candlefen:
    name: Candlefen
    style: roads
    music: marsh
    backdrop: marsh
    weather: fireflies
    fast_travel: true
    landing: lodge_step
    legend:
      "H": boardwalk
      "~": bog
      "o": bog_lily
      "*": bog_wisp
      "m": fen_mud
      ".": fen_turf
      "=": marsh_path
      "T": marsh_tree
      ",": reeds
      "t": dead_tree
    grid: |
      TTTTTTTTTTTTTTTTTTTTTTTTTT==TTTTTTTTTTTTTTTTTTTTTTTTTT
      TTTTTTTTTTTTTTTTTTTTTTTTTT==TTTTTTTTTTTTTTTTTTTTTTT~~T
      TTT.......TTTTTTTTTTTTTTTT==TTTTTTTTTTTT~~~~~TTTT~~~~T
      TT~~.......~~~TTTTTTT.....==....TTTTTTT~~~~*~~T~~~o~~T
      TT~~........~~TTTTTTT,,,,.==.mmmTTTTT~~~~~~~~~~~o*~~TT
      TT~~.......~~~~~~~~~~~,,,.==mm~~~~~~~~~........~~~TTTT
      TTTTTTT.TTTTTT~o~~~o~~~,,.==..~o*~~~~.............~~TT
      TTTTTT..TTTTTT~~~*~~~o~~..==.~~~~~o~~..............~TT
      TT~~....~~~~~~~~oTo~~~~~~~HH~~~~oT~*~...............TT
      TT~.........~~~~TTT~*~o~*~HH~~~*TTT~~...............TT
      T~~.........,.~~TTTo~~~~~~==..~~TTT~~.......=.......TT
      T~~.........,,,~~~~~~~~...==....~~~~~~......=......TTT
      T~~.....=...,,,~o~........==........~~~.....=......TTT
      T~~.....=...,,.~~~........==........~~~.....=......TTT
      TTT...T.=..,,...~~........==........~~......=.....TTTT
      TTT...,,======HH~~........==....=...~~=======....~~TTT
      TTTT,,,,=======H~~...=....==....=..~~~H=========.~~TTT
      TTTT,,,,,,....HH~....=....==..T.=....~HH.......=~~~~TT
      TTT~,,,,,,.~~~HH~....=....==....=.....HH~~.....H~~o~~T
      TTT~~,,,,.~~~~HH======================HH~~~~~~~H~~~~~T
      TTTT~.....~~o~HH======================HH~~o~o~~HHHTTTT
      TTTT~~~~T~T~*~H~..........==.........~~~~~~~~~~~~HTTTT
      TTT~~~~~TTTo~~H~....mmm...==........~~o~.....~~~~HTTTT
      TT..~~~~*T~~~~H~...mmmmm..==........~~~~....=HHHHHTTTT
      TT.,,,~~~~~~~.=.~~..mm~~~.==........~~o~~...~~~~~H~TTT
      TT,,,,,,,.~~~....~~~~TTo~~HH~~~~TT~~~~~~~~~~~o~o~H~TTT
      TTT,,,,,,..~~...~~o~TTT~~~HH~~~~TTT~~~~~o~~~~~~~~H~TTT
      TTT........~~~~~~~~*~TTo*~HH~~~~TTo~~~~~~~.......H~TTT
      ==========.~o~~~~~~o~~~~~~HH~~~~~~~~~~~..........H~~TT
      ==========.~~~....~~~HHHHHHHHHHHH~~...,,,,...=...=~TTT
      TTT.....==~~~.,,,,,..HHHHHHHHHHHH~...,,,,,...=...=~TTT
      TTTmmmmm==~~~.,,,,,..==~~~~~~~~HHH================~TTT
      TTT.mmm~HHHH===========~~*~~o~~HHH============.....TTT
      TTT..~~~HH=============.~~~*~~~~~~,,,,,,,,....,,,,~~TT
      TTT~~~~~~~.,,,,,,,,,.....~o~o~oT~~,,,,,,,,.t,,,,,~~~TT
      TTTTTT~~o~~,,,,,,,,,.....~~~~~TTT~~~~,,,,,...,,,~~~~~T
      TTTTTTT~~~~~~,,,,,,~~~~~~~~TTTTT~TTT~~~~,.......~*~~~T
      TTTTTTT~TTTTTT~~~~~~~TT~~~~TTTTTTTTTT~~~~~TTTTT~~~o~~T
      TTTTTTTTTTTTTTTTTTTTTTTTT~TTTTTTTTTTTTTTTTTTTTTT~~~~TT
      TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
    props:
      lodge: {at: [18, 13], terrain: lodge}
      stilt_hut: {at: [30, 13], terrain: stilt_hut}
      stilt_hut_2: {at: [6, 10], terrain: stilt_hut}
      stilt_hut_3: {at: [43, 27], terrain: stilt_hut}
      chapel: {at: [41, 7], terrain: chapel}
      table: {at: [29, 22], terrain: table}
      table_2: {at: [31, 22], terrain: table}
      table_3: {at: [33, 22], terrain: table}
      marsh_candles: {at: [28, 21], terrain: marsh_candles}
      marsh_candles_2: {at: [35, 22], terrain: marsh_candles}
      marsh_candles_3: {at: [43, 11], terrain: marsh_candles}
      marsh_candles_4: {at: [45, 11], terrain: marsh_candles}
      marsh_candles_5: {at: [25, 12], terrain: marsh_candles}
      marsh_candles_6: {at: [28, 12], terrain: marsh_candles}
      marsh_candles_7: {at: [25, 3], terrain: marsh_candles}
      marsh_candles_8: {at: [28, 3], terrain: marsh_candles}
      marsh_candles_9: {at: [10, 14], terrain: marsh_candles}
      marsh_candles_10: {at: [41, 22], terrain: marsh_candles}
      bunting_pole: {at: [25, 17], terrain: bunting_pole}
      bunting_pole_2: {at: [28, 17], terrain: bunting_pole}
      bunting: {at: [26, 17], terrain: bunting}
      bunting_2: {at: [27, 17], terrain: bunting}
      willow: {at: [21, 22], terrain: willow}
      willow_2: {at: [48, 8], terrain: willow}
      willow_3: {at: [3, 13], terrain: willow}
      willow_4: {at: [22, 34], terrain: willow}
      willow_5: {at: [35, 29], terrain: willow}
      willow_6: {at: [38, 9], terrain: willow}
      barrel: {at: [35, 15], terrain: barrel}
      barrel_2: {at: [29, 15], terrain: barrel}
      barrel_3: {at: [42, 29], terrain: barrel}
      barrel_4: {at: [17, 16], terrain: barrel}
      net_rack: {at: [40, 28], terrain: net_rack}
      lobster_pots: {at: [48, 29], terrain: lobster_pots}
      rowing_boat: {at: [28, 27], terrain: rowing_boat}
      rowing_boat_2: {at: [11, 24], terrain: rowing_boat}
      rowing_boat_3: {at: [37, 26], terrain: rowing_boat}
      bench: {at: [23, 18], terrain: bench}
      gravestone: {at: [40, 12], terrain: gravestone}
      gravestone_2: {at: [42, 13], terrain: gravestone}
      gravestone_3: {at: [46, 12], terrain: gravestone}
      gravestone_4: {at: [48, 12], terrain: gravestone}
      gravestone_5: {at: [49, 14], terrain: gravestone}
      gravestone_6: {at: [39, 13], terrain: gravestone}
      dead_tree: {at: [13, 24], terrain: dead_tree}
      dead_tree_2: {at: [31, 4], terrain: dead_tree}
      dead_tree_3: {at: [8, 26], terrain: dead_tree}
      marsh_sign: {at: [4, 27], terrain: marsh_sign}
      marsh_sign_2: {at: [28, 18], terrain: marsh_sign}
      gravestone_7: {at: [46, 14], terrain: gravestone}
      gravestone_8: {at: [41, 14], terrain: gravestone}
    spots:
      lodge_step: [21, 17]
      chandlery_step: [32, 16]
      herbalist_step: [8, 13]
      eel_hut_step: [45, 30]
      chapel_step: [44, 11]
      from_gullstrand: [1, 28]
      from_brassbridge: [26, 1]
      visitor: [18, 21]
      visitor_front: [18, 22]
      supper: [31, 24]
      fen_edge: [35, 20]
    warps:
      lodge: {at: [21, 16], to: candlefen_lodge, spot: door}
      chandlery: {at: [32, 15], to: candlefen_chandlery, spot: door}
      herbalist: {at: [8, 12], to: candlefen_herbalist, spot: door}
      eel_hut: {at: [45, 29], to: candlefen_eel_hut, spot: door}
      chapel: {at: [44, 10], to: candlefen_chapel, spot: door}
      to_gullstrand: {at: [0, 28], to: gullstrand, spot: from_candlefen}
      to_brassbridge: {at: [26, 0], to: tarry_locks, spot: from_candlefen}
      to_gullstrand_2: {at: [0, 29], to: gullstrand, spot: from_candlefen}
      to_brassbridge_2: {at: [27, 0], to: tarry_locks, spot: from_candlefen}
    gates:
      causeway:
        at: [26, 2]
        terrain: gate
        until: has badge candle_chime
        dialogue: "“No lantern, no causeway. We have enough ghosts. Lanterns from Warden Yew, at the chapel.”"
      causeway_2:
        at: [27, 2]
        terrain: gate
        until: has badge candle_chime
        dialogue: "“No lantern, no causeway. We have enough ghosts. Lanterns from Warden Yew, at the chapel.”"
    triggers:
      arrival: {at: [3, 26], size: [1, 6], when: not fen_arrived, script: fen_arrival}
    pickups:
      hollow_wood: {at: [6, 4], item: lucky_button}
      hollow_wood_2: {at: [8, 3], item: moth_sphere, count: 3}
      islet: {at: [15, 25], item: reed_sphere, count: 2}
      reed_bed: {at: [37, 35], item: big_tonic, count: 2}
      by_the_graves: {at: [50, 11], item: waking_root}
      causeway: {at: [22, 4], item: elder_cordial}
      dead_tree: {at: [8, 26], item: dozy_sphere, hidden: true}
      eel_pots: {at: [48, 29], item: pasty, hidden: true}
      chandlers_barrel: {at: [35, 15], item: cure_all, hidden: true}
    encounters:
      wellyeft: {levels: [20, 24], weight: 30}
      blottle: {levels: [20, 24], weight: 22}
      phialder: {levels: [21, 25], weight: 20}
      wispret: {levels: [21, 25], weight: 14}
      snuffmouse: {levels: [22, 25], weight: 20, when: night}
      stockturne: {levels: [25, 26], weight: 6, when: night}
      tuffoad: {levels: [21, 24], weight: 8}
      steepod: {levels: [20, 22], weight: 3}
    npcs:
      west_sign:
        at: [4, 27]
        dialogue: "Candlefen. Population 41, or 58, depending on how you feel about it. Keep to the boards."
      crossing_sign:
        at: [28, 18]
        dialogue: "North: the causeway, for Tarry Locks and Brassbridge. East: the chapel. West: Mother Sallow. Down: about nine feet."
      edwins_grave:
        at: [46, 14]
        dialogue: "“Edwin, husband of Yew. Gone before.” Underneath, in pencil: “Not yet he hasn't.”"
      old_grave:
        at: [41, 14]
        dialogue: "“Agnes Pell. She said the little wood behind Mother Sallow's was hollow, and she said she was ill.”"
      supper_table: {at: [32, 22], script: fen_supper_table}
      edwin: {at: [5, 30], look: ghost_in_cap, facing: left, when: not fen_arrived, script: fen_arrival}
      edwin_by_the_chapel:
        at: [47, 13]
        look: ghost_in_cap
        facing: left
        when: fen_arrived and not feast_held and not fen_supper
        script: fen_edwin
      grigg: {at: [42, 23], look: ghost_in_cap, when: not fen_grigg_called, script: fen_grigg}
      miss_prewitt: {at: [14, 26], look: ghost, facing: up, when: not fen_prewitt_called, script: fen_prewitt}
      tuppence: {at: [4, 11], look: ghost, when: not fen_tuppence_called, script: fen_tuppence}
      grigg_at_table:
        at: [29, 21]
        look: ghost_in_cap
        name: Old Grigg
        when: fen_grigg_called and not feast_held
        dialogue: "I can't eat it, but I can criticise it."
      prewitt_at_table:
        at: [34, 21]
        look: ghost
        name: Miss Prewitt
        when: fen_prewitt_called and not feast_held
        dialogue: "Elbows, Mr Grigg. I can see them through the table."
      tuppence_at_table:
        at: [33, 21]
        look: ghost
        name: Tuppence
        when: fen_tuppence_called and not feast_held
        dialogue: I'm allowed to stay up for the whole thing.
      edwin_at_table:
        at: [31, 21]
        look: ghost_in_cap
        name: Edwin
        when: fen_supper and not feast_held
        script: fen_supper_scene
      yew: {at: [30, 21], look: yew, when: fen_supper and not feast_held, script: fen_supper_scene}
      snuffmouse:
        at: [33, 23]
        prop: sleeping_snuffmouse
        when: feast_held and not fen_snuffmouse_joined
        script: fen_snuffmouse
      cook: {at: [29, 24], look: cook, facing: right, script: fen_cook}
      girl: {at: [23, 20], look: girl, moves: wander, script: fen_girl}
      postie: {at: [29, 5], look: postie, facing: left, script: fen_postie}
      thatch:
        at: [7, 30]
        facing: up
        trainer: fen_thatch
        sight: 2
        dialogue: "Reeds are cut in winter. These have had three years' start on me, and I've lost a shed in them."
      nettie:
        at: [18, 31]
        facing: down
        trainer: fen_nettie
        dialogue: "I've got a jar with something in it. Want to see? It wants to see you."
      orrin:
        at: [25, 23]
        facing: right
        trainer: fen_orrin
        dialogue: I came for my uncle's funeral. He keeps asking when I'm going home.
      gammon:
        at: [37, 30]
        facing: down
        trainer: fen_gammon
        dialogue: Eels run on the first dark night of autumn. Mine are just hanging about. Like you.
      dab_and_daub:
        at: [11, 17]
        facing: up
        trainer: fen_dab_and_daub
        dialogue: "One of us is a ghost. Guess which! You have to fight both to find out."
      daub:
        at: [12, 17]
        look: kid
        facing: up
        name: Daub
        dialogue: Dab does the talking. I do the standing eerily.
      sepia:
        at: [24, 6]
        facing: right
        trainer: fen_sepia
        dialogue: "Hold still. I've been painting fog all week, and you're the first thing with an edge."
      sailor: {at: [19, 18], look: sailor, script: fen_sailor}
