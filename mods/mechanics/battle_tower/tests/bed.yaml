# A clerk and a prize. Foes are drawn at level 2 for two rounds, and the third has a team of its own and cannot be beaten.
trainers:
  champion:
    name: Champion
    ai: hard
    team: {ace: {creature: crag, level: 50}}
    rule: At the end of each turn, if the holder is on the player's side, the holder loses the battle.
    values: {first_round: 3}
hooks:
  arm: {on: creature_made, when: creature.purpose is script, script: arm}
patch:
  formats:
    tower_singles: {second_side: {level: 2}}
    tower_doubles: {second_side: {level: 2}}
  trainers:
    novice: {values: {last_round: 2}}
    rambler: {values: {first_round: 0}}
  shops:
    tower_prizes: {stock: {sun_stone: {price: 2}}}
  maps:
    field:
      npcs:
        clerk: {at: [5, 2], look: clerk, script: tower_desk}
