# Floor 1 alternates autumn and winter, floor 2 adds fountains that freeze into pillars, and floor 3 needs both.
maps:
  maze_hedges:
    name: Dither Maze
    style: wild
    music: maze
    backdrop: maze
    may_shut_in: true
    values: {keeps_season: true}
    legend: &garden
      "T": forest_tree
      "H": yew_hedge
      ".": maze_gravel
      "_": grass
      "*": flowers_white
      ",": tall_grass
      "p": topiary_cone
      "P": topiary_bird
      "b": thicket
      "m": mire
      "~": basin_water
      "o": basin_urn
      ">": maze_steps
    grid: |
      TTTTTTTTTTTTTTTTTTTTTTTTTTTTT
      TTTTTTTTTTTTHHHH.HHHHTTTTTTTT
      TTTTTTTTTTTTHP*_._*PHTTTTTTTT
      TTTTTTTTHHHHHHHH.HHHHTTTTTTTT
      TTHHHHHHH~~~~~~~~~~~HHHHHHHTT
      TTH*_P_*H~~o~~~.~.~~H*_P_*HTT
      TTH_____H~~~~~~b~b~~H_____HTT
      TTH*___*H~~~~~~b~b~~H*___*HTT
      TTHHmmmHH~~~~~~.~b~~HHHbHHHTT
      TTH,mmm,H~~~o~~~~.~~H.....HTT
      TTH,,,,,HHH.HHHHHHHHH.HHH.HTT
      TTH,,,,,H.............H.H.HTT
      TTHHH.HHHHHHHHHHHHHHH.H...HTT
      TTH.....Hp_~~~o~~~_pH.HHHHHTT
      TTH.HHH.H*_~~~~~~~_*H.....HTT
      TTH.H.H....~~~~~~~....HHH.HTT
      TTH.H.HHHp_~~~o~~~_pH,,,H.HTT
      TTH.....HHHHHHHHHHHHH,,,,,HTT
      TTHHHHHbH*P__...__P*H,,,,,HTT
      TTH,,,Hbbb......___*H,,,,,HTT
      TTH,,,..H*___...___*HHHHHHHTT
      TTHHHHHHHHHHHHHHHHHHHHHHHHHTT
      TT*___*___*__p.p__*____*__*TT
      TT___*______*_._*___*____*_TT
      TTTTTTTTTTTTTT.TTTTTTTTTTTTTT
    spots:
      gate: [14, 20]
      from_court: [16, 2]
    warps:
      out: {at: [14, 22], to: hushwood, spot: maze_step}
      onward: {at: [16, 1], to: maze_court, spot: from_hedges}
    pickups:
      past_the_mire: {at: [4, 6], item: moss_stone}
      also_past_the_mire: {at: [6, 6], item: gilded_sphere, count: 2}
      arbour: {at: [23, 6], item: leaf_charm}
      east_dead_end: {at: [23, 11], item: big_tonic}
      west_dead_end: {at: [5, 15], item: fine_sphere, count: 3}
      long_grass: {at: [23, 19], item: honey_cake, hidden: true}
    encounters: &garden_creatures
      ladybutton: {levels: [16, 19], weight: 22}
      puffleret: {levels: [16, 19], weight: 20}
      knobfawn: {levels: [17, 20], weight: 18}
      pinhog: {levels: [17, 20], weight: 16}
      beetawny: {levels: [18, 20], weight: 4}
      strawk: {levels: [18, 20], weight: 14, when: season is autumn or year_turned}
      mufflet: {levels: [17, 19], weight: 14, when: season is winter}
    npcs:
      gate_sign: {at: [13, 18], prop: sign, dialogue: "“You are here. Make the most of it.”"}
      pond_sign: {at: [9, 11], prop: sign, dialogue: "“The Lily Pond. Visitors wishing to change their season are asked to do so on an island.”"}
      box:
        at: [18, 14]
        trainer: maze_topiarist
        sight: 1
        dialogue: "It's not stopped growing for three years, so nor have I stopped clipping. That peacock began as a wren."

  maze_court:
    name: The Fountain Court
    style: wild
    music: maze
    backdrop: maze
    may_shut_in: true
    values: {keeps_season: true}
    legend: *garden
    grid: |
      TTTTTTTTTTTTTTTTTTTTTTTTT
      TTTTTTTTTTTTTTTTTTTTTTTTT
      TTTTTHHHHHHHHHHHHHHHTTTTT
      TTTTTHo~~~~~~~~.~~~HTTTTT
      TTTTTH~~~~~~~~~.~~~HTTTTT
      TTTTTH~~~~~~~~~~~~~HTTTTT
      TTTTTH~~~~HH.HH~~~~HTTTTT
      TTTTTHo~~~H...H~~~~HTTTTT
      TTTTTH~~~~H..>H~~~~HTTTTT
      TTTTTH~~~~HHHHH~~~~HTTTTT
      TTTTTH~~~~~~~~~~~~~HTTTTT
      TTTTTH~~~~..~~~~~~~HTTTTT
      TTHHHHHHHHH...HHHHHHHHHHT
      TTH,,,Hp*__..._*_*pH,,,HT
      TTH,,,H*___...__P__H,,,HT
      TTH,,,..___...____..,,,HT
      TTHHHHHHHHHH.HHHHHHHHHHHT
      TT_*___*___p.p__*____*__T
      TT___*____*_._*____*___*T
      TTTTTTTTTTTT.TTTTTTTTTTTT
    spots:
      from_hedges: [12, 15]
      from_cistern: [12, 8]
    warps:
      back: {at: [12, 17], to: maze_hedges, spot: from_court}
      down: {at: [13, 8], to: maze_cistern, spot: from_court}
    triggers:
      arrival: {when: not maze_court_seen, script: maze_court_entered}
    entities:
      first_fountain_1: {prefab: first_fountain, at: [9, 4]}
      first_fountain_2: {prefab: first_fountain, at: [9, 7]}
      second_fountain_1: {prefab: second_fountain, at: [11, 3]}
      second_fountain_2: {prefab: second_fountain, at: [7, 5]}
      stopcock_1: {prefab: stopcock, at: [15, 3]}
      stopcock_2: {prefab: stopcock, at: [11, 11]}
      stopcock_3: {prefab: stopcock, at: [13, 12]}
      grating: {at: [11, 8], picture: maze_grating, body: true, talk: "A grating, with crumbs on it. It goes a long way down."}
    pickups:
      west_border: {at: [4, 15], item: waking_root}
      east_border: {at: [21, 15], item: barley_water, count: 2}
    encounters: *garden_creatures
    npcs:
      sign: {at: [10, 13], prop: sign, dialogue: "“Any red wheel changes the fountains over. In frost, kindly do not collide with whichever are playing.”"}
      loveday: {at: [11, 7], look: clerk, facing: right, when: not maze_answered, script: maze_loveday}
      widdershin:
        at: [14, 14]
        facing: left
        trainer: maze_rambler
        sight: 3
        dialogue: "Any maze can be solved by keeping one hand on the hedge. I've had mine on this one since Easter. It can't be far now."

  maze_cistern:
    name: The Cistern
    style: indoor
    music: cistern
    backdrop: cistern
    darkness: 25%
    shade: "103848"
    may_shut_in: true
    values: {keeps_season: true, waters: cave_waters}
    legend:
      "#": cistern_wall
      ".": cistern_floor
      ",": cistern_ferns
      "I": cistern_pillar
      "<": cistern_stairs
      "H": cistern_ladder
      "b": thicket
      "~": basin_water
      "o": basin_pillar
    grid: |
      #########################
      #########################
      ######H##################
      ####I.....I##############
      ####.......##############
      ####I.....I##############
      ########.################
      ######~~~~~~~~~~o~~######
      ######~~.bbb.~~.~~~######
      ######~~~~~~~~~.~.~######
      ######.bbb.~~~~~~.~######
      ######~~~~~~~~~~~~~######
      ######~~~~~~~~~~~~~######
      ######~~~~~~~~~~~~~######
      ################.########
      ####,,,,####I.....I#<####
      ###,,,,,,I##.........I###
      ###,,,,,,.............###
      ####,,,,,I##I.....I...###
      #########################
      #########################
    spots:
      from_court: [20, 17]
    warps:
      back: {at: [20, 15], to: maze_court, spot: from_cistern}
      ladder: {at: [6, 2], to: hushwood, spot: maze_step}
    triggers:
      arrival: {when: not maze_cistern_seen, script: maze_cistern_entered}
    entities:
      first_fountain_1: {prefab: first_fountain, at: [13, 9]}
      first_fountain_2: {prefab: first_fountain, at: [15, 13]}
      second_fountain_1: {prefab: second_fountain, at: [9, 11]}
      second_fountain_2: {prefab: second_fountain, at: [8, 13]}
      stopcock_1: {prefab: stopcock, at: [15, 8]}
      stopcock_2: {prefab: stopcock, at: [17, 9]}
    pickups:
      in_the_ferns: {at: [4, 16], item: shell_charm}
      by_the_stairs: {at: [21, 18], item: big_tonic}
    encounters:
      sudsel: {levels: [18, 21], weight: 24}
      tuffoad: {levels: [18, 21], weight: 20}
      wellyeft: {levels: [18, 21], weight: 16}
      oddsock: {levels: [18, 21], weight: 14}
      steepod: {levels: [15, 15], weight: 4}
      flaskin: {levels: [19, 21], weight: 14, when: season is winter}
    npcs:
      sign: {at: [14, 15], prop: sign, dialogue: "“Staff only. The way to the far door is by the west bramble. The way to the west bramble is a good deal longer.”"}
      plate: {at: [7, 4], prop: sandwich_stand, script: maze_stand}
      orme: {at: [8, 4], look: scholar, when: not maze_answered, script: maze_orme}
      ewer:
        at: [15, 16]
        facing: right
        trainer: maze_turncock
        sight: 3
        dialogue: "Is it you that keeps freezing my pipes? I've lagged nothing! I was told that there'd be no call for it!"
