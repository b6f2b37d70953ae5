values:
  stamina: {of: fighter, name: Stamina, start: 40, most: 40, show: bar, announce: false}

costs:
  stamina:
    value: stamina
    # A move of power 40 costs 8, and one of power 100 costs 20.
    amount: max(6, power / 5) + 2 * max(0, priority)
    overspending:
      name: overexertion
      effect: The holder loses 1/40 of its max HP * the shortfall. The holder must recharge next turn.

battle_rules:
  recovery:
    name: Recovery
    effect: At the end of each turn, the holder regains 7 Stamina. On exit, the holder regains 20 Stamina.

battle_entries:
  rest:
    name: Rest
    description: Takes the turn, and regains 20 Stamina.
    in: [wild, trainer]
    anyone: true
    usable: the user's Stamina is below its max Stamina
    line: "{creature} stops for breath."
    effect: The user regains 20 Stamina.

patch:
  costs:
    pp: {amount: 0}

# What works on PP would do nothing, so it works on Stamina.
with:
  base_game:
    patch:
      moves:
        dog_ear: {effect: The target loses 8 Stamina.}
        old_hat: {effect: The target loses 16 Stamina.}
      items:
        elder_cordial: {effect: The creature regains 40 Stamina.}
