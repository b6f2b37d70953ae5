moves:
  clank:
    name: Clank
    type: metal
    category: physical
    power: 40
    accuracy: 100
    pp: 30
    tags: [contact]
    effect: 15% chance to raise the user's Defense by 1 stage.
  tap_tap:
    name: Tap Tap
    type: metal
    category: physical
    power: 22
    accuracy: 100
    pp: 25
    tags: [contact]
    animation: flurry
    effect: Hits 2 times. 20% chance to lower the target's Defense by 1 stage.
  handbells:
    name: Handbells
    type: metal
    category: special
    power: 18
    accuracy: 100
    pp: 20
    tags: [sound]
    animation: toll
    effect: Hits 3 times. 10% chance to raise the user's Sp. Atk by 1 stage.
  needle_jab:
    name: Needle Jab
    type: metal
    category: physical
    power: 50
    accuracy: 100
    pp: 20
    tags: [contact]
    animation: pierce
    effect: 30% chance to make the target flinch.
  tick_tock:
    name: Tick Tock
    type: metal
    category: special
    power: 24
    accuracy: 100
    pp: 25
    tags: [sound]
    animation: song
    effect: Hits 2 times. 10% chance to lull the target.
  rusty_squeak:
    name: Rusty Squeak
    type: metal
    category: special
    power: 45
    accuracy: 100
    pp: 25
    tags: [sound]
    animation: shout
    effect: 35% chance to lower the target's Sp. Def by 1 stage.
  rivet:
    name: Rivet
    type: metal
    category: physical
    power: 60
    accuracy: 100
    pp: 20
    animation: pierce
    effect: 20% chance to trap the target.
  tuning_fork:
    name: Tuning Fork
    type: metal
    category: special
    power: 60
    accuracy: 100
    pp: 20
    tags: [sound]
    animation: toll
    effect: 30% chance to raise the user's accuracy by 1 stage.
  running_stitch:
    name: Running Stitch
    type: metal
    category: physical
    power: 20
    accuracy: 95
    pp: 20
    tags: [contact]
    animation: pierce
    effect: Hits 2 to 5 times. 10% chance to raise the user's Speed by 1 stage.
  jagged_lid:
    name: Jagged Lid
    type: metal
    category: physical
    power: 65
    accuracy: 95
    pp: 15
    tags: [contact, bite]
    animation: bite
    effect: For 2 turns, at the end of each turn, the target loses 1/16 of its max HP.
  rattle_the_bars:
    name: Rattle the Bars
    type: metal
    category: special
    power: 65
    accuracy: 100
    pp: 15
    tags: [sound]
    animation: shout
    effect: 25% chance to make the target flinch.
  nail_on_the_head:
    name: Nail on the Head
    type: metal
    category: physical
    power: 65
    pp: 15
    tags: [contact]
    effect: Never misses. High critical hit ratio.
  knife_crease:
    name: Knife Crease
    type: metal
    category: physical
    power: 70
    accuracy: 100
    pp: 15
    tags: [contact]
    animation: slash
    effect: High critical hit ratio. 10% chance to lower the target's Defense by 1 stage.
  slow_and_steady:
    name: Slow and Steady
    type: metal
    category: special
    accuracy: 100
    pp: 15
    effect: Power is 30 + 30 * the target's Speed / the user's Speed, up to 120.
  frying_pan:
    name: Frying Pan
    type: metal
    category: physical
    power: 80
    accuracy: 95
    pp: 15
    tags: [contact]
    effect: 20% chance to confuse the target.
  snap_shut:
    name: Snap Shut
    type: metal
    category: physical
    power: 70
    accuracy: 100
    pp: 15
    tags: [contact, bite]
    animation: bite
    effect: If the target is bound, power is increased by 50%. 20% chance to bind the target.
  dinner_gong:
    name: Dinner Gong
    type: metal
    category: special
    power: 80
    accuracy: 100
    pp: 15
    tags: [sound]
    animation: toll
    effect: Targets each foe. 10% chance to make the target flinch.
  clasp:
    name: Clasp
    type: metal
    category: physical
    power: 60
    accuracy: 95
    pp: 15
    tags: [contact]
    animation: snare
    effect: Binds the target.
  peel_back:
    name: Peel Back
    type: metal
    category: physical
    power: 75
    accuracy: 100
    pp: 15
    tags: [contact, bite]
    animation: bite
    effect: Suppresses the target's ability.
  three_pin_gore:
    name: Three-Pin Gore
    type: metal
    category: physical
    power: 28
    accuracy: 95
    pp: 10
    tags: [contact]
    animation: pierce
    effect: Hits 3 times. 10% chance to paralyze the target.
  full_peal:
    name: Full Peal
    type: metal
    category: special
    power: 90
    accuracy: 100
    pp: 10
    tags: [sound]
    animation: toll
    effect: Targets each foe. Breaks through protection.
  dead_weight:
    name: Dead Weight
    type: metal
    category: physical
    accuracy: 90
    pp: 10
    tags: [contact]
    effect: Deals damage equal to half of the target's current HP.
  kitchen_sink:
    name: Kitchen Sink
    type: metal
    category: physical
    power: 120
    accuracy: 90
    pp: 5
    effect: Lowers the user's Speed by 1 stage.
  brass_band:
    name: Brass Band
    type: metal
    category: special
    power: 100
    accuracy: 90
    pp: 10
    tags: [sound]
    animation: song
    effect: 20% chance to lower the target's Sp. Def by 1 stage.
  eye_of_the_needle:
    name: Eye of the Needle
    type: metal
    category: physical
    power: 70
    accuracy: 90
    pp: 10
    tags: [contact]
    animation: pierce
    effect: Always lands a critical hit.
  strike_twelve:
    name: Strike Twelve
    type: metal
    category: special
    power: 130
    accuracy: 100
    pp: 5
    tags: [sound]
    animation: toll
    effect: Charges for one turn. Raises the user's Sp. Def by 1 stage.
  drop_forge:
    name: Drop Forge
    type: metal
    category: physical
    power: 145
    accuracy: 90
    pp: 5
    tags: [contact]
    effect: The user must recharge next turn.
  ring_in_the_new:
    name: Ring In the New
    type: metal
    category: special
    power: 120
    accuracy: 90
    pp: 5
    tags: [sound]
    animation: toll
    effect: Cures the user's status. Heals the user by 1/8 of its max HP.
  wind_the_spring:
    name: Wind the Spring
    type: metal
    category: status
    pp: 20
    effect: Raises the user's Sp. Atk by 1 stage and its Speed by 2 stages.
  starch:
    name: Starch
    type: metal
    category: status
    pp: 15
    effect: Raises the user's Defense by 1 stage. From now on, the user's stats cannot be lowered.
  temper:
    name: Temper
    type: metal
    category: status
    pp: 15
    effect: Raises the user's Defense by 2 stages. If the user is burned, raises the user's Attack by 3 stages.
  spill_the_tin:
    name: Spill the Tin
    type: metal
    category: status
    pp: 20
    animation: volley
    effect: Lays Tacks.
  ring_the_changes:
    name: Ring the Changes
    type: metal
    category: status
    pp: 10
    tags: [sound]
    animation: toll
    effect: Swaps abilities with the target.
  button_shield:
    name: Button Shield
    type: metal
    category: status
    pp: 10
    effect: +4 priority. Protects the user. Raises the user's Defense by 1 stage.
  shut_the_door:
    name: Shut the Door
    type: metal
    category: status
    pp: 10
    effect: Raises the user's Defense and Sp. Def by 1 stage. Traps the target.
  paste_jewels:
    name: Paste Jewels
    type: metal
    category: status
    accuracy: 100
    pp: 15
    effect: Confuses the target. Lowers the target's Sp. Def by 1 stage.
  tin_hat:
    name: Tin Hat
    type: metal
    category: status
    pp: 10
    effect: From now on, the user is immune to critical hits. Raises the user's Sp. Def by 2 stages.
