# The engine knows no stat, type or formula: they are all here, to rename, add to or remove.

# One stat must have the role `health`. `base` is the number in a creature's record.
stats:
  health: {name: HP, role: health, formula: base * level // 25 + 12}
  might: {name: Might, formula: base * level // 25 + 5}
  guard: {name: Guard, formula: base * level // 25 + 5}
  pace: {name: Pace, role: speed, formula: base * level // 25 + 5}

# `against` multiplies a move's damage by the target's type. Pairs left out are 1.
types:
  sun: {name: Sun, colour: f8d070, against: {leaf: 1.5, rain: 0.75}}
  rain: {name: Rain, colour: 98c8f8, against: {sun: 1.5, leaf: 0.75}}
  leaf: {name: Leaf, colour: a0dc80, against: {rain: 1.5, sun: 0.75}}

# A move's category names the stats that `attack` and `defense` stand for in the damage chain.
categories:
  strike: {name: Strike, attack: might, defense: guard}
  trick: {name: Trick}

rules:
  party_size: 4
  storage_size: 30
  max_level: 30
  simulation_level: 10
  # What a creature does once its moves are used up.
  fallback_move: bump
  # What "raises Might by 1 stage" is worth.
  stages:
    limit: 3
    stat: (4 + stage) / 4 if stage >= 0 else 4 / (4 - stage)
  critical: [1/16]

  # The steps run in order, and the last `damage` is dealt.
  damage:
    base: damage = power * (level + 5) / 70 * (attack * attack_stage) / (defense * defense_stage)
    types: damage = damage * effectiveness
    critical: damage = damage * 1.5 if critical else damage
    luck: damage = damage * uniform(0.9, 1.1)

  # Chances run from 0 to 1.
  flee: 0.6 + 0.2 * attempts
  capture:
    chance: (1.5 - hp / max_hp) * catch_rate / 100 * bonus
  experience:
    reward: base_exp * level / 5
    shared: 1/2
    next_level: 2 * level ^ 2

  # Wild creatures stand in the tall grass for all to see. `step_encounters: 1/10` in its place hides them.
  roaming: {count: [3, 4], interval_ms: 520, chase: 3, leash: 3, give_up: 6}
