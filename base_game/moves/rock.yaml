moves:
  skimming_stone:
    name: Skimming Stone
    type: rock
    category: physical
    power: 14
    accuracy: 100
    pp: 25
    effect: Hits 3 times.
  pebble_volley:
    name: Pebble Volley
    type: rock
    category: physical
    power: 18
    accuracy: 90
    pp: 20
    effect: Hits 2 to 5 times.
  sidle:
    name: Sidle
    type: rock
    category: physical
    power: 45
    accuracy: 100
    pp: 25
    tags: [contact]
    effect: 30% chance to raise the user's Defense by 1 stage.
  nutty_slack:
    name: Nutty Slack
    type: rock
    category: physical
    power: 50
    accuracy: 95
    pp: 25
    effect: Targets each foe. 15% chance to lower the target's accuracy by 1 stage.
  crock_shard:
    name: Crock Shard
    type: rock
    category: physical
    power: 50
    accuracy: 100
    pp: 20
    animation: slash
    effect: 30% chance to lay Tacks.
  cobble:
    name: Cobble
    type: rock
    category: physical
    power: 60
    accuracy: 95
    pp: 20
    effect: 20% chance to make the target flinch.
  flint_strike:
    name: Flint Strike
    type: rock
    category: physical
    power: 65
    accuracy: 100
    pp: 15
    tags: [contact]
    effect: 15% chance to burn the target. High critical hit ratio.
  flint_sparks:
    name: Flint Sparks
    type: rock
    category: special
    power: 60
    accuracy: 100
    pp: 20
    animation: stream
    effect: 10% chance to burn the target.
  facet:
    name: Facet
    type: rock
    category: physical
    power: 70
    accuracy: 100
    pp: 15
    tags: [contact]
    animation: slash
    effect: 20% chance to lower the target's accuracy by 1 stage.
  millstone:
    name: Millstone
    type: rock
    category: physical
    power: 80
    accuracy: 95
    pp: 15
    tags: [contact]
    animation: slam
    effect: 40% chance to lower the target's Speed by 1 stage.
  shunt:
    name: Shunt
    type: rock
    category: physical
    power: 70
    accuracy: 95
    pp: 10
    tags: [contact]
    animation: rush
    effect: -6 priority. Forces the target to switch out.
  gargoyle_spit:
    name: Gargoyle Spit
    type: rock
    category: special
    power: 75
    accuracy: 100
    pp: 15
    animation: stream
    effect: If the weather is rain, power is increased by 40%.
  coping_stone:
    name: Coping Stone
    type: rock
    category: physical
    power: 90
    accuracy: 90
    pp: 10
    animation: slam
    effect: If the target is Wind type, paralyzes the target.
  quarry_blast:
    name: Quarry Blast
    type: rock
    category: physical
    power: 105
    accuracy: 85
    pp: 5
    animation: blast
    effect: Targets each foe. 20% chance to lower the target's Defense by 1 stage.
  chalk_and_cheese:
    name: Chalk and Cheese
    type: rock
    category: special
    power: 85
    accuracy: 100
    pp: 10
    effect: If the target is not Rock type, 20% chance to lower the target's Sp. Def by 1 stage.
  flying_buttress:
    name: Flying Buttress
    type: rock
    category: physical
    power: 85
    accuracy: 100
    pp: 10
    tags: [contact]
    animation: rush
    effect: Uses the user's Defense in place of its Attack. Lowers the user's Speed by 1 stage.
  firebrick:
    name: Firebrick
    type: rock
    category: physical
    power: 95
    accuracy: 95
    pp: 10
    effect: If the target is burned, lowers the target's Defense by 2 stages.
  runaway_train:
    name: Runaway Train
    type: rock
    category: physical
    power: 115
    accuracy: 95
    pp: 5
    tags: [contact]
    animation: rush
    effect: Rampages for 2 to 3 turns, then lowers the user's Speed by 2 stages.
  steeple_fall:
    name: Steeple Fall
    type: rock
    category: physical
    power: 140
    accuracy: 85
    pp: 5
    animation: downpour
    effect: Lowers the user's Defense and Sp. Def by 2 stages.
  show_the_inside:
    name: Show the Inside
    type: rock
    category: status
    pp: 10
    effect: Raises the user's Attack and Sp. Atk by 2 stages and lowers its Defense by 2 stages.
  tip_the_load:
    name: Tip the Load
    type: rock
    category: status
    pp: 15
    animation: volley
    effect: Lays Scree.
  dry_stone_wall:
    name: Dry Stone Wall
    type: rock
    category: status
    pp: 10
    effect: Raises the user's Defense by 3 stages.
