maps:
  rimeside:
    name: Rimeside
    style: roads
    music: snow
    backdrop: snow
    fast_travel: true
    landing: lodge_step
    legend:
      ".": trodden_snow
      "T": snow_pine
      "=": snow_path
      ",": frosted_grass
      "g": thawed_turf
      "i": skating_ice
      "~": meltwater
      "b": melt_bridge
      "f": melt_fall
      "#": snow_cliff
      "F": snow_cliff_face
      "S": snow_cliff_stairs
      "C": snow_cliff_cave
      "v": snow_ledge
      "D": snowdrift
      "r": snow_rock
      "h": holly
      "w": snow_woodpile
      "s": snow_sign
    grid: |
      ################################################
      #####FFFFFFFFF##############FFFFFFFFFFFF########
      FFFFFCFFFFFFFFFFFFFF########FFFFFFFFFFFFFFFFFFFF
      FFFFF.T.......FFFFFFFFFFFFFFD...........FFFFFFFF
      TTTT..T.............FFFCFFFFDDD.......DDD.TTTTTT
      TTTT.........,.........==............DDDDD.TTTTT
      TTTT...,,,,,,,,..r.T...==...h........DDDD...TTTT
      TTT..h.,,,,,,,,,.......==s..................TTTT
      TTTT...,,,,,,,,,T....h.==...............T...TTTT
      TTTT.h.,,,,,,,,..T.....==....................TTT
      TTTT.....,,,,,......h.=============....~~~...TTT
      TTTTT..T...,,,....h...=============...~~~~~..TTT
      TTTTT.................==.......s.......~~~..TTTT
      TTTFFFFFFFFFFFFFF.....==.........FFFFFFffFFFFFTT
      TTTFFFFFFFFFFFFFFFFFFFSSFFFvvvvFFFFFFFFffFFFFFTT
      TTTTTTT..........FFFFFSSFFF....FF......~~..TTTTT
      TTTTTT................==.h........r.T..~~r.TTTTT
      TTTTT...T..........h..==..............~~~..TTTTT
      TTTT...T..w...........==...........w..~~~,,TTTTT
      TTTT......w...........==..............~~,,,TTTTT
      TTTTT.................==..............~~.,,,TTTT
      TTTTTr.ggggg..........====.===========~~.,,,.TTT
      TTTTT.g.gggg..========================bb.....TTT
      TTTT....gggg..=========.=====.....ggg.~~......TT
      TTT...............====...===.gg.......~~..h...TT
      TTT.............T.=====.====.gggg.....~~....h.TT
      TTT.r......whggg.==========..ggg.iiii~~~~.....TT
      TTT.........gggg====..====.....iiiii~~~~~~~..TTT
      TTT..........gg====....==.....iiiiii~~~~~~~..TTT
      TTTT....==========.....==gggg...iiii~~~~~~~..TTT
      TTTT....=========..hgg.==ggggg...iii~~~~~~~..TTT
      TTTTT.T....,,,,,,gggggg==gggggg.........~~~.TTTT
      TTTTT......,,,,,,,ggggg==ggggg.r....r.T..~~.TTTT
      TTTTTT......TT,,.ggggs===ggggT..TTTT.....~~.TTTT
      TTTTTT....TTTTTTTTT...===....TTTTTTTTTT..~~TTTTT
      TTTTTTTTTTTTTTTTTTTTTT==TTTTTTTTTTTTTTTTT~~TTTTT
      TTTTTTTTTTTTTTTTTTTTTT==TTTTTTTTTTTTTTTTT~~TTTTT
      TTTTTTTTTTTTTTTTTTTTTT==TTTTTTTTTTTTTTTTT~~TTTTT
    props:
      lodge_snowy: {at: [11, 18], terrain: lodge_snowy}
      ice_house: {at: [30, 6], terrain: ice_house}
      snow_cabin: {at: [28, 18], terrain: snow_cabin}
      snow_cabin_2: {at: [6, 26], terrain: snow_cabin}
      snowman: {at: [23, 24], terrain: snowman}
      sledge: {at: [33, 19], terrain: sledge}
      sledge_2: {at: [33, 20], terrain: sledge}
      sledge_3: {at: [25, 18], terrain: sledge}
      lamp: {at: [20, 20], terrain: lamp}
      lamp_2: {at: [26, 20], terrain: lamp}
      lamp_3: {at: [21, 29], terrain: lamp}
      lamp_4: {at: [21, 6], terrain: lamp}
      lamp_5: {at: [26, 6], terrain: lamp}
      lamp_6: {at: [29, 9], terrain: lamp}
      bench: {at: [17, 26], terrain: bench}
      drip_bucket: {at: [10, 21], terrain: drip_bucket}
      drip_bucket_2: {at: [18, 21], terrain: drip_bucket}
      drip_bucket_3: {at: [18, 20], terrain: drip_bucket}
      drip_bucket_4: {at: [27, 20], terrain: drip_bucket}
      drip_bucket_5: {at: [5, 28], terrain: drip_bucket}
      drip_bucket_6: {at: [11, 28], terrain: drip_bucket}
      drip_bucket_7: {at: [37, 9], terrain: drip_bucket}
      drip_bucket_8: {at: [37, 8], terrain: drip_bucket}
      drip_bucket_9: {at: [26, 30], terrain: drip_bucket}
      drip_bucket_10: {at: [27, 30], terrain: drip_bucket}
      drip_bucket_11: {at: [27, 29], terrain: drip_bucket}
      drip_bucket_12: {at: [20, 17], terrain: drip_bucket}
      drip_bucket_13: {at: [25, 12], terrain: drip_bucket}
      ridge_pine_1: {at: [1, 1], terrain: snow_pine}
      ridge_pine_2: {at: [3, 1], terrain: snow_pine}
      ridge_pine_3: {at: [16, 1], terrain: snow_pine}
      ridge_pine_4: {at: [21, 2], terrain: snow_pine}
      ridge_pine_5: {at: [22, 1], terrain: snow_pine}
      ridge_pine_6: {at: [25, 2], terrain: snow_pine}
      ridge_pine_7: {at: [26, 1], terrain: snow_pine}
      ridge_pine_8: {at: [42, 1], terrain: snow_pine}
      ridge_pine_9: {at: [45, 1], terrain: snow_pine}
    spots:
      from_kiln_slopes: [22, 36]
      from_winters_keep: [23, 5]
      lodge_step: [14, 22]
      hall_step: [33, 10]
      sledge_step: [30, 21]
      gudrun_step: [8, 29]
      larder_step: [5, 3]
      greeting: [22, 34]
      buckets: [25, 30]
      visitor: [14, 16]
      visitor_front: [15, 16]
    warps:
      to_kiln_slopes: {at: [22, 37], to: high_summering, spot: from_rimeside}
      to_kiln_slopes_east: {at: [23, 37], to: high_summering, spot: from_rimeside}
      to_winters_keep: {at: [23, 4], to: winters_keep, spot: from_rimeside}
      lodge: {at: [14, 21], to: rime_lodge, spot: door}
      hall: {at: [33, 9], to: ice_house, spot: door}
      sledge_shop: {at: [30, 20], to: rime_sledge_shop, spot: door}
      gudruns: {at: [8, 28], to: rime_gudruns, spot: door}
      larder: {at: [5, 2], to: rime_larder, spot: door}
    gates:
      keep_seal:
        at: [23, 4]
        terrain: ice_barrier
        until: has badge frost_chime
        dialogue: "The mouth of Winter's Keep is stopped with ice a yard thick. Only Ilka's bell will crack it."
    triggers:
      arrival: {when: not rime_arrived, script: rime_arrival}
    encounters:
      mufflet: {levels: [37, 40], weight: 30}
      flaskin: {levels: [37, 39], weight: 28}
      duvetcub: {levels: [37, 40], weight: 22}
      dandelhare: {levels: [38, 41], weight: 8}
      hatstag: {levels: [39, 41], weight: 6}
      dousemouse: {levels: [39, 42], weight: 10, when: night}
    pickups:
      over_the_bridge: {at: [42, 22], item: grand_tonic, count: 2}
      in_the_frost: {at: [8, 6], item: star_sphere}
      by_the_spring: {at: [38, 8], item: thick_cream, count: 2}
      on_the_ice: {at: [34, 28], item: horseshoe, hidden: true}
      in_the_woodpile: {at: [10, 19], item: hot_brick, count: 2, hidden: true}
    npcs:
      rime_bucketeer: {at: [25, 30], look: farmer, script: rime_aksel}
      tove: {at: [24, 24], look: girl, script: rime_tove}
      colonel:
        at: [23, 24]
        dialogue: "The Colonel has been patched so often that he is mostly elbow. He gazes south, towards the enemy."
      quill: {at: [20, 12], look: almanac, when: not year_turned, script: rime_quill}
      postie: {at: [17, 23], look: postie, moves: wander, script: rime_postie}
      pipe_rock: {at: [41, 16], script: rime_pipe_rock}
      medal_rock: {at: [36, 32], script: rime_medal_rock}
      village_sign: {at: [21, 33], dialogue: "“Rimeside. Snow all year round.” Underneath, in pencil: “Please do not take any.”"}
      keep_sign:
        at: [25, 7]
        dialogue: "“Winter's Keep, and the stairs to the Year Bell. Walkers are asked not to pet the season.”"
      hall_sign: {at: [31, 12], dialogue: "“The Ice House. Warden: Ilka. SHUT THE DOOR.”"}
      rime_skier:
        at: [20, 31]
        facing: right
        trainer: rime_skier
        dialogue: "I've been skiing on wet grass for three years. I fear nothing."
      rime_angler:
        at: [33, 27]
        facing: left
        trainer: rime_angler
        dialogue: "I fish through a hole in the ice. Lately it is more of an ice beside a hole."
      rime_skater:
        at: [27, 12]
        facing: up
        trainer: rime_skater
        dialogue: "My partner and I do everything in pairs. He's melted his ankle, so you'll be facing both halves of me."
      rime_caroller:
        at: [14, 11]
        facing: right
        trainer: rime_caroller
        dialogue: "I've had one carol ready since I was a treble. I'm a bass now. Stand well back."
