maps:
  honeywick:
    name: Honeywick
    style: roads
    music: town
    backdrop: town
    fast_travel: true
    landing: lodge_step
    legend:
      ".": lawn
      ",": tall_grass
      "=": path
      "~": water
      "o": lily_pad
      "T": tree
      "b": bush
      "r": rock
      "f": fence
      "*": lawn_poppies
      "'": lawn_daisies
      "l": lawn_lavender
      "c": lawn_clover
      "s": sign
      "v": ledge
      "h": hedge
      "w": wheat
      "C": cliff
      "F": cliff_face
      "S": cliff_stairs
      "O": cliff_cave
      "u": sunflower
      "k": bee_skep
      "B": beehive
      "L": lamp
      "x": straw_bale
      "n": barrel
    grid: |
      TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
      TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
      TTTTTTTTTTTTTTTTTTTTTTTT........TTTTTTTTTTTTTTTTTTTT
      TTTTTTTTTTTTTTTTTTTTT..............TTTTTTTTTTTTTTTTT
      TTTTTTTTTTTTTTTTTTT..................TTTTTTTTTTTTTTT
      TTTTTTTTTTTTT.........u.......u.llllllTTTTTTT...TTTT
      TTTTTTTTTTTT....kllll.u.......u...B..k.TTT.r....TTTT
      TTTTTTTTTTTT.....cccc.....=.....llllllTb........TTTT
      TTTTTTTTTTTTTT.ccBcBc...*===........B.TT''.'.B...TTT
      TTTTTTTTTTTTTT..cccccB*..===.''.llllllT.'.......TTTT
      TTTTTTTTTTTTTTT.......*..==='...........'.......TTTT
      TTTTTTTTTTTTTTF.k.k..FFFFFSFFFF.k.k.FFFFvvvFFFFFTTTT
      TTTTTTTTTTTTTTFFFFFFFFFFFFSFFFFFFFFFFFFF...FFFFFTTTT
      TTTTTTTTTTTTTTFFFFFFFF..s===..FFFFFFF'.........TTTTT
      TTTTTT........Tl..l.b.'.'===...b..'..l..ll**.TTTTTTT
      TTTTT.....llll.ll..l..'..===**.*.....ll......*..TTTT
      TTTTT......B........''.L.===.L..*.TT...l.........TTT
      CCCCCC...llll............===..*.*...............TTTT
      CCCCCCCCC................===....u.....u.........TTTT
      CCCCCCCCC....u.......n=========....=....u.....u.TTTT
      CCCFFFFFF.....**.=...===========...=.......=....TTTT
      CCCFFOFFFb..*.*..=...====================..=.shhTTTT
      CCC..=.s....========================================
      CCC..===========================ccccc..=============
      CCC..=========....'...=========cLc..c......'..hhTTTT
      CCC..ll...''....'..'L....=......*cTT.b.'.'......TTTT
      TTT.rlllcccc...b'...'.**.=..'....T*.*..'..TTbTTTTTTT
      TT......cccccc..T........=..'.............TTTTTTTTTT
      TT......ffff.ffff...B..*===.''........fffffTTTTTTTTT
      TTTT..................===.==.............www..TTTTTT
      TTTTTTT......,,,,,,..==....=..n.....nn..wwwww..TTTTT
      TTTTT.,T,,T,,T,,T,,T.......=.....=..x..wwwwwwww.TTTT
      TTTTT,,,,,,,,,,,,,,,,......=======....wwwwwwwww.TTTT
      TTTT.,,,,,,,,,,,,,,,,..~~~............wwwwwwwww.TTTT
      TTTT..,,,T,,T,,T,,T,..~o~~~......*.*...wwwwwwww..TTT
      TTTT...,,,,,,,,,,,,...~~~~....b...*..x..........TTTT
      TTTTTTT.....,,,,,,,............*..*............TTTTT
      TTTTTTTTTTTTT........TTTTTTTTT...TTTTTTTTTTTTTTTTTTT
      TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
      TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
    props:
      glasshouse: {at: [23, 3], terrain: glasshouse}
      lodge: {at: [14, 16], terrain: lodge}
      chandlery: {at: [33, 16], terrain: cottage_timber}
      cottage: {at: [41, 17], terrain: cottage_thatched}
      cider_barn: {at: [31, 28], terrain: barn}
      honey_stall: {at: [21, 20], terrain: market_stall}
      herb_stall: {at: [29, 20], terrain: market_stall_blue}
      fountain: {at: [25, 21], terrain: fountain}
      bunting_west: {at: [24, 18], terrain: bunting_pole}
      bunting_one: {at: [25, 18], terrain: bunting}
      bunting_two: {at: [26, 18], terrain: bunting}
      bunting_three: {at: [27, 18], terrain: bunting}
      bunting_east: {at: [28, 18], terrain: bunting_pole}
      bench: {at: [28, 26], terrain: bench}
      cider_cart: {at: [28, 30], terrain: cart}
      scarecrow: {at: [42, 31], terrain: scarecrow}
      orchard_blossom: {at: [17, 27], terrain: blossom_tree}
      terrace_blossom: {at: [40, 6], terrain: blossom_tree}
      lane_blossom: {at: [38, 25], terrain: blossom_tree}
      oak: {at: [10, 19], terrain: big_tree}
      hill_pine_1: {at: [1, 19], terrain: pine}
      hill_pine_2: {at: [0, 23], terrain: pine}
      hill_pine_3: {at: [1, 25], terrain: pine}
      hill_bush_1: {at: [3, 18], terrain: bush}
      hill_bush_2: {at: [6, 19], terrain: bush}
      hill_bush_3: {at: [1, 21], terrain: bush}
    spots:
      from_glimmer_hollow: [5, 22]
      from_hushwood: [50, 22]
      lodge_step: [17, 20]
      chandlery_step: [35, 19]
      cottage_step: [43, 20]
      barn_step: [33, 31]
      glasshouse_step: [26, 7]
      visitor: [9, 16]
      visitor_front: [10, 16]
    warps:
      to_glimmer_hollow: {at: [5, 21], to: glimmer_hollow, spot: from_honeywick}
      to_hushwood: {at: [51, 22], to: hushwood, spot: from_honeywick}
      to_hushwood_south: {at: [51, 23], to: hushwood, spot: from_honeywick}
      lodge: {at: [17, 19], to: honeywick_lodge, spot: door}
      chandlery: {at: [35, 18], to: honeywick_chandlery, spot: door}
      cottage: {at: [43, 19], to: honeywick_cottage, spot: door}
      cider_barn: {at: [33, 30], to: honeywick_barn, spot: door}
      glasshouse: {at: [26, 6], to: glasshouse, spot: door}
    gates:
      east_north: &swarm
        at: [48, 22]
        terrain: resting_dibbee
        until: has badge honey_chime
        dialogue: Overtired Dibbee fill the lane, spoiling for a fight. Only Bryony's bell will call them home.
      east_south: {<<: *swarm, at: [48, 23]}
    triggers:
      arrival: {when: not honey_arrived, script: honey_arrival}
      stayers: {at: [26, 10], when: not honey_bell_freed, script: honey_stayers}
    pickups:
      orchard: {at: [7, 33], item: sour_cherry, count: 2}
      wheat: {at: [45, 33], item: fine_sphere, count: 2}
      terrace: {at: [46, 9], item: big_tonic}
      lavender: {at: [13, 14], item: dozy_sphere}
      barrel: {at: [37, 30], item: elder_cordial, hidden: true}
      terrace_rock: {at: [43, 6], item: horseshoe, hidden: true}
    encounters:
      dibbee: {levels: [7, 10], weight: 30}
      ladybutton: {levels: [7, 10], weight: 25}
      churnling: {levels: [8, 11], weight: 20}
      peglet: {levels: [8, 11], weight: 20}
      strawk: {levels: [10, 11], weight: 15, when: night}
    npcs:
      mabel: {at: [26, 8], facing: up, look: stayer, when: not honey_bell_freed}
      col: {at: [27, 8], facing: up, look: stayer, when: not honey_bell_freed}
      mabel_resting: {at: [30, 26], look: stayer, when: honey_bell_freed, script: honey_mabel}
      pim: {at: [23, 14], facing: right, look: rival, when: not has badge honey_chime, script: honey_pim}
      honey_seller: {at: [22, 21], look: merchant, script: honey_seller}
      herb_seller: {at: [30, 21], look: herbalist, script: honey_herb_seller}
      crier: {at: [9, 22], look: guard, script: honey_crier}
      child: {at: [23, 24], look: kid, moves: wander, script: honey_child}
      dairymaid:
        at: [13, 26]
        facing: left
        trainer: honey_dairymaid
        sight: 2
        dialogue: In this heat she makes butter just by walking to the gate. Mind, she's slippery.
      scrumper:
        at: [15, 32]
        facing: left
        trainer: honey_scrumper
        sight: 3
        dialogue: I'm not stealing apples. They're the size of peas. I'm keeping my hand in.
      bird_scarer:
        at: [37, 33]
        facing: left
        trainer: honey_bird_scarer
        sight: 3
        dialogue: After dark there's one more scarecrow in this field than I put there. Help me take my mind off it.
      orchard_hive: {at: [20, 28], script: honey_orchard_hive}
      lavender_hive: {at: [11, 16], script: honey_lavender_hive}
      terrace_hive: {at: [45, 8], script: honey_terrace_hive}
      town_sign: {at: [7, 22], dialogue: "“Honeywick. Population 212, or four million.”"}
      hall_sign: {at: [24, 13], dialogue: "“The Glasshouse. Warden: Bryony. First of the eight bells. Please do not flap.”"}
      east_sign: {at: [45, 21], dialogue: "“East: Hushwood, and Port Marl beyond.”"}
