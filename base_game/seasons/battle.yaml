battle_rules:
  eight_chimes:
    name: Eight chimes
    description: With all eight, you can ring three times in a battle.
    when: badges >= 8
    effect: At the start of the battle, if the holder is on the player's side, sets the holder's Rings to 3.

# Each season strengthens three types for both sides, and does the side that rang it one favour.
# The AI does not ring a season that suits the foe's creature and not its own.
patch:
  fields:
    spring:
      turns: 6
      effect: >
        Damage is multiplied by 1.5 for Grass, Water or Earth moves.
        At the end of each turn, if the holder is favoured, heals the holder by 1/3 of its max HP.
        The holder is immune to status conditions.
    summer:
      turns: 6
      effect: >
        Damage is multiplied by 1.5 for Fire, Electric or Bug moves.
        If the holder is favoured, power is multiplied by 4/3 and its Speed is multiplied by 1.5.
    autumn:
      turns: 6
      effect: >
        Damage is multiplied by 1.5 for Wind, Venom or Spirit moves.
        At the end of each turn, unless the holder is favoured, the holder loses 1/8 of its max HP.
        Unless the holder is favoured, its Defense and Sp. Def are multiplied by 2/3.
    winter:
      turns: 6
      effect: >
        Damage is multiplied by 1.5 for Ice, Rock or Metal moves.
        Slower creatures move first.
        If the holder is favoured, damage taken is reduced by 1/3.
  battle_entries:
    ring_spring:
      description: Your side heals. Nobody falls ill. All Grass, Water and Earth moves are stronger.
      advised: >
        (the user is Grass, Water or Earth type or the foe is not Grass, Water or Earth type)
        and (there is no weather or the user is not favoured) and the foe has a teammate in reserve
        and (the user has a teammate in reserve or the user's HP is above half)
    ring_summer:
      description: Your side is faster and hits harder. All Fire, Electric and Bug moves are stronger.
      advised: >
        (the user is Fire, Electric or Bug type or the foe is not Fire, Electric or Bug type)
        and (there is no weather or the user is not favoured) and the foe has a teammate in reserve
        and (the user has a teammate in reserve or the user's HP is above half)
    ring_autumn:
      description: Foes wither, and are easier to hurt. All Wind, Venom and Spirit moves are stronger.
      advised: >
        (the user is Wind, Venom or Spirit type or the foe is not Wind, Venom or Spirit type)
        and (there is no weather or the user is not favoured) and the foe has a teammate in reserve
        and (the user has a teammate in reserve or the user's HP is above half)
    ring_winter:
      description: Your side is hurt less. The slow go first. All Ice, Rock and Metal moves are stronger.
      advised: >
        (the user is Ice, Rock or Metal type or the foe is not Ice, Rock or Metal type)
        and (there is no weather or the user is not favoured) and the foe has a teammate in reserve
        and (the user has a teammate in reserve or the user's HP is above half)
