maps:
  ice_house:
    name: The Ice House
    style: indoor
    music: hall
    backdrop: ice_house
    legend:
      "_": void
      "#": ice_house_wall
      ".": floor_stone
      "d": doormat
      "B": ice_block
    grid: |
      ___________________
      _#################_
      _#################_
      _................._
      _................._
      _................._
      _BBBBBBB...BBBBBBB_
      _................._
      _.....B.....B....._
      _BB.BBBBB.BBBBB.BB_
      _...........B....._
      _.....B..........._
      _B.BBBBBB.BBBBB.BB_
      _.....B.....B....._
      _................._
      _BBBBBBBB.BBBBBBBB_
      _................._
      _................._
      _................._
      _________d_________
      ___________________
    props:
      warm_puddle: {at: [9, 12], terrain: warm_puddle}
      warm_puddle_2: {at: [9, 9], terrain: warm_puddle}
      warm_puddle_3: {at: [15, 12], terrain: warm_puddle}
      warm_puddle_4: {at: [15, 9], terrain: warm_puddle}
      warm_puddle_5: {at: [3, 9], terrain: warm_puddle}
      warm_puddle_6: {at: [6, 7], terrain: warm_puddle}
      ice_stack: {at: [8, 6], terrain: ice_stack}
      ice_stack_2: {at: [10, 6], terrain: ice_stack}
      warden_bell: {at: [8, 3], terrain: warden_bell}
      ice_stack_3: {at: [1, 3], terrain: ice_stack}
      ice_stack_4: {at: [2, 3], terrain: ice_stack}
      ice_swan: {at: [5, 3], terrain: ice_swan}
      ice_swan_2: {at: [13, 3], terrain: ice_swan}
      ice_stack_5: {at: [16, 3], terrain: ice_stack}
      ice_stack_6: {at: [17, 3], terrain: ice_stack}
      sledge: {at: [1, 18], terrain: sledge}
      ice_stack_7: {at: [1, 17], terrain: ice_stack}
      ice_swan_3: {at: [17, 17], terrain: ice_swan}
      sacks: {at: [16, 18], terrain: sacks}
      workbench: {at: [12, 17], terrain: workbench}
      drip_bucket: {at: [4, 5], terrain: drip_bucket}
      drip_bucket_2: {at: [14, 5], terrain: drip_bucket}
      drip_bucket_3: {at: [5, 17], terrain: drip_bucket}
    spots:
      door: [9, 18]
    warps:
      door: {at: [9, 19], to: rimeside, spot: hall_step}
    gates:
      ice_door: {at: [9, 6], terrain: ice_barrier, until: rime_door_open, then: rime_ice_door}
    triggers:
      puddle_1: {at: [9, 12], when: "rime_key and rime_keys_cut < 3", script: rime_puddle_crossed}
      puddle_2: {at: [9, 9], when: "rime_key and rime_keys_cut < 3", script: rime_puddle_crossed}
      puddle_3: {at: [15, 12], when: "rime_key and rime_keys_cut < 3", script: rime_puddle_crossed}
      puddle_4: {at: [15, 9], when: "rime_key and rime_keys_cut < 3", script: rime_puddle_crossed}
      puddle_5: {at: [3, 9], when: "rime_key and rime_keys_cut < 3", script: rime_puddle_crossed}
      puddle_6: {at: [6, 7], when: "rime_key and rime_keys_cut < 3", script: rime_puddle_crossed}
    pickups:
      cold_store: {at: [1, 7], item: cure_all, count: 2}
    npcs:
      ilka: {at: [9, 4], look: ilka, script: rime_ilka}
      solveig: {at: [10, 16], look: clerk, facing: left, sight: 1, sight_until: rime_keys_cut, script: rime_key_cutter}
      last_ice:
        at: [10, 4]
        when: not year_turned
        dialogue: "The last of the last winter. A snowdrop was just coming up when it froze."
        prop: frozen_flower
      rime_sawyer:
        at: [1, 14]
        facing: right
        trainer: rime_sawyer
        dialogue: "I'm not allowed to get warm in here, so I shall be battling very calmly."
      rime_sculptor:
        at: [17, 11]
        facing: left
        trainer: rime_sculptor
        dialogue: "I carved a swan. Then it was a duck. Now it is a study of an egg. Hold that pose."
      rime_confectioner:
        at: [14, 8]
        facing: up
        trainer: rime_confectioner
        dialogue: "Three years of perfect ice-cream weather, and she will not spare me one cube. Two scoops!"
