maps:
  glimmer_hollow:
    name: Glimmer Hollow
    style: cave
    music: indoors
    backdrop: cave
    legend: {"#": cave_wall, ".": cave_floor, "*": crystal, "^": stalagmite, "x": cave_exit}
    grid: |
      ##########################
      ##########################
      #####....########*...*####
      ###*.......#####.......###
      ###....^....####........##
      ##...........###*.......##
      ##....####....####..######
      ###...#####...####..######
      ###....####....##....#####
      ####....##..........^.####
      ####^...........*......###
      #####.........####....####
      #######*....##############
      ##########..##############
      ##########xx##############
    spots:
      mouth: [10, 13]
    warps:
      west: {at: [10, 14], to: thimble_meadow, spot: hollow_step}
      east: {at: [11, 14], to: thimble_meadow, spot: hollow_step}
    triggers:
      first_visit: {when: not seen_hollow, script: hollow_entered}
      heart: {at: [18, 6], size: [2, 1], when: not hollow_calmed, script: hollow_heart}
    pickups:
      nook: {at: [4, 3], item: waking_root}
      heart: {at: [19, 2], item: kiln_stone}
    encounters:
      geodab: {levels: [5, 7], weight: 60}
      wickwing: {levels: [5, 7], weight: 40}
    npcs:
      miner: {at: [13, 10], facing: left, look: miner, moves: wander, script: miner_talk}
