moves:
  nosedive:
    name: Nosedive
    type: flying
    category: physical
    power: 120
    accuracy: 100
    pp: 10
    tags: [contact]
    effect: The user takes 1/3 of the damage dealt as recoil.
  crosswind:
    name: Crosswind
    type: flying
    category: special
    power: 80
    accuracy: 95
    pp: 15
    effect: 30% chance to make the target flinch.
  inside_out:
    name: Inside Out
    type: flying
    category: special
    power: 110
    accuracy: 70
    pp: 10
    effect: 30% chance to confuse the target. Never misses if the weather is rain.
  travel_light:
    name: Travel Light
    type: flying
    category: physical
    power: 55
    accuracy: 100
    pp: 15
    tags: [contact]
    effect: Power doubles if the user has no held item.
  air_mail:
    name: Air Mail
    type: flying
    category: physical
    power: 90
    accuracy: 95
    pp: 15
    tags: [contact]
    effect: Flies up on the first turn, then strikes on the next turn.
  fair_wind:
    name: Fair Wind
    type: flying
    category: status
    pp: 15
    effect: Starts Slipstream for 4 turns.
  air_the_room:
    name: Air the Room
    type: flying
    category: status
    pp: 15
    effect: Clears all hazards. Clears the target's screens. Lowers the target's evasion by 1 stage.
