moves:
  cold_nose:
    name: Cold Nose
    type: ice
    category: physical
    power: 40
    accuracy: 100
    pp: 30
    tags: [contact]
    effect: 20% chance to make the target flinch.
  nippy_air:
    name: Nippy Air
    type: ice
    category: special
    power: 40
    accuracy: 100
    pp: 25
    animation: stream
    effect: 30% chance to lower the target's Speed by 1 stage.
  fern_frost:
    name: Fern Frost
    type: ice
    category: physical
    power: 50
    accuracy: 100
    pp: 20
    effect: 30% chance to raise the user's Sp. Def by 1 stage.
  down_the_neck:
    name: Down the Neck
    type: ice
    category: physical
    power: 45
    accuracy: 100
    pp: 20
    effect: 30% chance to unsettle the target.
  ice_cubes:
    name: Ice Cubes
    type: ice
    category: special
    power: 17
    accuracy: 100
    pp: 20
    animation: volley
    effect: Hits 2 to 5 times.
  cold_pillow:
    name: Cold Pillow
    type: ice
    category: physical
    power: 50
    accuracy: 100
    pp: 20
    tags: [contact, punch]
    animation: punch
    effect: 20% chance to lull the target.
  snowball:
    name: Snowball
    type: ice
    category: physical
    accuracy: 100
    pp: 20
    animation: volley
    effect: Power is 55 + 25 * the number of earlier uses in a row, up to 130. If the weather is winter, 30% chance to make the target flinch.
  sleet:
    name: Sleet
    type: ice
    category: special
    power: 60
    accuracy: 100
    pp: 20
    effect: 25% chance to drench the target.
  hog_the_covers:
    name: Hog the Covers
    type: ice
    category: physical
    power: 60
    accuracy: 100
    pp: 15
    tags: [contact]
    effect: Lowers the target's Defense by 1 stage. Raises the user's Defense by 1 stage.
  toboggan:
    name: Toboggan
    type: ice
    category: physical
    power: 65
    accuracy: 100
    pp: 15
    tags: [contact]
    animation: rush
    effect: If the weather is snow, raises the user's Speed by 1 stage.
  bitter_bite:
    name: Bitter Bite
    type: ice
    category: physical
    power: 70
    accuracy: 100
    pp: 15
    tags: [contact, bite]
    animation: bite
    effect: 10% chance to freeze the target. 10% chance to make the target flinch.
  chilblains:
    name: Chilblains
    type: ice
    category: special
    power: 55
    accuracy: 100
    pp: 15
    effect: 25% chance to burn the target.
  thin_ice:
    name: Thin Ice
    type: ice
    category: physical
    power: 80
    accuracy: 100
    pp: 15
    animation: eruption
    effect: If the target's HP is above 1/2, 30% chance to lower the target's Defense by 1 stage.
  cold_snap:
    name: Cold Snap
    type: ice
    category: special
    power: 80
    accuracy: 100
    pp: 15
    animation: blast
    effect: 10% chance to freeze the target.
  tuck_in:
    name: Tuck In
    type: ice
    category: physical
    power: 70
    accuracy: 95
    pp: 10
    tags: [contact]
    animation: snare
    effect: Traps the target. 15% chance to freeze the target.
  icicle_fringe:
    name: Icicle Fringe
    type: ice
    category: physical
    power: 50
    accuracy: 100
    pp: 15
    animation: pierce
    effect: +1 priority. High critical hit ratio.
  vacuum:
    name: Vacuum
    type: ice
    category: special
    power: 75
    accuracy: 100
    pp: 10
    animation: whirl
    effect: Deals double damage against Wind types.
  roof_slide:
    name: Roof Slide
    type: ice
    category: physical
    power: 100
    accuracy: 90
    pp: 10
    animation: downpour
    effect: If the weather is snow, 50% chance to make the target flinch.
  whiteout:
    name: Whiteout
    type: ice
    category: special
    power: 105
    accuracy: 80
    pp: 5
    animation: whirl
    effect: Never misses if the weather is snow. 20% chance to lower the target's accuracy by 1 stage.
  cold_shoulder:
    name: Cold Shoulder
    type: ice
    category: physical
    power: 80
    accuracy: 100
    pp: 10
    tags: [contact]
    effect: 30% chance to lower the target's Sp. Atk by 1 stage.
  dead_of_winter:
    name: Dead of Winter
    type: ice
    category: physical
    power: 110
    accuracy: 90
    pp: 5
    tags: [contact, bite]
    animation: bite
    effect: If the weather is snow, 25% chance to freeze the target.
  stoats_dance:
    name: Stoat's Dance
    type: ice
    category: physical
    power: 100
    accuracy: 95
    pp: 5
    tags: [contact]
    animation: flurry
    effect: 20% chance to confuse the target. 20% chance to raise the user's Attack by 1 stage.
  burst_pipes:
    name: Burst Pipes
    type: ice
    category: special
    power: 110
    accuracy: 90
    pp: 5
    animation: stream
    effect: If the target is drenched, 40% chance to freeze the target.
  burst_the_seams:
    name: Burst the Seams
    type: ice
    category: physical
    power: 130
    accuracy: 95
    pp: 5
    tags: [contact]
    animation: downpour
    effect: The user loses 1/4 of its max HP. Starts snow.
  cant_hear_you:
    name: Can't Hear You
    type: ice
    category: status
    pp: 15
    effect: Raises the user's Sp. Def by 2 stages. From now on, the user is immune to sound moves.
  screw_the_top_on:
    name: Screw the Top On
    type: ice
    category: status
    pp: 10
    effect: +4 priority. Protects the user. Cures the user of burn and poison.
  shake_the_globe:
    name: Shake the Globe
    type: ice
    category: status
    pp: 10
    animation: summon
    effect: Starts snow.
  huddle:
    name: Huddle
    type: ice
    category: status
    pp: 10
    effect: Starts Home Comforts.
  lie_fallow:
    name: Lie Fallow
    type: ice
    category: status
    pp: 5
    effect: Heals the user by 1/2 of its max HP. If the weather is snow, raises the user's Attack by 1 stage.
  icy_step:
    name: Icy Step
    type: ice
    category: physical
    power: 50
    accuracy: 100
    pp: 20
    effect: If the weather is winter, lowers the target's Defense by 1 stage.
  first_frost:
    name: First Frost
    type: ice
    category: physical
    power: 60
    accuracy: 100
    pp: 5
    effect: Unless the weather is winter, starts winter and turns the user's Favoured on.
