moves:
  pruning_cut:
    name: Pruning Cut
    type: grass
    category: physical
    power: 90
    accuracy: 100
    pp: 15
    tags: [contact]
    effect: High critical hit ratio.
  sap_straw:
    name: Sap Straw
    type: grass
    category: special
    power: 75
    accuracy: 100
    pp: 10
    effect: The user recovers half the damage dealt.
  greenhouse_glare:
    name: Greenhouse Glare
    type: grass
    category: special
    power: 120
    accuracy: 100
    pp: 10
    effect: Charges for one turn unless the weather is sun.
  pip_volley:
    name: Pip Volley
    type: grass
    category: physical
    power: 40
    accuracy: 100
    pp: 20
    effect: Hits twice.
  compost_heave:
    name: Compost Heave
    type: grass
    category: special
    power: 90
    accuracy: 100
    pp: 10
    effect: 10% chance to lower the target's Sp. Def by 1 stage.
  sow_weeds:
    name: Sow Weeds
    type: grass
    category: status
    accuracy: 90
    pp: 10
    effect: Seeds the target.
  chamomile:
    name: Chamomile
    type: grass
    category: status
    accuracy: 75
    pp: 15
    effect: Puts the target to sleep. Grass types are immune.
  lay_turf:
    name: Lay Turf
    type: grass
    category: status
    pp: 10
    effect: Changes the terrain to meadow terrain.
  windowsill:
    name: Windowsill
    type: grass
    category: status
    pp: 5
    effect: If the weather is sun, heals the user by 2/3 of its max HP; otherwise heals it by 1/2 of its max HP.
  deadhead:
    name: Deadhead
    type: grass
    category: special
    power: 75
    accuracy: 100
    pp: 15
    animation: slash
    effect: If the target's stats were raised this turn, power doubles.
