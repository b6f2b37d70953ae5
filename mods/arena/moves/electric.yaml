moves:
  mains_jolt:
    name: Mains Jolt
    type: electric
    category: special
    power: 90
    accuracy: 100
    pp: 15
    effect: 10% chance to paralyze the target.
  blown_fuse:
    name: Blown Fuse
    type: electric
    category: special
    power: 110
    accuracy: 70
    pp: 10
    effect: 30% chance to paralyze the target. Never misses in rain.
  jump_lead:
    name: Jump Lead
    type: electric
    category: physical
    power: 90
    accuracy: 100
    pp: 15
    tags: [contact, bite]
    effect: Power is multiplied by 1.5 on charged terrain.
  carpet_shock:
    name: Carpet Shock
    type: electric
    category: physical
    power: 30
    accuracy: 100
    pp: 20
    tags: [contact]
    effect: Paralyzes the target.
  relay_flick:
    name: Relay Flick
    type: electric
    category: special
    power: 70
    accuracy: 100
    pp: 20
    effect: The user switches out.
  freewheel:
    name: Freewheel
    type: electric
    category: special
    accuracy: 100
    pp: 10
    effect: Power is 60 * the user's Speed / the target's Speed, up to 150.
  plug_in:
    name: Plug In
    type: electric
    category: status
    pp: 10
    effect: Sets up charged terrain.
  thump_the_telly:
    name: Thump the Telly
    type: electric
    category: physical
    power: 70
    accuracy: 100
    pp: 15
    tags: [contact, punch]
    animation: punch
    effect: If the user's move failed last turn, power doubles.
  two_way_switch:
    name: Two-Way Switch
    type: electric
    category: special
    power: 80
    accuracy: 100
    pp: 15
    animation: crackle
    effect: If the user's Attack is above the user's Sp. Atk, the move becomes physical.
