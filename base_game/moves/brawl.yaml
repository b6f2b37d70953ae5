moves:
  cuff:
    name: Cuff
    type: brawl
    category: physical
    power: 40
    accuracy: 100
    pp: 30
    tags: [contact, punch]
    animation: punch
    effect: If the target's Attack stage is at least 1, power doubles.
  shell_out:
    name: Shell Out
    type: brawl
    category: physical
    power: 50
    accuracy: 100
    pp: 25
    tags: [contact, bite]
    animation: bite
    effect: 30% chance to lower the target's Defense by 1 stage.
  mitten_jab:
    name: Mitten Jab
    type: brawl
    category: physical
    power: 40
    accuracy: 100
    pp: 25
    tags: [contact, punch]
    animation: punch
    effect: +1 priority.
  shin_kick:
    name: Shin Kick
    type: brawl
    category: physical
    power: 55
    accuracy: 100
    pp: 20
    tags: [contact]
    animation: punch
    effect: 50% chance to lower the target's Speed by 1 stage.
  tough_nut:
    name: Tough Nut
    type: brawl
    category: physical
    power: 65
    accuracy: 100
    pp: 15
    tags: [contact, bite]
    animation: bite
    effect: If the target's Defense is above the user's Defense, power is increased by 30%.
  call_a_spade:
    name: Call a Spade
    type: brawl
    category: physical
    power: 70
    accuracy: 100
    pp: 15
    tags: [contact]
    animation: slash
    effect: Ignores the target's stat stages.
  tit_for_tat:
    name: Tit for Tat
    type: brawl
    category: physical
    accuracy: 100
    pp: 10
    tags: [contact, punch]
    animation: punch
    effect: >-
      -5 priority. Fails unless the user was hit this turn. Deals damage equal to twice the damage the user took this
      turn.
  wrong_side_of_bed:
    name: Wrong Side of Bed
    type: brawl
    category: physical
    power: 65
    accuracy: 100
    pp: 15
    tags: [contact]
    effect: If the user has a status, power doubles.
  fisticuffs:
    name: Fisticuffs
    type: brawl
    category: physical
    power: 40
    accuracy: 95
    pp: 15
    tags: [contact, punch]
    effect: Hits 2 times.
  badger:
    name: Badger
    type: brawl
    category: physical
    accuracy: 100
    pp: 15
    tags: [contact]
    effect: Power is 50 + 30 * the number of earlier uses in a row, up to 140.
  kick_the_bucket:
    name: Kick the Bucket
    type: brawl
    category: physical
    power: 80
    accuracy: 95
    pp: 10
    tags: [contact]
    animation: punch
    effect: If the user's HP is 1/4 or less, power doubles.
  lock_horns:
    name: Lock Horns
    type: brawl
    category: physical
    power: 70
    accuracy: 100
    pp: 15
    tags: [contact]
    animation: rush
    effect: Traps the target. Lowers the target's Attack by 1 stage.
  beat_flat:
    name: Beat Flat
    type: brawl
    category: physical
    power: 85
    accuracy: 95
    pp: 10
    tags: [contact]
    animation: slam
    effect: Resets the target's stat stages.
  morris_step:
    name: Morris Step
    type: brawl
    category: physical
    power: 75
    accuracy: 100
    pp: 10
    tags: [contact, sound]
    animation: song
    effect: 50% chance to raise the user's Speed by 1 stage.
  pillow_fight:
    name: Pillow Fight
    type: brawl
    category: physical
    power: 45
    accuracy: 95
    pp: 10
    tags: [contact, punch]
    effect: Hits 2 times. 20% chance to lower the target's accuracy by 1 stage.
  haymaker:
    name: Haymaker
    type: brawl
    category: physical
    power: 115
    accuracy: 80
    pp: 5
    tags: [contact, punch]
    animation: punch
    effect: If the move misses, lowers the user's Defense by 1 stage.
  shouting_match:
    name: Shouting Match
    type: brawl
    category: special
    power: 85
    accuracy: 100
    pp: 10
    tags: [sound]
    animation: shout
    effect: If the user was hit this turn, 50% chance to raise the user's Sp. Atk by 1 stage.
  cows_come_home:
    name: Cows Come Home
    type: brawl
    category: physical
    power: 120
    accuracy: 100
    pp: 5
    tags: [contact]
    animation: rush
    effect: -3 priority. If the user was hit this turn, raises the user's Attack by 1 stage.
  in_a_nutshell:
    name: In a Nutshell
    type: brawl
    category: physical
    power: 100
    accuracy: 95
    pp: 5
    tags: [contact, bite]
    animation: bite
    effect: If the move is super-effective, the target loses 1/4 of the damage dealt.
  gloves_off:
    name: Gloves Off
    type: brawl
    category: physical
    power: 120
    accuracy: 100
    pp: 5
    tags: [contact, punch]
    animation: punch
    effect: Lowers the user's Defense and Sp. Def by 1 stage.
  put_them_up:
    name: Put Them Up
    type: brawl
    category: status
    pp: 20
    effect: Raises the user's Attack by 1 stage. From now on, the critical hit ratio is raised by 1 stage.
  quick_march:
    name: Quick March
    type: brawl
    category: status
    pp: 15
    effect: Raises the user's Attack and Speed by 1 stage.
  roll_up_sleeves:
    name: Roll Up Sleeves
    type: brawl
    category: status
    pp: 15
    effect: Raises the user's Attack by 2 stages.
  change_the_guard:
    name: Change the Guard
    type: brawl
    category: status
    pp: 10
    effect: Heals the user by 1/4 of its max HP. The user switches out.
  on_the_chin:
    name: On the Chin
    type: brawl
    category: status
    pp: 10
    effect: +3 priority. For 1 turn, damage taken is halved. Raises the user's Attack by 1 stage.
