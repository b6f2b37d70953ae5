moves:
  staple_shut:
    name: Staple Shut
    type: bug
    category: physical
    power: 80
    accuracy: 100
    pp: 15
    tags: [contact, bite]
    effect: The target can no longer switch out.
  scuttle_off:
    name: Scuttle Off
    type: bug
    category: physical
    power: 70
    accuracy: 100
    pp: 20
    tags: [contact]
    effect: After dealing damage, the user switches out.
  needle_drone:
    name: Needle Drone
    type: bug
    category: special
    power: 90
    accuracy: 100
    pp: 10
    tags: [sound]
    effect: 30% chance to lower the target's Sp. Atk by 1 stage.
  final_stitch:
    name: Final Stitch
    type: bug
    category: physical
    power: 60
    accuracy: 100
    pp: 20
    tags: [contact]
    effect: If this knocks out the target, raises the user's Attack by 3 stages.
  cast_off:
    name: Cast Off
    type: bug
    category: status
    pp: 10
    effect: Raises the user's Attack, Sp. Atk and Speed by 2 stages and lowers its Defense and Sp. Def by 1 stage.
