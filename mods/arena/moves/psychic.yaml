moves:
  second_thought:
    name: Second Thought
    type: psychic
    category: special
    power: 90
    accuracy: 100
    pp: 10
    effect: 10% chance to lower the target's Sp. Def by 1 stage.
  pointed_remark:
    name: Pointed Remark
    type: psychic
    category: special
    power: 80
    accuracy: 100
    pp: 10
    effect: Uses the target's Defense instead of its Sp. Def.
  crescendo:
    name: Crescendo
    type: psychic
    category: special
    power: 20
    accuracy: 100
    pp: 10
    tags: [sound]
    effect: Power is 20 + 20 * the user's raised stages.
  bad_omen:
    name: Bad Omen
    type: psychic
    category: special
    power: 40
    accuracy: 100
    pp: 10
    effect: Two turns later, the target loses 1/4 of its max HP.
  downbeat:
    name: Downbeat
    type: psychic
    category: physical
    power: 80
    accuracy: 90
    pp: 15
    tags: [contact]
    effect: 20% chance to flinch.
  topsy_room:
    name: Topsy Room
    type: psychic
    category: status
    pp: 5
    priority: -7
    effect: Starts Topsy Room for 5 turns.
  daydream:
    name: Daydream
    type: psychic
    category: status
    pp: 10
    effect: Creates dream terrain.
  double_glazing:
    name: Double Glazing
    type: psychic
    category: status
    pp: 20
    effect: Puts up Glass Screen.
  count_to_ten:
    name: Count to Ten
    type: psychic
    category: status
    pp: 20
    effect: Raises the user's Sp. Atk and Sp. Def by 1 stage.
  take_notes:
    name: Take Notes
    type: psychic
    category: status
    pp: 10
    effect: Copies the target's stat changes. Copies the target's ability.
  from_the_top:
    name: From the Top
    type: psychic
    category: status
    pp: 10
    tags: [sound]
    animation: song
    effect: Can be aimed at an ally. The target uses its last move again at once.
  return_to_sender:
    name: Return to Sender
    type: psychic
    category: status
    pp: 15
    priority: 4
    animation: guard
    effect: For 1 turn, the user reflects status moves.
  house_rules:
    name: House Rules
    type: psychic
    category: status
    accuracy: 100
    pp: 10
    animation: stare
    effect: The target cannot use a move that the user knows.
