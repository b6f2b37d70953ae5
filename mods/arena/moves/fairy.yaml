moves:
  sugar_rush:
    name: Sugar Rush
    type: fairy
    category: physical
    power: 90
    accuracy: 90
    pp: 10
    tags: [contact]
    effect: 30% chance to raise the user's Speed by 1 stage.
  hundreds_and_thousands:
    name: Hundreds and Thousands
    type: fairy
    category: special
    power: 80
    accuracy: 100
    pp: 10
    effect: Hits all foes.
  sweet_nothing:
    name: Sweet Nothing
    type: fairy
    category: special
    power: 90
    accuracy: 100
    pp: 15
    tags: [sound]
    effect: 30% chance to lower the target's Sp. Atk by 1 stage.
  powder_room:
    name: Powder Room
    type: fairy
    category: status
    pp: 10
    effect: Starts haze terrain.
  get_well_soon:
    name: Get Well Soon
    type: fairy
    category: status
    pp: 5
    effect: Cures the user's party of all status conditions.
  tea_for_two:
    name: Tea for Two
    type: fairy
    category: status
    pp: 10
    effect: Heals the user and its allies by 1/3 of their max HP.
  copy_homework:
    name: Copy Homework
    type: fairy
    category: status
    pp: 20
    effect: Uses the target's last move.
  bun_fight:
    name: Bun Fight
    type: fairy
    category: physical
    power: 80
    accuracy: 100
    pp: 15
    animation: volley
    effect: >-
      Can be aimed at an ally. If the target is an ally, the move deals no damage and heals the target by 1/3 of its
      max HP.
  upside_down_cake:
    name: Upside-Down Cake
    type: fairy
    category: status
    pp: 15
    animation: whirl
    effect: Inverts the target's stat stages.
