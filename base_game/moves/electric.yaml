moves:
  carpet_shock:
    name: Carpet Shock
    type: electric
    category: physical
    power: 40
    accuracy: 100
    pp: 30
    tags: [contact]
    animation: crackle
    effect: 10% chance to paralyze the target.
  fizzle:
    name: Fizzle
    type: electric
    category: special
    power: 40
    accuracy: 100
    pp: 30
    effect: 20% chance to raise the user's Sp. Atk by 1 stage.
  snout_spark:
    name: Snout Spark
    type: electric
    category: physical
    power: 50
    accuracy: 100
    pp: 25
    tags: [contact]
    effect: 20% chance to lower the target's Defense by 1 stage.
  pit_lamp:
    name: Pit Lamp
    type: electric
    category: special
    power: 50
    accuracy: 100
    pp: 25
    animation: beam
    effect: Lowers the target's evasion by 1 stage.
  live_wire:
    name: Live Wire
    type: electric
    category: physical
    power: 65
    accuracy: 100
    pp: 20
    tags: [contact]
    animation: crackle
    effect: If the target is drenched, paralyzes the target.
  pins_and_needles:
    name: Pins and Needles
    type: electric
    category: special
    power: 60
    accuracy: 100
    pp: 20
    animation: pierce
    effect: 25% chance to paralyze the target.
  warm_glow:
    name: Warm Glow
    type: electric
    category: special
    power: 60
    accuracy: 100
    pp: 15
    animation: drain
    effect: Drains half the damage dealt.
  trip_over_the_flex:
    name: Trip Over the Flex
    type: electric
    category: physical
    power: 60
    accuracy: 100
    pp: 15
    tags: [contact]
    effect: If the target's Speed is above the user's Speed, power is increased by 50%.
  third_rail:
    name: Third Rail
    type: electric
    category: physical
    power: 80
    accuracy: 100
    pp: 15
    tags: [contact]
    animation: crackle
    effect: If the terrain is Tramlines, raises the user's Speed by 1 stage.
  sheet_lightning:
    name: Sheet Lightning
    type: electric
    category: special
    power: 80
    accuracy: 100
    pp: 15
    animation: lightning
    effect: Targets each foe.
  cockcrow:
    name: Cockcrow
    type: electric
    category: special
    power: 55
    accuracy: 100
    pp: 15
    tags: [sound]
    animation: shout
    effect: +1 priority. Cures the user's team of sleep.
  raise_the_alarm:
    name: Raise the Alarm
    type: electric
    category: special
    power: 65
    accuracy: 100
    pp: 15
    tags: [sound]
    animation: toll
    effect: The user switches out.
  copper_wire:
    name: Copper Wire
    type: electric
    category: special
    power: 70
    accuracy: 100
    pp: 15
    animation: snare
    effect: If the target is Metal type, lowers the target's Sp. Def by 2 stages.
  crossed_wires:
    name: Crossed Wires
    type: electric
    category: special
    power: 75
    accuracy: 100
    pp: 10
    effect: 25% chance to confuse the target.
  tram_crash:
    name: Tram Crash
    type: electric
    category: physical
    power: 105
    accuracy: 90
    pp: 10
    tags: [contact]
    animation: rush
    effect: The user takes 1/6 of the damage dealt as recoil. 10% chance to paralyze the target.
  bolt_from_the_blue:
    name: Bolt from the Blue
    type: electric
    category: special
    power: 100
    accuracy: 90
    pp: 10
    animation: lightning
    effect: If there is no weather, 30% chance to paralyze the target.
  crack_of_dawn:
    name: Crack of Dawn
    type: electric
    category: physical
    power: 75
    accuracy: 100
    pp: 10
    animation: lightning
    effect: If the turn number is 1, power is increased by 50%.
  blow_a_fuse:
    name: Blow a Fuse
    type: electric
    category: special
    power: 135
    accuracy: 90
    pp: 5
    animation: blast
    effect: Lowers the user's Sp. Atk by 2 stages.
  whole_hog:
    name: Whole Hog
    type: electric
    category: physical
    power: 130
    accuracy: 95
    pp: 5
    tags: [contact]
    animation: rush
    effect: The user takes 1/3 of the damage dealt as recoil.
  down_the_steeple:
    name: Down the Steeple
    type: electric
    category: special
    power: 120
    accuracy: 75
    pp: 5
    animation: lightning
    effect: Never misses if the weather is rain. 20% chance to paralyze the target.
  sing_out:
    name: Sing Out
    type: electric
    category: special
    power: 110
    accuracy: 95
    pp: 5
    tags: [sound]
    animation: song
    effect: If the user's HP is below half, raises the user's Speed by 1 stage.
  dim_the_light:
    name: Dim the Light
    type: electric
    category: status
    accuracy: 100
    pp: 20
    effect: Lowers the target's Sp. Atk by 2 stages.
  plug_in:
    name: Plug In
    type: electric
    category: status
    pp: 20
    effect: Raises the user's Attack by 1 stage. Heals the user by 1/8 of its max HP.
  wrong_cord:
    name: Wrong Cord
    type: electric
    category: status
    accuracy: 90
    pp: 15
    animation: crackle
    effect: Paralyzes the target.
  lay_the_rails:
    name: Lay the Rails
    type: electric
    category: status
    pp: 10
    animation: summon
    effect: Starts Tramlines.
