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
  whos_a_pretty_boy:
    name: Who's a Pretty Boy
    type: flying
    category: status
    pp: 10
    tags: [sound]
    animation: song
    effect: If the user remembers a move, uses the remembered move; otherwise remembers the target's last move.
  long_duster:
    name: Long Duster
    type: flying
    category: physical
    power: 65
    accuracy: 100
    pp: 20
    tags: [contact]
    animation: flurry
    effect: >-
      If the target has vanished by a Flying or Ghost move, the move reaches a target that has vanished and power
      doubles.
  paper_dart:
    name: Paper Dart
    type: flying
    category: physical
    power: 100
    accuracy: 95
    pp: 10
    animation: pierce
    effect: If the weather is rain, the move's accuracy is set to 50%.
  curtain_rail:
    name: Curtain Rail
    type: flying
    category: status
    pp: 5
    animation: gather
    effect: Heals the user by half of its max HP. The user loses the Flying type this turn.
