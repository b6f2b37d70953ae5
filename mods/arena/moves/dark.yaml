moves:
  pocket_pick:
    name: Pocket Pick
    type: dark
    category: physical
    power: 60
    accuracy: 100
    pp: 20
    tags: [contact]
    effect: Steals the target's held item.
  confiscate:
    name: Confiscate
    type: dark
    category: physical
    power: 65
    accuracy: 100
    pp: 20
    tags: [contact]
    effect: Power is boosted by 50% if the target is holding an item. Knocks off the target's item.
  jump_scare:
    name: Jump Scare
    type: dark
    category: physical
    power: 70
    accuracy: 100
    pp: 5
    priority: 1
    tags: [contact]
    effect: Fails if the target has already moved this turn.
  turn_the_tables:
    name: Turn the Tables
    type: dark
    category: physical
    power: 95
    accuracy: 100
    pp: 15
    tags: [contact]
    effect: Uses the target's Attack instead of the user's Attack.
  nasty_rumour:
    name: Nasty Rumour
    type: dark
    category: special
    power: 80
    accuracy: 100
    pp: 15
    tags: [sound]
    effect: The target cannot use sound moves for 2 turns.
  heckle:
    name: Heckle
    type: dark
    category: status
    accuracy: 100
    pp: 20
    tags: [sound]
    effect: The target can't use status moves for 3 turns.
  bad_bargain:
    name: Bad Bargain
    type: dark
    category: status
    accuracy: 100
    pp: 10
    effect: Swaps held items with the target.
  red_handed:
    name: Red-Handed
    type: dark
    category: physical
    power: 75
    accuracy: 100
    pp: 5
    priority: 1
    tags: [contact]
    animation: strike
    effect: Fails unless the target is about to attack.
  and_another_thing:
    name: And Another Thing
    type: dark
    category: physical
    power: 45
    accuracy: 100
    pp: 20
    tags: [sound]
    animation: shout
    effect: Strikes before a foe can switch out. If the target is switching out, power doubles.
  take_a_ticket:
    name: Take a Ticket
    type: dark
    category: status
    accuracy: 100
    pp: 15
    priority: 1
    animation: stare
    effect: Makes the target move last.
