moves:
  seethe: {name: Seethe, category: status, effect: Raises the user's Rage by 2.}
  vent:
    name: Vent
    category: physical
    values: {cost: 3}
    effect: Power is 40 * (1 + the user's Rage). Lowers the user's Rage by the move's Cost.
  trip:
    name: Trip
    category: physical
    power: 40
    effect: If the target's Weight is at least 100, power is 80.
  jeer: {name: Jeer, category: status, effect: Lowers each foe's Morale by 1. Sets the user's Stance to two.}
  cuddle: {name: Cuddle, category: status, effect: "After 1 turn, raises the user's Bond by 5."}
  omen: {name: Omen, category: physical, effect: "If Difficulty is hard, deals damage equal to Omens; otherwise deals 1 damage."}

abilities:
  martyr: {name: Martyr, effect: "On fainting, raises its side's Morale by 4 and lowers its Bond by 10."}

items:
  treat:
    name: Treat
    category: medicine
    description: A little something.
    values: {potency: 20}
    effect: Raises Bond by this item's Potency.
  snare: {name: Snare, values: {potency: 60}, effect: Catches a wild creature.}

patch:
  creatures:
    crag: {values: {weight: 120}}
    pebble: {values: {weight: 8}}
  stats:
    defense: {formula: base * level // 25 + 5 + (creature.bond >= 200) * creature.weight}
  rules:
    level_limits:
      by_setting: setting.limit + badges
    stages:
      stat: 1 + max(stage, 0) * (1 if difficulty >= hard else 1/2)
    step_encounters: omens >= 5
    capture: {chance: item.potency / 100 if creature.weight < 100 else 0}
    experience: {next_level: 20 * level + omens, reward: base_exp * level / 5 + target.weight * user.rage}
    flee: creature.bond / 255 if target.species != crag else 0
    damage:
      difficulty: damage = damage * 2 if setting.difficulty == hard and target.own else damage
      morale: damage = damage + side.morale - 3 + move.cost
