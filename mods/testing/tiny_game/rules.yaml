# Damage has no roll and no critical hit, so that a scenario can expect exact numbers.
stats:
  hp: {name: HP, role: health, formula: base * level // 25 + 10}
  attack: {name: Attack, formula: base * level // 25 + 5}
  defense: {name: Defense, formula: base * level // 25 + 5}
  speed: {name: Speed, role: speed, formula: base * level // 25 + 5}

types:
  rock: {name: Rock, colour: c8b090, against: {water: 2, grass: 0.5}}
  water: {name: Water, colour: 98c8f8, against: {grass: 2, rock: 0.5}}
  grass: {name: Grass, colour: a0dc80, against: {rock: 2, water: 0.5}}

categories:
  physical: {name: Physical, attack: attack, defense: defense}
  status: {name: Status}

statuses:
  poison:
    name: Poison
    verb: poison {target}
    adjective: poisoned
    colour: d0a0e0
    effect: At the end of each turn, the holder loses 1/8 of its max HP.

rules:
  party_size: 4
  storage_size: 30
  max_level: 50
  simulation_level: 10
  fallback_move: tackle
  stages:
    limit: 3
    stat: (2 + stage) / 2 if stage >= 0 else 2 / (2 - stage)
  critical: [0]
  damage:
    base: damage = power * level / 80 * (attack * attack_stage) / (defense * defense_stage)
    types: damage = damage * effectiveness
  flee: 1
  capture:
    chance: (1.5 - hp / max_hp) * catch_rate / 100 * bonus
  experience:
    reward: base_exp * level / 5
    shared: 1/2
    next_level: 20 * level
  roaming: {count: [1, 2], interval_ms: 520, chase: 3, leash: 3, give_up: 6}
