# Hot glass survives two grates between fires. The grates never block, so the player can always walk out.
maps:
  furnace_hall:
    name: Furnace Hall
    style: indoor
    music: hall
    backdrop: furnace_hall
    legend: {"_": void, "#": furnace_wall, ".": furnace_floor, "~": melt_channel}
    grid: |
      _#################_
      _#################_
      _................._
      _................._
      _................._
      _~~~~~~~~.~~~~~~~~_
      _~~~~~~~~.~~~~~~~~_
      _....~~.....~~...._
      _................._
      _....~~.....~~...._
      _~.~~~~~~.~~~~~~.~_
      _~.~~~~~~.~~~~~~.~_
      _....~~.....~~...._
      _................._
      _....~~.....~~...._
      _~.~~~~~~.~~~~~~~~_
      _~.~~~~~~.~~~~~~~~_
      _................._
      _................._
      _................._
      _________._________
    props:
      doormat: {at: [9, 20], terrain: doormat}
      grate_1: {at: [5, 8], terrain: flame_jet_off}
      grate_2: {at: [6, 8], terrain: flame_jet_off}
      grate_3: {at: [12, 8], terrain: flame_jet_off}
      grate_4: {at: [2, 10], terrain: flame_jet_off}
      grate_5: {at: [9, 10], terrain: flame_jet_off}
      grate_6: {at: [16, 10], terrain: flame_jet_off}
      grate_7: {at: [9, 11], terrain: flame_jet_off}
      grate_8: {at: [6, 13], terrain: flame_jet_off}
      grate_9: {at: [12, 13], terrain: flame_jet_off}
      grate_10: {at: [2, 15], terrain: flame_jet_off}
      grate_11: {at: [9, 15], terrain: flame_jet_off}
      grate_12: {at: [2, 16], terrain: flame_jet_off}
      grate_13: {at: [9, 16], terrain: flame_jet_off}
      warden_bell: {at: [8, 2], terrain: warden_bell}
      furnace: {at: [2, 2], terrain: furnace}
      furnace_2: {at: [15, 2], terrain: furnace}
      anvil: {at: [11, 2], terrain: anvil}
      anvil_2: {at: [17, 19], terrain: anvil}
      glazed_urn: {at: [5, 2], terrain: glazed_urn}
      glazed_urn_2: {at: [13, 2], terrain: glazed_urn}
      glazed_urn_3: {at: [1, 4], terrain: glazed_urn}
      glazed_urn_4: {at: [17, 4], terrain: glazed_urn}
      glazed_urn_5: {at: [1, 19], terrain: glazed_urn}
      glazed_urn_6: {at: [11, 14], terrain: glazed_urn}
      glazed_urn_7: {at: [7, 14], terrain: glazed_urn}
      glazed_urn_8: {at: [1, 7], terrain: glazed_urn}
      clay_pots: {at: [15, 17], terrain: clay_pots}
      clay_pots_2: {at: [16, 17], terrain: clay_pots}
      sacks: {at: [17, 17], terrain: sacks}
      sacks_2: {at: [2, 19], terrain: sacks}
      clay_pots_3: {at: [17, 7], terrain: clay_pots}
      furnace_3: {at: [5, 17], terrain: furnace}
      furnace_4: {at: [3, 12], terrain: furnace}
      furnace_5: {at: [14, 12], terrain: furnace}
      jet: {at: [9, 6], terrain: flame_jet_off}
    spots:
      door: [9, 19]
    warps:
      door: {at: [9, 20], to: kiln_slopes, spot: hall_step}
    gates:
      jet:
        at: [9, 6]
        terrain: flame_jet
        until: kiln_chime_cast
        dialogue: A curtain of flame. It goes out for anyone who brings hot glass to the mould beside it.
    triggers:
      draught_1: {at: [5, 8], when: kiln_heat, script: kiln_draught}
      draught_2: {at: [6, 8], when: kiln_heat, script: kiln_draught}
      draught_3: {at: [12, 8], when: kiln_heat, script: kiln_draught}
      draught_4: {at: [2, 10], when: kiln_heat, script: kiln_draught}
      draught_5: {at: [9, 10], when: kiln_heat, script: kiln_draught}
      draught_6: {at: [16, 10], when: kiln_heat, script: kiln_draught}
      draught_7: {at: [9, 11], when: kiln_heat, script: kiln_draught}
      draught_8: {at: [6, 13], when: kiln_heat, script: kiln_draught}
      draught_9: {at: [12, 13], when: kiln_heat, script: kiln_draught}
      draught_10: {at: [2, 15], when: kiln_heat, script: kiln_draught}
      draught_11: {at: [9, 15], when: kiln_heat, script: kiln_draught}
      draught_12: {at: [2, 16], when: kiln_heat, script: kiln_draught}
      draught_13: {at: [9, 16], when: kiln_heat, script: kiln_draught}
    pickups:
      wrong_way: {at: [2, 7], item: running_socks}
    npcs:
      crucible: {at: [5, 17], script: kiln_crucible}
      crucible_right: {at: [6, 17], script: kiln_crucible}
      west_fire: {at: [3, 12], script: kiln_reheat}
      west_fire_right: {at: [4, 12], script: kiln_reheat}
      east_fire: {at: [14, 12], script: kiln_reheat}
      east_fire_right: {at: [15, 12], script: kiln_reheat}
      mould: {at: [10, 7], prop: cut_stone, script: kiln_chime_mould}
      apprentice: {at: [11, 18], look: girl, facing: left, script: kiln_apprentice}
      punty:
        at: [1, 14]
        facing: right
        trainer: kiln_punty
        sight: 2
        dialogue: Hot glass coming through! Oh, it's yours. Put it by the fire, this won't take long.
      marver:
        at: [17, 9]
        facing: left
        trainer: kiln_marver
        sight: 2
        dialogue: Twenty years of blowing glass. I can do a whole battle on one breath.
      cullet:
        at: [3, 7]
        facing: down
        trainer: kiln_cullet
        sight: 2
        dialogue: This is the wrong way. I'm posted here to make it worth your while.
      ferro: {at: [9, 3], look: ferro, script: kiln_ferro}
