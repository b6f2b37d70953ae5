moves:
  cinder_spit:
    name: Cinder Spit
    type: fire
    category: special
    power: 40
    accuracy: 100
    pp: 25
    animation: volley
    effect: 10% chance to burn the target.
  singe:
    name: Singe
    type: fire
    category: physical
    power: 40
    accuracy: 100
    pp: 30
    tags: [contact]
    effect: If the weather is sun, burns the target.
  hearth_rush:
    name: Hearth Rush
    type: fire
    category: physical
    power: 55
    accuracy: 100
    pp: 20
    tags: [contact]
    animation: rush
    effect: 50% chance to raise the user's Speed by 1 stage.
  strike_a_light:
    name: Strike a Light
    type: fire
    category: physical
    power: 40
    accuracy: 100
    pp: 20
    tags: [contact]
    effect: +1 priority. 10% chance to burn the target.
  smut:
    name: Smut
    type: fire
    category: special
    power: 50
    accuracy: 100
    pp: 20
    animation: fumes
    effect: 50% chance to lower the target's accuracy by 1 stage.
  hot_poker:
    name: Hot Poker
    type: fire
    category: physical
    power: 65
    accuracy: 100
    pp: 20
    tags: [contact]
    animation: pierce
    effect: 20% chance to burn the target.
  toasting_fork:
    name: Toasting Fork
    type: fire
    category: special
    power: 32
    accuracy: 100
    pp: 20
    animation: pierce
    effect: Hits 2 times. 10% chance to burn the target.
  drip_wax:
    name: Drip Wax
    type: fire
    category: special
    power: 55
    accuracy: 100
    pp: 15
    animation: volley
    effect: Lowers the target's Speed by 1 stage.
  burning_glass:
    name: Burning Glass
    type: fire
    category: special
    power: 65
    accuracy: 100
    pp: 15
    animation: beam
    effect: If the weather is sun, always lands a critical hit.
  while_its_hot:
    name: While It's Hot
    type: fire
    category: physical
    power: 70
    accuracy: 100
    pp: 15
    tags: [contact]
    effect: If the user was hit this turn, burns the target.
  iron_out:
    name: Iron Out
    type: fire
    category: special
    power: 65
    accuracy: 100
    pp: 15
    tags: [contact]
    effect: Resets every creature's stat stages. Cures the user of confusion.
  oven_door:
    name: Oven Door
    type: fire
    category: special
    power: 80
    accuracy: 100
    pp: 15
    effect: 20% chance to lower the target's accuracy by 1 stage.
  over_the_coals:
    name: Over the Coals
    type: fire
    category: physical
    power: 80
    accuracy: 100
    pp: 15
    tags: [contact]
    animation: eruption
    effect: If the target is burned, power is increased by 50%.
  hot_dish:
    name: Hot Dish
    type: fire
    category: physical
    power: 75
    accuracy: 100
    pp: 15
    tags: [contact, punch]
    animation: punch
    effect: 20% chance to burn the target. Cures the user of burn.
  gas_mantle:
    name: Gas Mantle
    type: fire
    category: special
    power: 75
    accuracy: 100
    pp: 15
    animation: beam
    effect: 30% chance to raise the user's Sp. Atk by 1 stage.
  catherine_wheel:
    name: Catherine Wheel
    type: fire
    category: physical
    power: 22
    accuracy: 95
    pp: 10
    tags: [contact]
    animation: whirl
    effect: Hits 2 to 5 times. Clears hazards from the user's side.
  scorch_mark:
    name: Scorch Mark
    type: fire
    category: special
    power: 70
    accuracy: 100
    pp: 10
    tags: [contact]
    effect: 40% chance to burn the target.
  glaze:
    name: Glaze
    type: fire
    category: special
    power: 80
    accuracy: 100
    pp: 10
    effect: 50% chance to raise the user's Sp. Def by 1 stage.
  kiln_crash:
    name: Kiln Crash
    type: fire
    category: physical
    power: 110
    accuracy: 95
    pp: 10
    tags: [contact]
    animation: rush
    effect: The user takes 1/4 of the damage dealt as recoil.
  firedamp:
    name: Firedamp
    type: fire
    category: special
    power: 90
    accuracy: 90
    pp: 10
    animation: blast
    effect: Targets every other creature. 20% chance to burn the target.
  pepper_pot:
    name: Pepper Pot
    type: fire
    category: special
    power: 70
    accuracy: 100
    pp: 10
    animation: fumes
    effect: 30% chance to unsettle the target.
  chimney_fire:
    name: Chimney Fire
    type: fire
    category: physical
    power: 100
    accuracy: 90
    pp: 10
    animation: eruption
    effect: 30% chance to burn the target. Clears snow.
  bonfire_night:
    name: Bonfire Night
    type: fire
    category: special
    power: 100
    accuracy: 90
    pp: 10
    animation: eruption
    effect: Targets each foe. 10% chance to burn the target.
  last_coal:
    name: Last Coal
    type: fire
    category: special
    accuracy: 100
    pp: 5
    animation: blast
    effect: Deals damage equal to the user's missing HP.
  both_ends:
    name: Both Ends
    type: fire
    category: special
    power: 125
    accuracy: 100
    pp: 5
    animation: blast
    effect: The user loses 1/5 of its max HP.
  longest_day:
    name: Longest Day
    type: fire
    category: special
    power: 110
    accuracy: 95
    pp: 5
    animation: beam
    effect: If there is no weather, starts sun.
  linen_setting:
    name: Linen Setting
    type: fire
    category: special
    power: 115
    accuracy: 90
    pp: 5
    tags: [contact]
    effect: If the target is drenched or the weather is rain, power doubles.
  chandelier:
    name: Chandelier
    type: fire
    category: special
    power: 38
    accuracy: 90
    pp: 5
    animation: downpour
    effect: Hits 3 times. 15% chance to burn the target.
  final_firing:
    name: Final Firing
    type: fire
    category: physical
    power: 140
    accuracy: 95
    pp: 5
    tags: [contact]
    animation: blast
    effect: The user loses the Fire type. Raises the user's Defense by 1 stage.
  dry_spell:
    name: Dry Spell
    type: fire
    category: special
    power: 90
    accuracy: 100
    pp: 5
    effect: Deals double damage against Water types. Clears rain.
  whole_box:
    name: Whole Box
    type: fire
    category: physical
    power: 220
    accuracy: 100
    pp: 5
    animation: blast
    effect: Targets every other creature. The user faints.
  heat_haze:
    name: Heat Haze
    type: fire
    category: status
    pp: 15
    effect: >-
      If the weather is sun, raises the user's evasion by 2 stages; otherwise raises the user's evasion by 1 stage.
  bellows:
    name: Bellows
    type: fire
    category: status
    pp: 10
    animation: summon
    effect: Starts sun.
  drawn_to_the_flame:
    name: Drawn to the Flame
    type: fire
    category: status
    accuracy: 90
    pp: 10
    effect: Traps the target. Confuses the target.
  stoke:
    name: Stoke
    type: fire
    category: status
    pp: 15
    effect: >-
      Raises the user's Attack by 1 stage. If the weather is sun, raises the user's Speed by 2 stages; otherwise
      raises the user's Speed by 1 stage.
  short_fuse:
    name: Short Fuse
    type: fire
    category: status
    accuracy: 100
    pp: 10
    effect: After 1 turn, strikes the target with 90 power.
  dog_days:
    name: Dog Days
    type: fire
    category: status
    accuracy: 100
    pp: 10
    animation: summon
    effect: Starts sun. Lowers the target's Speed by 1 stage.
  trim_the_wick:
    name: Trim the Wick
    type: fire
    category: status
    pp: 15
    effect: The user loses 1/8 of its max HP. Raises the user's Sp. Atk by 2 stages and its Speed by 1 stage.
  light_the_way:
    name: Light the Way
    type: fire
    category: status
    pp: 10
    effect: Targets an ally. Raises the ally's Attack, Sp. Atk and accuracy by 1 stage.
  head_of_steam:
    name: Head of Steam
    type: fire
    category: status
    pp: 10
    effect: >-
      Raises the user's Sp. Atk by 1 stage. For 2 turns, at the end of each turn, raises the user's Speed by 1 stage.
  warm_hearth:
    name: Warm Hearth
    type: fire
    category: status
    pp: 5
    effect: Heals the user by 1/3 of its max HP. Cures the user's team of freeze and paralysis.
  flaming_june:
    name: Flaming June
    type: fire
    category: special
    power: 60
    accuracy: 100
    pp: 5
    effect: Unless the weather is summer, starts summer and turns the user's Favoured on.
