# Four tubs hang on one chain. Their levers are all on the door side, so no gate can shut the player in.
maps:
  quarry_hall:
    name: Quarry Hall
    style: indoor
    music: hall
    backdrop: quarry_hall
    legend: {"_": void, "#": quarry_wall, ".": quarry_floor}
    grid: |
      _###################_
      _###################_
      _.....#.......#....._
      _.....#.......#....._
      _.....#.......#....._
      _.....#.......#....._
      _.....#.......#....._
      _.....#.......#....._
      _##.######.######.##_
      _##.######.######.##_
      _..................._
      _..................._
      _..................._
      _..................._
      _..................._
      _..................._
      __________.__________
    props:
      doormat: {at: [10, 16], terrain: doormat}
      warden_bell: {at: [9, 2], terrain: warden_bell}
      stone_pillar: {at: [7, 2], terrain: stone_pillar}
      stone_pillar_2: {at: [13, 2], terrain: stone_pillar}
      stone_pillar_3: {at: [7, 6], terrain: stone_pillar}
      stone_pillar_4: {at: [13, 6], terrain: stone_pillar}
      stone_pillar_5: {at: [1, 10], terrain: stone_pillar}
      stone_pillar_6: {at: [19, 10], terrain: stone_pillar}
      stone_pillar_7: {at: [6, 10], terrain: stone_pillar}
      stone_pillar_8: {at: [14, 10], terrain: stone_pillar}
      cut_stone: {at: [1, 2], terrain: cut_stone}
      cut_stone_2: {at: [2, 2], terrain: cut_stone}
      cut_stone_3: {at: [1, 3], terrain: cut_stone}
      cut_stone_4: {at: [5, 6], terrain: cut_stone}
      cut_stone_5: {at: [19, 2], terrain: cut_stone}
      cut_stone_6: {at: [18, 2], terrain: cut_stone}
      cut_stone_7: {at: [15, 6], terrain: cut_stone}
      cut_stone_8: {at: [19, 7], terrain: cut_stone}
      cut_stone_9: {at: [1, 15], terrain: cut_stone}
      cut_stone_10: {at: [2, 15], terrain: cut_stone}
      cut_stone_11: {at: [1, 14], terrain: cut_stone}
      cut_stone_12: {at: [19, 15], terrain: cut_stone}
      cut_stone_13: {at: [18, 15], terrain: cut_stone}
      mine_tools: {at: [5, 2], terrain: mine_tools}
      mine_tools_2: {at: [19, 14], terrain: mine_tools}
      desk: {at: [11, 2], terrain: desk}
      ore_rock: {at: [15, 2], terrain: ore_rock}
      ore_rock_2: {at: [1, 7], terrain: ore_rock}
      west_sill: {at: [3, 9], terrain: iron_gate_open}
      east_sill: {at: [17, 9], terrain: iron_gate_open}
      warden_sill: {at: [10, 9], terrain: iron_gate_open}
      stone_tub: {at: [5, 12], terrain: stone_tub}
      stone_tub_2: {at: [8, 12], terrain: stone_tub}
      stone_tub_3: {at: [12, 12], terrain: stone_tub}
      stone_tub_4: {at: [15, 12], terrain: stone_tub}
    spots:
      door: [10, 15]
    warps:
      door: {at: [10, 16], to: deepdelve, spot: hall_step}
    gates:
      west:
        at: [3, 9]
        terrain: iron_gate
        until: has badge slate_chime or (not delve_tub_two and delve_tub_three and delve_tub_five and not delve_tub_nine)
        dialogue: “This gate lifts at 8 hundredweight exactly.”
      east:
        at: [17, 9]
        terrain: iron_gate
        until: has badge slate_chime or (delve_tub_two and not delve_tub_three and not delve_tub_five and delve_tub_nine)
        dialogue: “This gate lifts at 11 hundredweight exactly.”
      warden:
        at: [10, 9]
        terrain: iron_gate
        until: has badge slate_chime or (delve_tub_two and not delve_tub_three and delve_tub_five and delve_tub_nine)
        dialogue: “Warden's gate. Lifts at...” The number has worn away. The masons in the side bays would know.
    pickups:
      west_bay: {at: [4, 2], item: oak_bark, count: 2}
      east_bay: {at: [16, 2], item: lead_weight}
    npcs:
      tub_two: {at: [5, 12], script: delve_tub_two}
      hook_two_off: {at: [6, 12], prop: lever_off, when: not delve_tub_two, script: delve_tub_two}
      hook_two_on: {at: [6, 12], prop: lever_on, when: delve_tub_two, script: delve_tub_two}
      tub_three: {at: [8, 12], script: delve_tub_three}
      hook_three_off: {at: [9, 12], prop: lever_off, when: not delve_tub_three, script: delve_tub_three}
      hook_three_on: {at: [9, 12], prop: lever_on, when: delve_tub_three, script: delve_tub_three}
      tub_five: {at: [12, 12], script: delve_tub_five}
      hook_five_off: {at: [11, 12], prop: lever_off, when: not delve_tub_five, script: delve_tub_five}
      hook_five_on: {at: [11, 12], prop: lever_on, when: delve_tub_five, script: delve_tub_five}
      tub_nine: {at: [15, 12], script: delve_tub_nine}
      hook_nine_off: {at: [14, 12], prop: lever_off, when: not delve_tub_nine, script: delve_tub_nine}
      hook_nine_on: {at: [14, 12], prop: lever_on, when: delve_tub_nine, script: delve_tub_nine}
      weighman: {at: [12, 14], look: clerk, facing: left, script: delve_weighman}
      ashlar:
        at: [3, 4]
        facing: down
        trainer: delve_ashlar
        dialogue: Eight on the nose! You can add. Now let's see if you can take away.
      quoin:
        at: [17, 4]
        facing: down
        trainer: delve_quoin
        dialogue: Measure twice, battle once.
      dagna: {at: [10, 4], look: dagna, script: delve_dagna}
      calendar:
        at: [11, 2]
        dialogue: A desk calendar, open at the 31st of August. The page has been dusted so often that it has gone soft.
