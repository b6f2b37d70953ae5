# What the source's engine has built in. Each file here is copied to the pack's rules/ folder.
# `gen7` holds the fields that differ before generation 8. references.py explains {kind.id} and [brackets].
rules:
  storage_size: 1200
  turn_limit: 500
  reorder: true
  gen7: {reorder: false}
  fallback_move: last_effort
  hindrances: [sleep, freeze, flinch, confusion, paralysis, infatuation]
  stages:
    limit: 6
    stat: (2 + stage) / 2 if stage >= 0 else 2 / (2 - stage)
    accuracy: (3 + stage) / 3 if stage >= 0 else 3 / (3 - stage)
  critical: [1/24, 1/8, 1/2, 1]
  hit_weights: [35, 35, 15, 15]
  protection: 1/3 if streak == 1 else 1/9 if streak == 2 else 1/27 if streak == 3 else 1/81 if streak == 4 else 1/243

  modifiers:
    power_boost: {of: power, origins: &all [move, ability, item, status, lingering, transformation, weather, terrain, room, screen, aura]}
    attack_boost: {of: attack, origins: *all}
    defense_boost: {of: defense, origins: *all}
    same_type_boost: {of: same_type, origins: *all}
    damage_boost: {of: damage, origins: *all}

  damage:
    power: power = max(1, round(power * power_boost))
    attack_stage: attack = floor(attack * (max(attack_stage, 1) if critical else attack_stage))
    attack: attack = max(1, round(attack * attack_boost))
    defense_stage: defense = floor(defense * (min(defense_stage, 1) if critical else defense_stage))
    defense: defense = max(1, round(defense * defense_boost))
    base: damage = ((2 * level // 5 + 2) * power * attack // defense) // 50 + 2
    spread: damage = damage * 0.75 if spread else damage
    critical: damage = damage * 1.5 if critical else damage
    variance: damage = damage * roll(85, 100) / 100
    same_type: damage = damage * 1.5 * same_type_boost if same_type else damage
    effectiveness: damage = damage * effectiveness
    final: damage = max(1, round(damage * damage_boost))

  end_of_turn:
    weather_timer: {count_down: [weather]}
    weather: {effects: [weather], abilities: ["{abilities.dryskin}", "{abilities.icebody}", "{abilities.raindish}", "{abilities.solarpower}"]}
    delayed: {delayed: true}
    healing:
      effects: [terrain]
      abilities: ["{abilities.healer}", "{abilities.hydration}", "{abilities.shedskin}"]
      items: ["{items.blacksludge}", "{items.leftovers}"]
    roots: {statuses: [ingrained]}
    seeds: {statuses: [seeded]}
    poison: {statuses: [poison, bad_poison], abilities: ["{abilities.poisonheal}"]}
    burn: {statuses: [burn]}
    other_statuses: {effects: [status]}
    binding: {statuses: [bound], effects: [lingering]}
    timers: {count_down: [status, lingering, transformation]}
    field_timers: {count_down: [screen, aura, room, terrain]}
    abilities_and_items: {effects: [ability, item]}

  flee: 1 if speed > foe_speed else (speed * 128 // foe_speed + 30 * (attempts + 1)) / 256
  capture:
    chance: sqrt(sqrt(min(1, max(1, floor((3 * max_hp - 2 * hp) * catch_rate * bonus * status_bonus / (3 * max_hp))) / 255))) ^ 3
  experience:
    reward: floor(base_exp * level // 5 * sqrt(((2 * level + 10) / (own_level + level + 10)) ^ 5)) + 1
    next_level: (level + 1) ^ 3 - level ^ 3
  wild_ai: easy
  resale: 1/2

categories:
  physical: {name: Physical, attack: attack, defense: defense}
  special: {name: Special, attack: sp_attack, defense: sp_defense}
  status: {name: Status, animation: charm}

tags:
  contact: {name: Contact}
  sound: {name: Sound}
  punch: {name: Punch}
  bite: {name: Bite}
  powder: {name: Powder}
  pulse: {name: Pulse}
  bomb: {name: Bomb}
  dance: {name: Dance}
  slicing: {name: Slicing}
  wind: {name: Wind}
  thawing: {name: Thawing}
  trampling: {name: Trampling}
  sleepwalking: {name: Sleepwalking}
  gritty: {name: Gritty}
  preemptive: {name: Preemptive}
  aerial: {name: Aerial}
  reflectable: {name: Reflectable}
  snatchable: {name: Snatchable}
  unmirrored: {name: Unmirrored}
  uncallable: {name: Uncallable}

traits:
  grounded:
    name: Grounded
    when: >-
      Gravity is active or the holder is ingrained or the holder is downed[ or the holder holds {items.ironball}]
      or (the holder is not floating and the holder is not lifted[ and the holder is not {types.flying} type][ and the
      holder does not have {abilities.levitate}][ and the holder does not hold {items.airballoon}])

moves:
  last_effort:
    name: Last Effort
    category: physical
    power: 50
    tags: [contact, unmirrored, uncallable]
    effect: Targets a random foe. If the move hits, the user loses 1/4 of its max HP, rounded to the nearest.
