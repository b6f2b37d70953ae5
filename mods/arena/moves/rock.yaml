moves:
  loose_slates:
    name: Loose Slates
    type: rock
    category: physical
    power: 75
    accuracy: 90
    pp: 10
    effect: Hits all foes. 30% chance to make the target flinch.
  keystone:
    name: Keystone
    type: rock
    category: physical
    power: 100
    accuracy: 85
    pp: 5
    effect: Has a high critical hit rate.
  quartz_glint:
    name: Quartz Glint
    type: rock
    category: special
    power: 80
    accuracy: 100
    pp: 20
  monument_drop:
    name: Monument Drop
    type: rock
    category: physical
    power: 150
    accuracy: 90
    pp: 5
    effect: The user must recharge next turn.
  gravel_drive:
    name: Gravel Drive
    type: rock
    category: status
    pp: 20
    effect: Scatters Shards.
  drystone_wall:
    name: Drystone Wall
    type: rock
    category: status
    pp: 20
    effect: Sets up Shell Screen for 5 turns.
