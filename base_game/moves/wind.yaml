moves:
  flap:
    name: Flap
    type: wind
    category: physical
    power: 40
    accuracy: 100
    pp: 35
    tags: [contact]
    effect: Clears fog.
  draught:
    name: Draught
    type: wind
    category: special
    power: 40
    accuracy: 100
    pp: 30
    animation: stream
    effect: 15% chance to lower the target's Attack by 1 stage.
  paper_cut:
    name: Paper Cut
    type: wind
    category: physical
    power: 25
    accuracy: 100
    pp: 25
    tags: [contact]
    effect: Always lands a critical hit.
  peg_out:
    name: Peg Out
    type: wind
    category: physical
    power: 50
    accuracy: 100
    pp: 25
    tags: [contact]
    effect: 30% chance to lower the target's Speed by 1 stage.
  pinch_a_chip:
    name: Pinch a Chip
    type: wind
    category: physical
    power: 45
    accuracy: 100
    pp: 20
    tags: [contact, bite]
    animation: bite
    effect: Steals the target's item. Heals the user by 1/16 of its max HP.
  swoop:
    name: Swoop
    type: wind
    category: physical
    power: 60
    accuracy: 100
    pp: 20
    tags: [contact]
    animation: rush
    effect: If the user is at full HP, power is increased by 25%.
  bluster:
    name: Bluster
    type: wind
    category: special
    power: 65
    accuracy: 95
    pp: 20
    tags: [sound]
    animation: shout
    effect: 15% chance to make the target flinch.
  windfall:
    name: Windfall
    type: wind
    category: physical
    power: 65
    accuracy: 100
    pp: 15
    animation: downpour
    effect: If the hit is critical, heals the user by 1/4 of its max HP.
  silent_wing:
    name: Silent Wing
    type: wind
    category: special
    power: 60
    pp: 20
    effect: Never misses. Breaks through protection.
  change_in_the_air:
    name: Change in the Air
    type: wind
    category: special
    power: 55
    accuracy: 100
    pp: 15
    effect: If there is no weather, starts rain.
  blow_away:
    name: Blow Away
    type: wind
    category: special
    power: 60
    accuracy: 100
    pp: 20
    effect: The user switches out.
  whichever_way:
    name: Whichever Way
    type: wind
    category: special
    power: 70
    accuracy: 100
    pp: 15
    effect: >-
      If the weather is rain, the move becomes Water type. If the weather is sun, the move becomes Fire type. If the
      weather is snow, the move becomes Ice type.
  crosswind:
    name: Crosswind
    type: wind
    category: physical
    power: 75
    accuracy: 100
    pp: 15
    effect: High critical hit ratio.
  squall:
    name: Squall
    type: wind
    category: special
    power: 80
    accuracy: 100
    pp: 15
    effect: If the weather is rain, drenches the target.
  ladder:
    name: Ladder
    type: wind
    category: special
    power: 70
    accuracy: 100
    pp: 15
    effect: Lowers the target's Sp. Def by 1 stage.
  three_times_round:
    name: Three Times Round
    type: wind
    category: physical
    power: 65
    accuracy: 95
    pp: 10
    tags: [contact]
    animation: snare
    effect: Binds the target. For 2 turns, the target cannot use sound moves.
  not_amused:
    name: Not Amused
    type: wind
    category: special
    power: 75
    accuracy: 100
    pp: 15
    animation: stare
    effect: For 2 turns, the target cannot use status moves.
  stoop:
    name: Stoop
    type: wind
    category: physical
    power: 105
    accuracy: 90
    pp: 10
    tags: [contact]
    animation: rush
    effect: Lowers the user's Defense by 1 stage.
  gale_warning:
    name: Gale Warning
    type: wind
    category: special
    power: 100
    accuracy: 85
    pp: 10
    effect: Targets each foe. 20% chance to confuse the target.
  ill_wind:
    name: Ill Wind
    type: wind
    category: special
    power: 85
    accuracy: 100
    pp: 10
    effect: If the user's Sp. Atk stage is at least 1, 30% chance to poison the target.
  as_the_crow_flies:
    name: As the Crow Flies
    type: wind
    category: physical
    power: 85
    pp: 10
    tags: [contact]
    animation: rush
    effect: Never misses.
  three_sheets:
    name: Three Sheets
    type: wind
    category: physical
    power: 120
    accuracy: 100
    pp: 10
    tags: [contact]
    animation: whirl
    effect: Rampages for 2 to 3 turns, then confuses the user.
  whats_the_time:
    name: What's the Time
    type: wind
    category: special
    accuracy: 100
    pp: 10
    effect: Power is 60 + 12 * the turn number, up to 144.
  x_marks_the_spot:
    name: X Marks the Spot
    type: wind
    category: physical
    power: 125
    accuracy: 90
    pp: 5
    tags: [contact]
    animation: slam
    effect: If the move misses, the user loses 1/3 of its max HP.
  sickle_moon:
    name: Sickle Moon
    type: wind
    category: physical
    power: 100
    accuracy: 95
    pp: 5
    effect: If the target's HP is below half, always lands a critical hit.
  box_the_compass:
    name: Box the Compass
    type: wind
    category: status
    pp: 20
    effect: Raises the user's Speed and accuracy by 1 stage.
  night_hoot:
    name: Night Hoot
    type: wind
    category: status
    accuracy: 65
    pp: 10
    animation: song
    effect: Puts the target to sleep.
  airing:
    name: Airing
    type: wind
    category: status
    pp: 15
    effect: Cures the user's status. Raises the user's Speed by 1 stage.
  refold:
    name: Refold
    type: wind
    category: status
    pp: 15
    effect: Raises the user's Speed by 2 stages and its evasion by 1 stage. Lowers the user's Defense by 1 stage.
  winnow:
    name: Winnow
    type: wind
    category: status
    pp: 10
    effect: Clears the target's screens. Resets the target's stat stages. Lowers the target's evasion by 1 stage.
  second_wind:
    name: Second Wind
    type: wind
    category: status
    pp: 5
    effect: >-
      If the user's HP is below half, raises the user's Attack and Speed by 2 stages; otherwise raises the user's
      Speed by 1 stage.
  fill_the_sheets:
    name: Fill the Sheets
    type: wind
    category: status
    pp: 10
    animation: summon
    effect: Starts Following Wind.
  kick_up_leaves:
    name: Kick Up Leaves
    type: wind
    category: physical
    power: 50
    accuracy: 100
    pp: 20
    effect: If the weather is autumn, power is multiplied by 1.3 and raises the user's Speed by 1 stage.
  nights_draw_in:
    name: Nights Draw In
    type: wind
    category: physical
    power: 60
    accuracy: 100
    pp: 5
    effect: Unless the weather is autumn, starts autumn and turns the user's Favoured on.
