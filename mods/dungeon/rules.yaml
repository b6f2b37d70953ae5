# With no speed stat, every turn's order is a tie, which a coin flip settles.
stats:
  hp: {name: HP, role: health, formula: base + gained, gain: "roll(5, 8)"}
  attack: {name: Attack, formula: base + gained, gain: "roll(1, 2)"}
  defense: {name: Defense, formula: base + gained, gain: "roll(1, 2)"}

categories:
  blow: {name: Blow, attack: attack, defense: defense}

rules:
  simulation_level: 5
  storage_size: 30
  double_knockout: second_side
  fallback_move: lurch
  wild_ai: easy
  damage:
    blow: damage = ceil(uniform(0.85, 1.01) * attack * power / (power + defense))
  flee: 1 / 2
  capture:
    chance: 0.5 + (1 - hp / max_hp) * 0.2
    near_miss: 0.1
  experience:
    reward: round(base_exp * level / 7)
    next_level: level ^ 3
  step_encounters: steps / 20
