moves:
  cold_spot:
    name: Cold Spot
    type: ghost
    category: special
    power: 80
    accuracy: 100
    pp: 15
    effect: 20% chance to lower the target's Sp. Def by 1 stage.
  under_the_bed:
    name: Under the Bed
    type: ghost
    category: physical
    power: 90
    accuracy: 100
    pp: 10
    tags: [contact]
    effect: Vanishes for one turn, then strikes on the next turn. Breaks through protection.
  creaking_stair:
    name: Creaking Stair
    type: ghost
    category: special
    accuracy: 100
    pp: 15
    tags: [sound]
    effect: Deals damage equal to the user's level.
  mourning_bell:
    name: Mourning Bell
    type: ghost
    category: physical
    power: 50
    accuracy: 100
    pp: 10
    tags: [sound]
    effect: Power is 50 + 25 * the number of the user's fainted allies.
  ill_wish:
    name: Ill Wish
    type: ghost
    category: special
    power: 65
    accuracy: 100
    pp: 10
    effect: Power doubles if the target has a status condition.
  last_orders:
    name: Last Orders
    type: ghost
    category: status
    pp: 5
    tags: [sound]
    effect: After 3 turns, the user faints. After 3 turns, the target faints.
  empty_chair:
    name: Empty Chair
    type: ghost
    category: physical
    power: 65
    accuracy: 100
    pp: 5
    animation: toll
    effect: If an ally fainted last turn, power doubles.
  steal_the_covers:
    name: Steal the Covers
    type: ghost
    category: physical
    power: 70
    accuracy: 100
    pp: 10
    tags: [contact]
    animation: snare
    effect: Just before the damage, steals the target's raised stages.
