moves:
  corkscrew:
    name: Corkscrew
    type: steel
    category: physical
    power: 80
    accuracy: 100
    pp: 15
    tags: [contact]
    effect: 20% chance to lower the target's Defense by 1 stage.
  dead_weight:
    name: Dead Weight
    type: steel
    category: physical
    accuracy: 100
    pp: 5
    tags: [contact]
    effect: Power is 25 * the target's Speed / the user's Speed + 1, to a maximum of 150.
  rivet_jab:
    name: Rivet Jab
    type: steel
    category: physical
    power: 40
    accuracy: 100
    pp: 20
    priority: 1
    tags: [contact, punch]
  cutlery_storm:
    name: Cutlery Storm
    type: steel
    category: special
    power: 130
    accuracy: 95
    pp: 5
    effect: Costs the user 1/4 of its max HP.
  pinpoint_snip:
    name: Pinpoint Snip
    type: steel
    category: physical
    power: 55
    accuracy: 100
    pp: 10
    tags: [contact]
    effect: Always lands a critical hit.
  dinner_gong:
    name: Dinner Gong
    type: steel
    category: status
    pp: 15
    priority: 2
    tags: [sound]
    animation: toll
    effect: For 1 turn, the user draws the foes' moves to itself.
  pincushion:
    name: Pincushion
    type: steel
    category: status
    pp: 10
    priority: 4
    animation: guard
    effect: Protects the user. On blocking a contact move, the attacker loses 1/8 of its max HP.
  overwind:
    name: Overwind
    type: steel
    category: status
    pp: 5
    animation: surge
    effect: Fails unless the user is at full HP. The user loses half of its max HP. Maximizes its Attack.
