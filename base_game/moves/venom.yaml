moves:
  nettle_rash:
    name: Nettle Rash
    type: venom
    category: physical
    power: 35
    accuracy: 100
    pp: 30
    tags: [contact]
    animation: pierce
    effect: 30% chance to poison the target.
  whiff:
    name: Whiff
    type: venom
    category: special
    power: 40
    accuracy: 100
    pp: 30
    animation: fumes
    effect: 15% chance to poison the target.
  pinprick:
    name: Pinprick
    type: venom
    category: physical
    power: 15
    accuracy: 100
    pp: 25
    animation: pierce
    effect: Hits 2 to 5 times. 10% chance to poison the target.
  tassel_lash:
    name: Tassel Lash
    type: venom
    category: physical
    power: 50
    accuracy: 100
    pp: 25
    tags: [contact]
    animation: slash
    effect: 20% chance to lower the target's Attack by 1 stage.
  fringe_tickle:
    name: Fringe Tickle
    type: venom
    category: special
    power: 45
    accuracy: 100
    pp: 25
    tags: [contact]
    effect: 15% chance to paralyze the target. 15% chance to poison the target.
  blot:
    name: Blot
    type: venom
    category: special
    power: 50
    accuracy: 100
    pp: 25
    effect: 25% chance to lower the target's accuracy by 1 stage.
  uncork:
    name: Uncork
    type: venom
    category: physical
    power: 45
    accuracy: 100
    pp: 20
    tags: [contact, bite]
    effect: If it is the user's first turn, power doubles.
  bad_apple:
    name: Bad Apple
    type: venom
    category: physical
    power: 60
    accuracy: 100
    pp: 20
    animation: volley
    effect: If the target has an item, 50% chance to poison the target. If the weather is autumn, power is multiplied by 1.3.
  gone_off:
    name: Gone Off
    type: venom
    category: special
    accuracy: 100
    pp: 20
    animation: fumes
    effect: Power is 50 + 5 * the turn number, up to 90.
  frog_in_the_throat:
    name: Frog in the Throat
    type: venom
    category: special
    power: 50
    accuracy: 100
    pp: 20
    effect: For 3 turns, the target cannot use sound moves.
  hatpin:
    name: Hatpin
    type: venom
    category: physical
    power: 65
    accuracy: 100
    pp: 15
    tags: [contact]
    animation: pierce
    effect: Ignores the target's stat stages. 15% chance to poison the target.
  dropped_stitch:
    name: Dropped Stitch
    type: venom
    category: physical
    power: 65
    accuracy: 100
    pp: 15
    tags: [contact]
    animation: pierce
    effect: If the target is poisoned, lowers the target's Defense by 1 stage.
  three_times_daily:
    name: Three Times Daily
    type: venom
    category: physical
    power: 22
    accuracy: 100
    pp: 15
    tags: [contact, bite]
    effect: Hits 3 times. 10% chance to poison the target.
  adders_tongue:
    name: Adder's Tongue
    type: venom
    category: physical
    power: 80
    accuracy: 100
    pp: 15
    tags: [contact, bite]
    effect: 20% chance to poison the target.
  marsh_gas:
    name: Marsh Gas
    type: venom
    category: special
    power: 80
    accuracy: 95
    pp: 15
    animation: fumes
    effect: Targets each foe. 20% chance to poison the target.
  pea_souper:
    name: Pea-Souper
    type: venom
    category: special
    power: 55
    accuracy: 100
    pp: 10
    animation: fumes
    effect: Starts fog.
  kill_or_cure:
    name: Kill or Cure
    type: venom
    category: physical
    power: 80
    accuracy: 100
    pp: 10
    tags: [contact, bite]
    effect: If the target has a status, power doubles. Cures the target's status.
  grubby_paws:
    name: Grubby Paws
    type: venom
    category: physical
    power: 75
    accuracy: 100
    pp: 15
    tags: [contact]
    effect: If the user has a status, poisons the target.
  down_the_back:
    name: Down the Back
    type: venom
    category: physical
    power: 75
    accuracy: 100
    pp: 15
    tags: [contact]
    effect: If the target has an item, power is increased by 30%. Removes the target's item.
  stained_light:
    name: Stained Light
    type: venom
    category: special
    power: 70
    accuracy: 100
    pp: 10
    animation: beam
    effect: If the target is paralyzed or poisoned, power is increased by 70%.
  verdigris:
    name: Verdigris
    type: venom
    category: special
    power: 75
    accuracy: 100
    pp: 15
    effect: The target loses the Metal type. 20% chance to poison the target.
  blackthorn:
    name: Blackthorn
    type: venom
    category: physical
    power: 95
    accuracy: 90
    pp: 10
    tags: [contact]
    animation: pierce
    effect: High critical hit ratio. If the hit is critical, badly poisons the target.
  hemlock_tea:
    name: Hemlock Tea
    type: venom
    category: special
    power: 95
    accuracy: 95
    pp: 10
    effect: 20% chance to badly poison the target.
  yours_sincerely:
    name: Yours Sincerely
    type: venom
    category: special
    power: 85
    accuracy: 100
    pp: 5
    effect: If the target is poisoned, power is increased by 60%. If the target is poisoned, the user switches out.
  spoonful:
    name: Spoonful
    type: venom
    category: physical
    power: 100
    accuracy: 95
    pp: 5
    tags: [contact]
    animation: drain
    effect: If the target is poisoned, drains half the damage dealt.
  smudge:
    name: Smudge
    type: venom
    category: status
    accuracy: 100
    pp: 20
    animation: fumes
    effect: Lowers the target's accuracy and Sp. Def by 1 stage.
  shake_well:
    name: Shake Well
    type: venom
    category: status
    pp: 20
    effect: Raises the user's Attack by 2 stages. 30% chance to confuse the user.
  sneezing_fit:
    name: Sneezing Fit
    type: venom
    category: status
    accuracy: 100
    pp: 15
    animation: fumes
    effect: Unsettles the target. Lowers the target's Speed by 1 stage.
  musty_puff:
    name: Musty Puff
    type: venom
    category: status
    accuracy: 90
    pp: 15
    animation: fumes
    effect: Targets each foe. Poisons the target.
  itchy_wool:
    name: Itchy Wool
    type: venom
    category: status
    accuracy: 100
    pp: 15
    effect: For 4 turns, at the end of each turn, the target loses 1/8 of its max HP.
  sow_nettles:
    name: Sow Nettles
    type: venom
    category: status
    pp: 15
    animation: volley
    effect: Lays Nettles.
  indelible:
    name: Indelible
    type: venom
    category: status
    accuracy: 90
    pp: 10
    effect: Badly poisons the target.
