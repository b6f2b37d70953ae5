moves:
  wing_dust:
    name: Wing Dust
    type: bug
    category: special
    power: 30
    accuracy: 100
    pp: 30
    animation: fumes
    effect: 20% chance to lower the target's accuracy by 1 stage.
  nibble:
    name: Nibble
    type: bug
    category: physical
    power: 35
    accuracy: 100
    pp: 30
    tags: [contact, bite]
    animation: drain
    effect: Drains 1/4 of the damage dealt.
  dog_ear:
    name: Dog-Ear
    type: bug
    category: special
    power: 40
    accuracy: 100
    pp: 25
    tags: [bite]
    animation: bite
    effect: The target's last move loses 2 PP.
  scuttle:
    name: Scuttle
    type: bug
    category: physical
    power: 40
    accuracy: 100
    pp: 25
    tags: [contact]
    animation: rush
    effect: +1 priority. Lowers the user's Defense by 1 stage. Raises the user's Speed by 1 stage.
  drizzle_honey:
    name: Drizzle Honey
    type: bug
    category: special
    power: 45
    accuracy: 100
    pp: 25
    animation: volley
    effect: 40% chance to lower the target's Speed by 1 stage.
  tiddlywink:
    name: Tiddlywink
    type: bug
    category: physical
    power: 45
    accuracy: 100
    pp: 25
    tags: [contact]
    animation: volley
    effect: If the user moves before the target, power is increased by 25%.
  knit_one:
    name: Knit One
    type: bug
    category: physical
    power: 25
    accuracy: 100
    pp: 25
    tags: [contact]
    animation: flurry
    effect: Hits 2 times. 20% chance to raise the user's Defense by 1 stage. If the weather is winter, power doubles.
  mothball:
    name: Mothball
    type: bug
    category: special
    power: 50
    accuracy: 100
    pp: 20
    animation: fumes
    effect: 20% chance to poison the target.
  midges:
    name: Midges
    type: bug
    category: special
    power: 18
    accuracy: 100
    pp: 20
    effect: Hits 2 to 5 times. If the weather is summer, power is multiplied by 1.3.
  earwig:
    name: Earwig
    type: bug
    category: physical
    power: 60
    accuracy: 100
    pp: 20
    tags: [contact]
    effect: 15% chance to confuse the target.
  fly_away_home:
    name: Fly Away Home
    type: bug
    category: physical
    power: 60
    accuracy: 100
    pp: 20
    tags: [contact]
    effect: The user switches out.
  splinter:
    name: Splinter
    type: bug
    category: physical
    power: 55
    accuracy: 100
    pp: 20
    tags: [contact]
    animation: pierce
    effect: For 3 turns, at the end of each turn, the target loses 1/16 of its max HP.
  beeline:
    name: Beeline
    type: bug
    category: special
    power: 45
    accuracy: 100
    pp: 20
    animation: pierce
    effect: +1 priority.
  drone_on:
    name: Drone On
    type: bug
    category: special
    power: 75
    accuracy: 100
    pp: 15
    tags: [sound]
    animation: song
    effect: 15% chance to lull the target.
  spinning_jenny:
    name: Spinning Jenny
    type: bug
    category: physical
    power: 70
    accuracy: 100
    pp: 15
    tags: [contact]
    animation: whirl
    effect: Clears hazards from the user's side. 30% chance to raise the user's Speed by 1 stage.
  woodworm:
    name: Woodworm
    type: bug
    category: physical
    power: 75
    accuracy: 100
    pp: 15
    tags: [contact, bite]
    effect: 40% chance to lower the target's Defense by 1 stage.
  holes_in_everything:
    name: Holes in Everything
    type: bug
    category: special
    power: 70
    accuracy: 100
    pp: 15
    effect: Clears the target's screens. 30% chance to lower the target's Sp. Def by 1 stage.
  unravel:
    name: Unravel
    type: bug
    category: physical
    accuracy: 100
    pp: 15
    tags: [contact]
    effect: Power is 60 + 25 * the target's lowered stages, up to 160.
  long_words:
    name: Long Words
    type: bug
    category: special
    power: 85
    accuracy: 95
    pp: 10
    tags: [sound]
    animation: shout
    effect: 25% chance to confuse the target.
  hundred_boots:
    name: Hundred Boots
    type: bug
    category: physical
    power: 24
    accuracy: 95
    pp: 10
    tags: [contact]
    animation: flurry
    effect: Hits 2 to 5 times. 10% chance to make the target flinch.
  spent_match:
    name: Spent Match
    type: bug
    category: physical
    accuracy: 100
    pp: 10
    tags: [contact]
    effect: Power is 120 * the user's HP / the user's max HP.
  deathwatch:
    name: Deathwatch
    type: bug
    category: physical
    power: 90
    accuracy: 100
    pp: 10
    tags: [sound]
    effect: If the target's HP is 1/3 or less, power is increased by 50%.
  swarm_in_may:
    name: Swarm in May
    type: bug
    category: special
    power: 95
    accuracy: 95
    pp: 10
    effect: If the user has no status, 20% chance to raise the user's Sp. Atk by 1 stage.
  whole_hive:
    name: Whole Hive
    type: bug
    category: special
    accuracy: 95
    pp: 5
    effect: Power is 100 + 15 * the user's fainted allies, up to 160.
  sunday_best:
    name: Sunday Best
    type: bug
    category: physical
    power: 90
    accuracy: 100
    pp: 10
    tags: [contact]
    animation: rush
    effect: If the user has no status, power is increased by 25%.
  cable_knit:
    name: Cable Knit
    type: bug
    category: physical
    power: 95
    accuracy: 90
    pp: 5
    tags: [contact]
    animation: snare
    effect: Binds the target. Lowers the target's Speed by 1 stage.
  waggle:
    name: Waggle
    type: bug
    category: status
    pp: 20
    effect: Raises the user's Sp. Atk and accuracy by 1 stage.
  do_up:
    name: Do Up
    type: bug
    category: status
    pp: 20
    effect: Raises the user's Defense and Speed by 1 stage.
  cast_on:
    name: Cast On
    type: bug
    category: status
    accuracy: 95
    pp: 25
    animation: snare
    effect: Lowers the target's Speed by 2 stages.
  play_twig:
    name: Play Twig
    type: bug
    category: status
    pp: 15
    effect: Raises the user's evasion and Attack by 1 stage. Lowers the user's Speed by 1 stage.
  sticky_end:
    name: Sticky End
    type: bug
    category: status
    pp: 15
    animation: volley
    effect: Lays Treacle.
  couple_up:
    name: Couple Up
    type: bug
    category: status
    pp: 15
    effect: Raises the user's Attack by 2 stages and lowers its Speed by 1 stage.
  tell_the_bees:
    name: Tell the Bees
    type: bug
    category: status
    pp: 10
    tags: [sound]
    animation: song
    effect: Cures the user's team of burn, poison and paralysis. Heals the user by 1/4 of its max HP.
  pull_the_wool:
    name: Pull the Wool
    type: bug
    category: status
    accuracy: 100
    pp: 15
    effect: Lowers the target's accuracy by 1 stage. The target cannot use the same move twice in a row.
  wasp_in_the_jam:
    name: Wasp in the Jam
    type: bug
    category: special
    power: 55
    accuracy: 100
    pp: 20
    effect: If the weather is summer, 50% chance to make the target flinch.
