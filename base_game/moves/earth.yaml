moves:
  clod:
    name: Clod
    type: earth
    category: physical
    power: 40
    accuracy: 100
    pp: 30
    animation: volley
    effect: 15% chance to lower the target's accuracy by 1 stage.
  mud_pie:
    name: Mud Pie
    type: earth
    category: special
    power: 40
    accuracy: 100
    pp: 25
    animation: volley
    effect: 25% chance to lower the target's Sp. Def by 1 stage.
  squelch:
    name: Squelch
    type: earth
    category: physical
    power: 45
    accuracy: 100
    pp: 25
    tags: [contact]
    effect: If the weather is rain, lowers the target's Speed by 1 stage.
  glean:
    name: Glean
    type: earth
    category: physical
    power: 45
    accuracy: 100
    pp: 20
    tags: [contact]
    animation: drain
    effect: If the target's HP is below half, drains half the damage dealt.
  dibber:
    name: Dibber
    type: earth
    category: physical
    power: 50
    accuracy: 100
    pp: 25
    tags: [contact]
    animation: pierce
    effect: High critical hit ratio.
  gritty_sandwich:
    name: Gritty Sandwich
    type: earth
    category: special
    power: 45
    accuracy: 100
    pp: 20
    effect: Removes the target's item.
  cold_porridge:
    name: Cold Porridge
    type: earth
    category: special
    power: 50
    accuracy: 100
    pp: 20
    effect: The target cannot use the same move twice in a row.
  molehill:
    name: Molehill
    type: earth
    category: physical
    power: 60
    accuracy: 100
    pp: 20
    effect: If the target's Speed is above the user's Speed, 50% chance to lower the target's Speed by 1 stage.
  dust_up:
    name: Dust Up
    type: earth
    category: special
    power: 60
    accuracy: 100
    pp: 20
    animation: whirl
    effect: If the weather is dust, power is increased by 50%.
  under_the_beans:
    name: Under the Beans
    type: earth
    category: physical
    power: 80
    accuracy: 100
    pp: 10
    tags: [contact]
    effect: Vanishes for one turn.
  loose_spring:
    name: Loose Spring
    type: earth
    category: physical
    power: 70
    accuracy: 95
    pp: 15
    tags: [contact]
    effect: 20% chance to paralyze the target.
  welly_wang:
    name: Welly Wang
    type: earth
    category: physical
    power: 85
    accuracy: 80
    pp: 15
    animation: volley
    effect: High critical hit ratio.
  slip_and_slop:
    name: Slip and Slop
    type: earth
    category: special
    power: 70
    accuracy: 100
    pp: 15
    effect: 30% chance to lower the target's accuracy by 1 stage.
  furrow:
    name: Furrow
    type: earth
    category: physical
    power: 80
    accuracy: 100
    pp: 15
    tags: [contact]
    animation: slash
    effect: Clears the terrain.
  slurry:
    name: Slurry
    type: earth
    category: special
    power: 80
    accuracy: 95
    pp: 15
    animation: surge
    effect: If the terrain is Mire, traps the target. 20% chance to lower the target's Speed by 1 stage.
  thresh:
    name: Thresh
    type: earth
    category: physical
    power: 27
    accuracy: 95
    pp: 10
    tags: [contact]
    animation: flurry
    effect: Hits 2 to 5 times. Lowers the user's Speed by 1 stage.
  turn_the_sod:
    name: Turn the Sod
    type: earth
    category: physical
    power: 85
    accuracy: 95
    pp: 10
    tags: [contact]
    animation: slash
    effect: Clears hazards from the user's side.
  king_of_the_castle:
    name: King of the Castle
    type: earth
    category: physical
    accuracy: 100
    pp: 10
    tags: [contact]
    animation: slam
    effect: Power is 70 + 15 * the user's raised stages, up to 160.
  root_about:
    name: Root About
    type: earth
    category: physical
    power: 75
    accuracy: 100
    pp: 15
    tags: [contact]
    effect: 30% chance to heal the user by 1/4 of its max HP.
  potters_wheel:
    name: Potter's Wheel
    type: earth
    category: special
    power: 75
    accuracy: 95
    pp: 10
    animation: whirl
    effect: The target becomes Earth type.
  subsidence:
    name: Subsidence
    type: earth
    category: physical
    power: 95
    accuracy: 100
    pp: 10
    effect: Targets every other creature.
  sinkhole:
    name: Sinkhole
    type: earth
    category: special
    power: 100
    accuracy: 90
    pp: 10
    animation: eruption
    effect: 20% chance to bind the target.
  gardeners_boot:
    name: Gardener's Boot
    type: earth
    category: physical
    power: 80
    accuracy: 100
    pp: 10
    tags: [contact]
    animation: slam
    effect: Deals double damage against Bug types.
  harvest_home:
    name: Harvest Home
    type: earth
    category: physical
    power: 105
    accuracy: 95
    pp: 5
    tags: [contact]
    animation: drain
    effect: Drains 1/3 of the damage dealt. If the weather is autumn, power is multiplied by 1.3.
  double_digging:
    name: Double Digging
    type: earth
    category: physical
    power: 58
    accuracy: 90
    pp: 5
    tags: [contact]
    animation: flurry
    effect: Hits 2 times. Lowers the user's Speed by 1 stage.
  three_piece_suite:
    name: Three-Piece Suite
    type: earth
    category: physical
    accuracy: 90
    pp: 5
    tags: [contact]
    animation: slam
    effect: Hits 3 times. Power is 20 * the number of this hit.
  ode_on_an_urn:
    name: Ode on an Urn
    type: earth
    category: special
    power: 110
    accuracy: 95
    pp: 5
    tags: [sound]
    animation: song
    effect: If this knocks out the target, raises all of the user's stats by 1 stage.
  potting_on:
    name: Potting On
    type: earth
    category: status
    pp: 20
    effect: Raises the user's Attack and accuracy by 1 stage.
  pat_down:
    name: Pat Down
    type: earth
    category: status
    pp: 20
    effect: Raises the user's Defense by 1 stage. If the weather is rain, raises the user's Sp. Def by 2 stages.
  bask_on_the_sill:
    name: Bask on the Sill
    type: earth
    category: status
    pp: 10
    effect: If the weather is sun, heals the user by 2/3 of its max HP; otherwise heals the user by 2/5 of its max HP.
  shake_the_towel:
    name: Shake the Towel
    type: earth
    category: status
    pp: 10
    animation: summon
    effect: Starts dust.
  churn_the_bank:
    name: Churn the Bank
    type: earth
    category: status
    pp: 10
    animation: summon
    effect: Starts Mire.
  drop_the_tail:
    name: Drop the Tail
    type: earth
    category: status
    pp: 10
    effect: The user loses 1/8 of its max HP. Lowers the target's accuracy by 2 stages. The user switches out.
  sink_in:
    name: Sink In
    type: earth
    category: status
    accuracy: 100
    pp: 10
    effect: Traps the target. Lulls the target.
  drawbridge:
    name: Drawbridge
    type: earth
    category: status
    pp: 15
    effect: Sets up Fireguard.
  hot_sand:
    name: Hot Sand
    type: earth
    category: physical
    power: 55
    accuracy: 100
    pp: 15
    effect: If the weather is summer, burns the target.
