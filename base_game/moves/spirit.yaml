moves:
  goosebumps:
    name: Goosebumps
    type: spirit
    category: special
    power: 40
    accuracy: 100
    pp: 30
    effect: 15% chance to make the target flinch.
  inside_out:
    name: Inside Out
    type: spirit
    category: special
    power: 45
    accuracy: 100
    pp: 20
    effect: 25% chance to confuse the target.
  snuff:
    name: Snuff
    type: spirit
    category: special
    power: 50
    accuracy: 100
    pp: 20
    animation: fumes
    effect: Power doubles against Fire types.
  jam_jar_glow:
    name: Jam Jar Glow
    type: spirit
    category: special
    power: 50
    accuracy: 100
    pp: 25
    animation: beam
    effect: 30% chance to raise the user's Sp. Def by 1 stage.
  cold_spot:
    name: Cold Spot
    type: spirit
    category: special
    power: 60
    accuracy: 100
    pp: 20
    effect: 30% chance to lower the target's Attack by 1 stage.
  apple_pie_bed:
    name: Apple Pie Bed
    type: spirit
    category: physical
    power: 55
    accuracy: 100
    pp: 20
    effect: If it is the target's first turn, makes the target flinch.
  caw_blimey:
    name: Caw Blimey
    type: spirit
    category: physical
    power: 50
    accuracy: 100
    pp: 15
    tags: [sound]
    animation: shout
    effect: +3 priority. Fails unless it is the user's first turn. Makes the target flinch.
  go_missing:
    name: Go Missing
    type: spirit
    category: special
    power: 75
    accuracy: 100
    pp: 10
    effect: Vanishes for one turn. Breaks through protection.
  bump_in_the_night:
    name: Bump in the Night
    type: spirit
    category: physical
    power: 65
    accuracy: 100
    pp: 20
    animation: slam
    effect: If the weather is fog, makes the target flinch.
  lead_astray:
    name: Lead Astray
    type: spirit
    category: special
    power: 65
    accuracy: 100
    pp: 15
    effect: If the weather is fog, confuses the target.
  wisp_of_smoke:
    name: Wisp of Smoke
    type: spirit
    category: special
    power: 65
    accuracy: 100
    pp: 15
    animation: fumes
    effect: 15% chance to raise the user's evasion by 1 stage.
  curfew:
    name: Curfew
    type: spirit
    category: special
    power: 65
    accuracy: 100
    pp: 15
    tags: [sound]
    animation: toll
    effect: For 2 turns, the target cannot use contact moves.
  hedge_magic:
    name: Hedge Magic
    type: spirit
    category: special
    power: 60
    accuracy: 100
    pp: 15
    effect: Power doubles if the target has a status.
  creaking_stair:
    name: Creaking Stair
    type: spirit
    category: special
    power: 80
    accuracy: 100
    pp: 15
    tags: [sound]
    animation: shout
    effect: If the target is asleep, power is increased by 50%.
  turnip_grin:
    name: Turnip Grin
    type: spirit
    category: physical
    power: 75
    accuracy: 100
    pp: 15
    animation: bite
    effect: 30% chance to paralyze the target.
  long_shadow:
    name: Long Shadow
    type: spirit
    category: special
    accuracy: 100
    pp: 10
    effect: Power is 70 + 8 * the turn number, up to 126.
  shortest_day:
    name: Shortest Day
    type: spirit
    category: physical
    power: 55
    accuracy: 100
    pp: 10
    tags: [contact]
    effect: +2 priority.
  over_the_moon:
    name: Over the Moon
    type: spirit
    category: special
    power: 80
    accuracy: 100
    pp: 10
    animation: beam
    effect: If this knocks out the target, raises the user's Speed by 2 stages.
  flying_crockery:
    name: Flying Crockery
    type: spirit
    category: physical
    power: 30
    accuracy: 90
    pp: 10
    animation: volley
    effect: Hits 3 times. 10% chance to confuse the target.
  witching_hour:
    name: Witching Hour
    type: spirit
    category: special
    power: 95
    accuracy: 100
    pp: 10
    animation: blast
    effect: If the turn number is at least 6, power is increased by 30%.
  rotten_luck:
    name: Rotten Luck
    type: spirit
    category: physical
    power: 70
    accuracy: 100
    pp: 10
    effect: If the target has a status, always lands a critical hit.
  ring_out_the_old:
    name: Ring Out the Old
    type: spirit
    category: special
    power: 105
    accuracy: 95
    pp: 5
    tags: [sound]
    animation: toll
    effect: Resets the target's stat stages. Clears the weather.
  lost_in_the_wash:
    name: Lost in the Wash
    type: spirit
    category: special
    power: 100
    accuracy: 90
    pp: 5
    effect: -6 priority. Forces the target to switch out.
  lighting_up_time:
    name: Lighting-Up Time
    type: spirit
    category: special
    power: 110
    accuracy: 90
    pp: 5
    animation: beam
    effect: Clears the weather. 20% chance to burn the target.
  up_the_wooden_hill:
    name: Up the Wooden Hill
    type: spirit
    category: special
    power: 95
    accuracy: 95
    pp: 5
    effect: 25% chance to lull the target.
  long_night:
    name: Long Night
    type: spirit
    category: physical
    power: 100
    accuracy: 100
    pp: 5
    effect: 30% chance to lull the target. Clears sun.
  cold_feet:
    name: Cold Feet
    type: spirit
    category: status
    accuracy: 100
    pp: 20
    effect: Lowers the target's Attack and Speed by 1 stage.
  stand_very_still:
    name: Stand Very Still
    type: spirit
    category: status
    accuracy: 100
    pp: 20
    animation: stare
    effect: Targets each foe. Lowers the target's Attack by 1 stage.
  leave_it_on:
    name: Leave It On
    type: spirit
    category: status
    pp: 20
    effect: Raises the user's Sp. Def and accuracy by 1 stage.
  at_the_door:
    name: At the Door
    type: spirit
    category: status
    accuracy: 100
    pp: 10
    tags: [sound]
    effect: Traps the target. Lowers the target's Attack and Defense by 1 stage.
  fen_breath:
    name: Fen Breath
    type: spirit
    category: status
    pp: 10
    animation: summon
    effect: Starts fog.
  ill_wish:
    name: Ill Wish
    type: spirit
    category: status
    accuracy: 85
    pp: 15
    animation: stare
    effect: Burns the target.
  passing_bell:
    name: Passing Bell
    type: spirit
    category: status
    pp: 5
    tags: [sound]
    animation: toll
    effect: After 3 turns, the user faints. After 3 turns, the target faints.
  make_a_pair:
    name: Make a Pair
    type: spirit
    category: status
    pp: 10
    effect: Copies the target's stat stages. Copies the target's types.
  old_wives_tale:
    name: Old Wives' Tale
    type: spirit
    category: status
    accuracy: 100
    pp: 10
    effect: The target gains the Spirit type. Lowers the target's Sp. Def by 1 stage.
