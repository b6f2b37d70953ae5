moves:
  subsidence:
    name: Subsidence
    type: ground
    category: physical
    power: 100
    accuracy: 100
    pp: 10
    effect: Hits all other creatures.
  molehill:
    name: Molehill
    type: ground
    category: physical
    power: 85
    accuracy: 100
    pp: 10
    tags: [contact]
    effect: Digs on the first turn and attacks on the second.
  sinking_sand:
    name: Sinking Sand
    type: ground
    category: special
    power: 90
    accuracy: 100
    pp: 10
    effect: 10% chance to lower the target's Sp. Def.
  pothole:
    name: Pothole
    type: ground
    category: physical
    power: 60
    accuracy: 100
    pp: 20
    effect: Lowers the target's Speed by 1 stage.
  plough_under:
    name: Plough Under
    type: ground
    category: physical
    power: 80
    accuracy: 100
    pp: 10
    tags: [contact]
    effect: If there is a terrain, power is multiplied by 1.5. Removes the terrain.
  spill_tacks:
    name: Spill Tacks
    type: ground
    category: status
    pp: 20
    effect: Lays a layer of Caltrops.
  beat_the_rug:
    name: Beat the Rug
    type: ground
    category: status
    pp: 10
    effect: Summons a sandstorm.
  last_straw:
    name: Last Straw
    type: ground
    category: physical
    power: 50
    accuracy: 100
    pp: 10
    tags: [contact]
    animation: slam
    effect: Power is 50 + 20 * the number of times the user has been hit, up to 150.
