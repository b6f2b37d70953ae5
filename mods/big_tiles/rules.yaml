stats:
  health: {name: HP, role: health, formula: base * level // 25 + 12}
  might: {name: Might, formula: base * level // 25 + 5}
  guard: {name: Guard, formula: base * level // 25 + 5}
  pace: {name: Pace, role: speed, formula: base * level // 25 + 5}

types:
  fruit: {name: Fruit, colour: f8a898, against: {fruit: 0.75}}
  dew: {name: Dew, colour: 98c8f8, against: {fruit: 1.5}}

categories:
  strike: {name: Strike, attack: might, defense: guard}
  trick: {name: Trick}

rules:
  party_size: 4
  storage_size: 30
  max_level: 20
  simulation_level: 10
  fallback_move: nudge
  stages:
    limit: 3
    stat: (4 + stage) / 4 if stage >= 0 else 4 / (4 - stage)
  critical: [1/16]
  damage:
    base: damage = power * (level + 5) / 70 * (attack * attack_stage) / (defense * defense_stage)
    types: damage = damage * effectiveness
    critical: damage = damage * 1.5 if critical else damage
    luck: damage = damage * uniform(0.9, 1.1)
  flee: 0.6 + 0.2 * attempts
  capture:
    chance: (1.5 - hp / max_hp) * catch_rate / 100 * bonus
  experience:
    reward: base_exp * level / 5
    shared: 1/2
    next_level: 2 * level ^ 2
  roaming: {count: [2, 3], interval_ms: 520, chase: 2, leash: 3, give_up: 6}

creatures:
  russetuft:
    name: Russetuft
    description: It fell from the tree, thought it over, and walked off.
    types: [fruit]
    stats: {health: 52, might: 54, guard: 44, pace: 50}
    learnset: {1: [nudge, pip_shot], 6: [polish]}
    sprite: art/russetuft.png
  dewdawdle:
    name: Dewdawdle
    description: It carries one morning's dew around until the next one comes.
    types: [dew]
    stats: {health: 58, might: 50, guard: 60, pace: 32}
    learnset: {1: [nudge, sprinkle], 6: [polish]}
    sprite: art/dewdawdle.png

moves:
  nudge: {name: Nudge, category: strike, power: 35, pp: 35}
  pip_shot: {name: Pip Shot, type: fruit, category: strike, power: 45, pp: 20}
  sprinkle:
    name: Sprinkle
    type: dew
    category: strike
    power: 40
    pp: 20
    effect: 30% chance to lower the target's Pace by 1 stage.
  polish: {name: Polish, category: trick, pp: 15, effect: Raises the user's Guard by 2 stages.}

item_categories:
  food: Food
  crates: Crates

items:
  turnover:
    name: Turnover
    category: food
    description: Mostly pastry.
    price: 50
    effect: Restores 20 HP.
    icon: art/turnover.png
  crate:
    name: Crate
    category: crates
    description: Lined with straw.
    price: 100
    effect: Catches a wild creature.
    icon: art/crate.png
