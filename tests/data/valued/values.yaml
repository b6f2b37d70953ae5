values:
  rage: {of: fighter, name: Rage, most: 5, show: bar}
  karma: {of: fighter, name: Karma, least: -9, most: 9}
  stance: {of: fighter, name: Stance, options: [one, two, wild_swing], show: number}
  marked: {of: fighter, name: Marked, holds: flag}
  morale: {of: side, name: Morale, start: 3, most: 10, show: number}
  bond: {of: creature, name: Bond, start: 70, most: 255, show: bar}
  favourite: {of: creature, name: Favourite, holds: items}
  motto: {of: creature, name: Motto, holds: text}
  weight: {of: species, name: Weight, show: number}
  potency: {of: item, name: Potency, show: number}
  essence: {of: item, name: Essence, holds: types}
  cost: {of: move, name: Cost, show: number}
  omens: {name: Omens, show: number}
  gloom: {of: map, name: Gloom, show: number, show_when: omens >= 1}
  planted: {of: entity}
  difficulty: {of: setting, name: Difficulty, description: How hard foes hit., options: [gentle, usual, hard], start: usual}
  limit: {of: setting, name: Level limit, start: 50, least: 5, most: 50, step: 5}
  iron: {of: setting, name: Iron will, holds: flag, fixed: true}
  # Each of these already means something else in effect text.
  haste: {of: fighter, name: Speed}
  attack_stage: {of: fighter, name: Attack Stage}
  tokens: {name: Tokens, start: 10, most: 12}
  password: {of: setting, name: Password, holds: text, show_when: iron}
