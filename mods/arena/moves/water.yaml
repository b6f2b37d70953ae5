moves:
  bucketful:
    name: Bucketful
    type: water
    category: special
    power: 90
    accuracy: 100
    pp: 15
    effect: Hits everyone else.
  hot_tap:
    name: Hot Tap
    type: water
    category: special
    power: 80
    accuracy: 100
    pp: 15
    effect: 30% chance to burn the target. Cures the user of burn.
  wet_slap:
    name: Wet Slap
    type: water
    category: physical
    power: 80
    accuracy: 100
    pp: 15
    tags: [contact]
    effect: 20% chance to make the target flinch.
  cork_pop:
    name: Cork Pop
    type: water
    category: physical
    power: 40
    accuracy: 100
    pp: 20
    priority: 1
  plughole:
    name: Plughole
    type: water
    category: special
    power: 35
    accuracy: 85
    pp: 15
    effect: Binds the target for 4-5 turns.
  spin_cycle:
    name: Spin Cycle
    type: water
    category: physical
    power: 25
    accuracy: 100
    pp: 15
    tags: [contact]
    effect: Hits 2-5 times.
  washing_day:
    name: Washing Day
    type: water
    category: status
    pp: 5
    effect: Makes it rain for 5 turns.
  dunk:
    name: Dunk
    type: water
    category: status
    accuracy: 100
    pp: 20
    effect: Changes the target's type to Water.
  long_bath:
    name: Long Bath
    type: water
    category: status
    pp: 10
    effect: At the end of each turn for 5 turns, the user recovers 1/8 of its max HP.
  big_brolly:
    name: Big Brolly
    type: water
    category: status
    pp: 10
    priority: 3
    animation: guard
    effect: Protects the user's side from spread moves.
  hot_water_bottle:
    name: Hot-Water Bottle
    type: water
    category: status
    pp: 5
    animation: gather
    effect: >-
      Fails unless the user has a teammate in reserve. The user faints. Fully heals the replacement and cures its
      status.
