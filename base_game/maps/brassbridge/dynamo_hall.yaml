# Four levers put loads of 2, 4, 5 and 8 on the dynamo. The fence drops at exactly 11: see dynamo_hall.story.
maps:
  brassbridge_dynamo_hall:
    name: The Dynamo Hall
    style: indoor
    music: hall
    backdrop: dynamo_hall
    legend:
      "R": rug_blue
      "_": void
      ".": dynamo_floor
      "#": dynamo_wall
    grid: |
      ___________________
      _#################_
      _#################_
      _................._
      _.......RRR......._
      _.......RRR......._
      _................._
      _................._
      _................._
      _................._
      _................._
      _................._
      _................._
      _................._
      _................._
      _................._
      _................._
      _________._________
      ___________________
    props:
      doormat: {at: [9, 17], terrain: doormat}
      warden_bell: {at: [10, 3], terrain: warden_bell}
      dynamo: {at: [1, 3], terrain: dynamo}
      dynamo_2: {at: [3, 3], terrain: dynamo}
      dynamo_3: {at: [14, 3], terrain: dynamo}
      dynamo_4: {at: [16, 3], terrain: dynamo}
      dynamo_5: {at: [7, 10], terrain: dynamo}
      dynamo_6: {at: [10, 10], terrain: dynamo}
      switchboard: {at: [6, 3], terrain: switchboard}
      switchboard_2: {at: [7, 3], terrain: switchboard}
      switchboard_3: {at: [1, 8], terrain: switchboard}
      switchboard_4: {at: [17, 8], terrain: switchboard}
      switchboard_5: {at: [1, 13], terrain: switchboard}
      switchboard_6: {at: [17, 13], terrain: switchboard}
      workbench: {at: [13, 5], terrain: workbench}
      crate: {at: [2, 5], terrain: crate}
      crate_2: {at: [1, 16], terrain: crate}
      crate_3: {at: [17, 16], terrain: crate}
      crate_4: {at: [16, 16], terrain: crate}
      spark_coil: {at: [8, 6], terrain: spark_coil}
      spark_coil_2: {at: [10, 6], terrain: spark_coil}
      spark_coil_3: {at: [1, 6], terrain: spark_coil}
      spark_coil_4: {at: [17, 6], terrain: spark_coil}
      spark_coil_5: {at: [5, 8], terrain: spark_coil}
      spark_coil_6: {at: [13, 8], terrain: spark_coil}
      spark_coil_7: {at: [5, 13], terrain: spark_coil}
      spark_coil_8: {at: [13, 13], terrain: spark_coil}
      spark_fence: {at: [2, 6], terrain: spark_fence}
      spark_fence_2: {at: [3, 6], terrain: spark_fence}
      spark_fence_3: {at: [4, 6], terrain: spark_fence}
      spark_fence_4: {at: [5, 6], terrain: spark_fence}
      spark_fence_5: {at: [6, 6], terrain: spark_fence}
      spark_fence_6: {at: [7, 6], terrain: spark_fence}
      spark_fence_7: {at: [11, 6], terrain: spark_fence}
      spark_fence_8: {at: [12, 6], terrain: spark_fence}
      spark_fence_9: {at: [13, 6], terrain: spark_fence}
      spark_fence_10: {at: [14, 6], terrain: spark_fence}
      spark_fence_11: {at: [15, 6], terrain: spark_fence}
      spark_fence_12: {at: [16, 6], terrain: spark_fence}
      spark_fence_off: {at: [9, 6], terrain: spark_fence_off}
      railing: {at: [1, 11], terrain: railing}
      railing_2: {at: [2, 11], terrain: railing}
      railing_3: {at: [3, 11], terrain: railing}
      railing_4: {at: [4, 11], terrain: railing}
      railing_5: {at: [5, 11], terrain: railing}
      railing_6: {at: [13, 11], terrain: railing}
      railing_7: {at: [14, 11], terrain: railing}
      railing_8: {at: [15, 11], terrain: railing}
      railing_9: {at: [16, 11], terrain: railing}
      railing_10: {at: [17, 11], terrain: railing}
      railing_vertical: {at: [5, 7], terrain: railing_vertical}
      railing_vertical_2: {at: [13, 7], terrain: railing_vertical}
      railing_vertical_3: {at: [5, 12], terrain: railing_vertical}
      railing_vertical_4: {at: [13, 12], terrain: railing_vertical}
      lectern: {at: [7, 15], terrain: lectern}
    spots:
      door: [9, 16]
    warps:
      door: {at: [9, 17], to: brassbridge, spot: dynamo_step}
    gates:
      fence:
        at: [9, 6]
        terrain: spark_fence
        until: has badge spark_chime or (brass_lamps and brass_ices and brass_trams and not brass_pier)
        dialogue: "The fence is running on spare current. A tag says: “Give the dynamo exactly 11 horses to pull, and it drops.”"
    npcs:
      notice:
        at: [7, 15]
        dialogue:
          - "“The dynamo makes 11 horses. Under that, the spare goes to the fence. Over that, the fuses do the fence instead.”"
          - "“Four levers, four loads. If you can't add up, you can't come in. T.”"
      lamps_lever: {at: [2, 8], prop: lever_off, when: not brass_lamps, script: brass_lever_lamps}
      lamps_lever_on: {at: [2, 8], prop: lever_on, when: brass_lamps, script: brass_lever_lamps}
      pier_lever: {at: [2, 13], prop: lever_off, when: not brass_pier, script: brass_lever_pier}
      pier_lever_on: {at: [2, 13], prop: lever_on, when: brass_pier, script: brass_lever_pier}
      trams_lever: {at: [16, 8], prop: lever_off, when: not brass_trams, script: brass_lever_trams}
      trams_lever_on: {at: [16, 8], prop: lever_on, when: brass_trams, script: brass_lever_trams}
      ices_lever: {at: [16, 13], prop: lever_off, when: not brass_ices, script: brass_lever_ices}
      ices_lever_on: {at: [16, 13], prop: lever_on, when: brass_ices, script: brass_lever_ices}
      tamsin: {at: [9, 4], look: tamsin, script: brass_tamsin}
      fitter:
        at: [4, 8]
        facing: down
        trainer: brass_fitter
        sight: 2
        dialogue: "Don't touch that. Or that. You can touch me, but I wouldn't, I've been on the carpet."
      oiler:
        at: [14, 8]
        facing: down
        trainer: brass_oiler
        sight: 2
        dialogue: The warden's not been home in a month. She says she's busy. She's polishing the same bolt.
      stokers:
        at: [11, 13]
        facing: left
        trainer: brass_stokers
        sight: 3
        dialogue: "We're wired in parallel!"
      volta:
        at: [12, 13]
        look: brawler
        facing: left
        name: Volta
        dialogue: Talk to Amp. I'm the negative one.
