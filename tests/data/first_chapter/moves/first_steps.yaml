moves:
  bunt:
    name: Bunt
    type: normal
    category: physical
    power: 40
    accuracy: 100
    pp: 35
    tags: [contact]
  scurry:
    name: Scurry
    type: normal
    category: physical
    power: 35
    accuracy: 100
    pp: 25
    tags: [contact]
    effect: +1 priority.
  long_stare:
    name: Long Stare
    type: normal
    category: status
    accuracy: 100
    pp: 30
    effect: Lowers the target's Defense by 1 stage.
  fluff_up:
    name: Fluff Up
    type: normal
    category: status
    pp: 20
    effect: Raises the user's Defense and Sp. Def by 1 stage.
  lid_down:
    name: Lid Down
    type: normal
    category: status
    pp: 20
    effect: Raises the user's Defense by 2 stages.
  cinder_spit:
    name: Cinder Spit
    type: fire
    category: special
    power: 40
    accuracy: 100
    pp: 25
    effect: 10% chance to burn the target.
  hearth_rush:
    name: Hearth Rush
    type: fire
    category: physical
    power: 55
    accuracy: 100
    pp: 20
    tags: [contact]
    effect: 50% chance to raise the user's Speed by 1 stage.
  bellows:
    name: Bellows
    type: fire
    category: status
    pp: 10
    effect: Starts sun.
  kiln_crash:
    name: Kiln Crash
    type: fire
    category: physical
    power: 110
    accuracy: 95
    pp: 10
    tags: [contact]
    effect: The user takes 1/4 of the damage dealt as recoil.
  spout:
    name: Spout
    type: water
    category: special
    power: 40
    accuracy: 100
    pp: 25
  kettle_shriek:
    name: Kettle Shriek
    type: water
    category: special
    power: 55
    accuracy: 95
    pp: 20
    effect: 20% chance to confuse the target.
  drizzle_call:
    name: Drizzle Call
    type: water
    category: status
    pp: 10
    effect: Starts rain.
  leaf_flick:
    name: Leaf Flick
    type: grass
    category: special
    power: 40
    accuracy: 100
    pp: 25
    effect: High critical hit ratio.
  root_sip:
    name: Root Sip
    type: grass
    category: special
    power: 50
    accuracy: 100
    pp: 15
    effect: Drains half the damage dealt.
  night_hoot:
    name: Night Hoot
    type: wind
    category: status
    accuracy: 65
    pp: 10
    effect: Puts the target to sleep.
  wing_dust:
    name: Wing Dust
    type: bug
    category: special
    power: 30
    accuracy: 100
    pp: 30
    effect: 20% chance to lower the target's accuracy by 1 stage.
  pebble_volley:
    name: Pebble Volley
    type: rock
    category: physical
    power: 18
    accuracy: 90
    pp: 20
    effect: Hits 2 to 5 times.
  needle_jab:
    name: Needle Jab
    type: metal
    category: physical
    power: 50
    accuracy: 100
    pp: 20
    tags: [contact]
    effect: 30% chance to make the target flinch.
