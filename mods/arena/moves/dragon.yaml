moves:
  hoard_rage:
    name: Hoard Rage
    type: dragon
    category: physical
    power: 120
    accuracy: 100
    pp: 10
    tags: [contact]
    effect: Rampages for 2-3 turns, then the user becomes confused.
  fever_breath:
    name: Fever Breath
    type: dragon
    category: special
    power: 85
    accuracy: 100
    pp: 10
    effect: 10% chance to raise the user's Sp. Atk by 1 stage.
  show_the_door:
    name: Show the Door
    type: dragon
    category: physical
    power: 60
    accuracy: 90
    pp: 10
    priority: -6
    tags: [contact]
    effect: Forces the target to switch out.
  unzip:
    name: Unzip
    type: dragon
    category: physical
    power: 80
    accuracy: 100
    pp: 15
    tags: [contact]
    effect: Ignores the target's stat changes.
  shed_scales:
    name: Shed Scales
    type: dragon
    category: status
    pp: 10
    effect: The user loses 1/4 of its max HP. Raises all of its stats by 1 stage. Fails if the user's HP is 1/4 or less.
  coat_on_a_hook:
    name: Coat on a Hook
    type: dragon
    category: status
    pp: 5
    animation: summon
    effect: The user pays 1/3 of its max HP for a decoy. The user switches out and passes on its decoy.
