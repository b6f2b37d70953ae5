maps:
  home_town:
    name: Thistledown
    style: roads
    music: home
    backdrop: town
    weather: thistledown
    fast_travel: true
    landing: lodge_step
    legend:
      ".": lawn
      ",": tall_grass
      "=": path
      "~": water
      "o": lily_pad
      "w": mill_leat
      "#": planks
      "T": tree
      "b": bush
      "r": rock
      "f": fence
      "*": lawn_poppies
      "'": lawn_daisies
      "l": lawn_lavender
      "c": lawn_clover
      "s": sign
      "h": hedge
      "g": cabbages
      "u": sunflower
      "t": stump
      "L": lamp
      "x": straw_bale
      "n": barrel
      "d": lawn_soil
    grid: |
      TTTTTTTTTTTTTTTTTTTTT==TTTTTTTTTTTTTTTTTTT
      TTTTTTTTTTTTTTTTTTTTT==TTTTTTTTTTTTTTTTTTT
      TTTTTTTTTTTTTTTTTTTTT==TTTTTTTTTTTTTTTTTTT
      TTTTTTTTTTTTTTTTTTTTh==hTTTTTTTTTTTTTTTTTT
      TTTTTTTTTTTTTTTTTTThh==h.........TT..TTTTT
      TTTT.....TTT.......uh==h...............TTT
      TTT.t,,,,.T.......b.h==s...............TTT
      TTT.,,,,,........''..==........n..n....TTT
      TTTT.,,,,,*..........==....=........=.xTTT
      TTTTT,,.l.*l.**=.''.'================.x.TT
      TTTTTll.lll...*================..cccc...TT
      TTTT.l.lll.hhhh......==***.....'bccccccTTT
      TTTTl.l...uh...*...*L==L.*......TTTTTTTTTT
      TTT.u.....u....'...*.==...'.b......lTTTTTT
      TTTu...=......''...======.'''.........lTTT
      TT.....=....'.'...===..===.''...........TT
      TT.fff'=.....=======*...==..........n...TT
      TT.ccc.=============.*..======s..=......TT
      TTcccc.========..L===*.============.....TT
      TT.ccc..''.=.......======.L..======...b.TT
      TTTTbT'...'=b*.**.'....=.....***''..'..TTT
      TTTT.......=....b..cccc==......*...''...TT
      TTT..r...~~#......cccccc=.ufffffffff..T.TT
      TTT..~~~~~~#~~...r..cccc=...ddddddd.u.T.TT
      TT...~~o~~~#~~~~..,,....=...ggggdgg.uTT.TT
      TT...~~~~~~#~~o~~,,,,,..====dddddddd....TT
      TT..~~~~o~~~~o~~~,,,,,,lll..ggdgggg...TTTT
      TTT..~~~~~~~~~~..,,,,,..l..lddddddd..TTTTT
      TTTT.wwww.............b..ll.........TTTTTT
      TTTTTwwwTTT.....TTTTTTTTTTTTT....TTTTTTTTT
      TTTTTwwwTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
      TTTTTwwwTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
    props:
      home: {at: [5, 11], terrain: cottage_thatched}
      pims_house: {at: [13, 6], terrain: cottage_pink}
      lodge: {at: [24, 4], terrain: lodge}
      print_shop: {at: [31, 14], terrain: cottage_timber}
      mill: {at: [35, 6], terrain: windmill}
      well: {at: [21, 16], terrain: well}
      green_bench: {at: [25, 13], terrain: bench}
      pond_bench: {at: [7, 20], terrain: bench}
      basket: {at: [12, 13], terrain: pet_basket}
      postbox: {at: [6, 15], terrain: mailbox}
      mill_cart: {at: [32, 7], terrain: cart}
      scarecrow: {at: [32, 24], terrain: scarecrow}
      blossom: {at: [17, 12], terrain: blossom_tree}
      pond_blossom: {at: [18, 21], terrain: blossom_tree}
      oak: {at: [28, 14], terrain: big_tree}
      boat: {at: [12, 24], terrain: rowing_boat}
    states:
      first_frost: {when: year_turned and season is winter, swap: {water: mill_ice, lily_pad: mill_ice, mill_leat: mill_ice}}
    spots:
      leat_bank: [4, 25]
      doorstep: [7, 14]
      pims_step: [15, 9]
      lodge_step: [27, 8]
      print_shop_step: [33, 17]
      mill_step: [36, 8]
      north_gate: [21, 1]
      lane: [21, 5]
      lane_foot: [21, 6]
      visitor: [11, 25]
      visitor_front: [11, 24]
    warps:
      leat: {at: [5, 31], to: frost_fair, spot: leat}
      leat_2: {at: [6, 31], to: frost_fair, spot: leat}
      leat_3: {at: [7, 31], to: frost_fair, spot: leat}
      home: {at: [7, 13], to: home, spot: door}
      pims_house: {at: [15, 8], to: pims_house, spot: door}
      lodge: {at: [27, 7], to: lodge, spot: door}
      print_shop: {at: [33, 16], to: print_shop, spot: door}
      mill: {at: [36, 7], to: thistledown_mill, spot: door}
      north_left: {at: [21, 0], to: thimble_meadow, spot: south_gate}
      north_right: {at: [22, 0], to: thimble_meadow, spot: south_gate}
    gates:
      north_left: &meadow_gate
        at: [21, 2]
        terrain: gate
        until: party.size >= 1
        dialogue: Nobody goes into the long grass without a creature.
      north_right: {<<: *meadow_gate, at: [22, 2]}
    triggers:
      pim: {at: [21, 5], size: [2, 1], when: not pim_met and party.size >= 1, script: thistle_pim}
    pickups:
      paddock: {at: [5, 6], item: plum}
      by_the_mill: {at: [38, 10], item: tonic}
      behind_the_trees: {at: [39, 25], item: running_socks}
      pond_stone: {at: [17, 23], item: fine_sphere, hidden: true}
    encounters:
      thimbit: {levels: [2, 3], weight: 50}
      puffleret: {levels: [2, 3], weight: 30}
      wickwing: {levels: [2, 4], weight: 40, when: night}
    npcs:
      marrow: {at: [8, 14], facing: left, look: elder, script: marrow_talk}
      sootlet: {at: [10, 15], prop: resting_sootlet, when: party.size == 0}
      steepod: {at: [12, 15], prop: resting_steepod, when: party.size == 0}
      radowl: {at: [14, 15], prop: resting_radowl, when: party.size == 0}
      pim: {at: [21, 3], look: rival, when: not pim_met}
      odile: {at: [25, 8], facing: left, look: keeper, when: not thistle_patched_up, script: thistle_odile_outside}
      dot: {at: [22, 17], facing: left, look: girl, script: thistle_dot}
      sorrel: {at: [33, 25], facing: left, look: gardener, moves: turn, script: thistle_sorrel}
      postie: {at: [27, 18], look: postie, moves: patrol, route: [[32, 19], [24, 19], [25, 15]], script: thistle_postie}
      angler: {at: [9, 21], look: fisher, script: thistle_angler}
      well: {at: [21, 16], script: thistle_well}
      postbox: {at: [6, 15], dialogue: "“Marrow and {player}. No circulars, no prophecies.”"}
      leat_sign: {at: [4, 24], prop: sign, script: fair_leat}
      lane_sign: {at: [23, 6], dialogue: "“North: Thimble Meadow. Mind the grass. The grass minds you.”"}
      print_sign: {at: [30, 17], dialogue: "“A. Quill, Almanacs. Tomorrow's weather while you wait.”"}
