rules:
  storage_size: 240
  double_knockout: second_side
  fallback_move: flounder
  stages:
    limit: 6
    stat: (2 + stage) / 2 if stage >= 0 else 2 / (2 - stage)
    accuracy: (3 + stage) / 3 if stage >= 0 else 3 / (3 - stage)
  critical: [1/16, 1/8, 1/4, 1/2]
  hit_weights: [35, 35, 15, 15]
  protection: 1 / (1 + 2 * streak ^ 2)

  modifiers:
    power_boost: {of: power, origins: &all [move, ability, item, status, lingering, weather, terrain, room, screen, aura]}
    attack_boost: {of: attack, origins: *all}
    defense_boost: {of: defense, origins: *all}
    same_type_boost: {of: same_type, origins: *all}
    weather: {of: damage, origins: [weather]}
    status: {of: damage, origins: [status]}
    others: {of: damage, origins: [move, ability, item, lingering, terrain, room, screen, aura]}

  # Nothing is rounded between the base and the end.
  damage:
    attack: attack = attack * attack_stage * attack_boost
    defense: defense = defense * defense_stage * defense_boost
    base: damage = floor((2 * level / 5 + 2) * power * power_boost * (attack / defense) / 50 + 2)
    effectiveness: damage = damage * effectiveness
    same_type: damage = damage * 1.5 * same_type_boost if same_type else damage
    weather: damage = damage * weather
    critical: damage = damage * 1.5 if critical else damage
    variance: damage = damage * uniform(0.85, 1)
    burn: damage = damage * status
    spread: damage = damage * 0.75 if spread else damage
    others: damage = damage * others

  end_of_turn:
    weather_timer: {count_down: [weather]}
    fields: {effects: [weather, terrain], delayed: true}
    items: {effects: [item]}
    statuses: {effects: [status, lingering]}
    abilities: {effects: [ability, aura]}

  flee: 0.6 * speed / foe_speed + 0.25 * attempts + 0.05 * (level - foe_level) + 0.15
  capture:
    chance: (1 - 0.7 * hp / max_hp) * catch_rate / 200 * bonus * status_bonus
    near_miss: 0.1
  experience:
    reward: base_exp * level * (1.5 if trainer else 1) / (2 + 2 * participants)
    shared: 1/2
    next_level: 3 * level ^ 2
  level_margins: {wild: 0, trainer: 1, leader: 3}
  roll_trainers: false
  roaming: {count: [3, 6], interval_ms: 480, chase: 4, leash: 4, give_up: 7}

categories:
  physical: {name: Physical, attack: attack, defense: defense}
  special: {name: Special, attack: sp_attack, defense: sp_defense}
  status: {name: Status, animation: charm}

tags:
  contact: {name: Contact}
  sound: {name: Sound}
  punch: {name: Punch}
  bite: {name: Bite}

moves:
  flounder:
    name: Flounder
    category: physical
    power: 40
    tags: [contact]
    effect: The user loses 1/4 of its max HP.
