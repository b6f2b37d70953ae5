# Two settings, and the rules that read them. As they start, they change nothing.
values:
  difficulty:
    of: setting
    name: Difficulty
    description: How hard foes hit. On Hard, trainers' creatures also have higher levels.
    start: usual
    # An option's number is the damage that the player's creatures take, in percent.
    options:
      gentle: {name: Gentle, number: 70, description: Foes hit softly. For the story.}
      usual: {name: Usual, number: 100, description: A fair fight.}
      hard: {name: Hard, number: 125, description: "Harder hits, and stronger trainers."}
  level_caps:
    of: setting
    name: Level caps
    description: Creatures stop growing at a level that rises as you get on.
    holds: flag

  # To tune these, patch their `start`. A game with no badges raises `first_level_cap` from its scripts.
  hard_level_percent: {start: 115}
  first_level_cap: {start: 15}
  level_cap_per_badge: {start: 6}

patch:
  rules:
    damage:
      difficulty: damage = damage * setting.difficulty / 100 if target.own and not user.own else damage
    level_limits:
      cap: first_level_cap + level_cap_per_badge * badges if level_caps else 1000

hooks:
  stronger_trainers: {on: creature_made, when: difficulty is hard and creature.purpose is trainer, script: strengthen}
  capped: {on: level_up, when: level_caps and creature.level >= creature.level_limit, script: tell_of_cap}
