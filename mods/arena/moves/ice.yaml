moves:
  cold_spoon:
    name: Cold Spoon
    type: ice
    category: special
    power: 90
    accuracy: 100
    pp: 10
    effect: 10% chance to freeze the target.
  snow_globe:
    name: Snow Globe
    type: ice
    category: special
    power: 110
    accuracy: 70
    pp: 5
    effect: Hits both foes. 10% chance to freeze. Can't miss while it is snowing.
  sledge_run:
    name: Sledge Run
    type: ice
    category: physical
    power: 40
    accuracy: 90
    pp: 20
    tags: [contact]
    effect: Power is 40 + 40 * the number of earlier uses in a row, up to 160.
  cold_shoulder:
    name: Cold Shoulder
    type: ice
    category: physical
    power: 65
    accuracy: 100
    pp: 10
    priority: -4
    tags: [contact]
    effect: Power doubles if the user was hit this turn.
  ice_cube_tray:
    name: Ice Cube Tray
    type: ice
    category: physical
    power: 20
    accuracy: 90
    pp: 10
    effect: Hits 3 times. Power is 20 * the number of this hit.
  chilblain_jab:
    name: Chilblain Jab
    type: ice
    category: physical
    power: 80
    accuracy: 100
    pp: 15
    tags: [contact, punch]
    effect: 10% chance to freeze the target.
  snow_day:
    name: Snow Day
    type: ice
    category: status
    pp: 10
    effect: Starts snow, then the user switches out.
  clean_slate:
    name: Clean Slate
    type: ice
    category: status
    pp: 20
    effect: Resets all stat changes.
  burst_pipe:
    name: Burst Pipe
    type: ice
    category: special
    power: 70
    accuracy: 100
    pp: 15
    animation: stream
    effect: Super-effective against Water and Steel types.
