rules:
  simulation_level: 50
  turn_limit: 500
  fallback_move: flounder
  stages:
    limit: 6
    stat: (2 + stage) / 2 if stage >= 0 else 2 / (2 - stage)
    accuracy: (3 + stage) / 3 if stage >= 0 else 3 / (3 - stage)
  critical: [1/24, 1/8, 1/2, 1]
  hit_weights: [35, 35, 15, 15]
  protection: 1 / 3 if streak == 1 else 1 / 9 if streak == 2 else 1 / 27

  # Multipliers chain in 4096ths, and a chain is applied once, rounding a half down.
  modifiers:
    power_chain: {of: power, origins: [terrain, weather, ability, item, move, status, lingering, aura, room, transformation], precision: 4096}
    attack_chain: {of: attack, origins: [ability, item, move, status, lingering, weather, terrain, aura, room, transformation], precision: 4096}
    weather_defense: {of: defense, origins: [weather]}
    defense_chain: {of: defense, origins: [ability, item, move, status, lingering, terrain, aura, room, transformation], precision: 4096}
    weather: {of: damage, origins: [weather]}
    same_type_chain: {of: same_type, origins: [ability, item]}
    status: {of: damage, origins: [status]}
    final_chain: {of: damage, origins: [screen, aura, room, terrain, move, lingering, transformation, ability, item], precision: 4096}

  damage:
    power: power = max(1, round_half_down(power * power_chain))
    attuned_power: power = max(power, 60) if gained_type and not (multi_hit or priority > 0 or variable_power) else power
    attack_stage: attack = floor(attack * (max(attack_stage, 1) if critical else attack_stage))
    attack: attack = max(1, round_half_down(attack * attack_chain))
    defense_stage: defense = floor(defense * (min(defense_stage, 1) if critical else defense_stage))
    defense: defense = max(1, round_half_down(floor(defense * weather_defense) * defense_chain))
    base: damage = ((2 * level // 5 + 2) * power * attack // defense) // 50 + 2
    spread: damage = round_half_down(damage * 0.75) if spread else damage
    weather: damage = round_half_down(damage * weather)
    critical: damage = damage * 3 // 2 if critical else damage
    variance: damage = damage * roll(85, 100) // 100
    same_type: damage = round_half_down(damage * min((2 + original_type + gained_type) / 2 * same_type_chain, 2.25))
    effectiveness: damage = floor(damage * effectiveness)
    burn: damage = floor(damage * status)
    final: damage = max(1, round_half_down(damage * final_chain))

  end_of_turn:
    weather_timer: {count_down: [weather]}
    weather: {effects: [weather]}
    delayed: {delayed: true}
    healing: {effects: [terrain, item]}
    seeds: {statuses: [seeded]}
    poison_and_burn: {effects: [status]}
    binding: {statuses: [bound], effects: [lingering]}
    timers: {count_down: [status, lingering, transformation]}
    field_timers: {count_down: [screen, aura, room, terrain]}
    abilities: {effects: [ability]}

categories:
  physical: {name: Physical, words: [phys], attack: attack, defense: defense}
  special: {name: Special, attack: sp_attack, defense: sp_defense}
  status: {name: Status, animation: charm}

tags:
  contact: {name: Contact}
  sound: {name: Sound}
  punch: {name: Punch}
  bite: {name: Bite}

traits:
  grounded:
    name: Grounded
    when: the holder is not Flying type and the holder does not have Hover

moves:
  flounder:
    name: Flounder
    category: physical
    power: 50
    tags: [contact]
    effect: The user loses 1/4 of its max HP.
