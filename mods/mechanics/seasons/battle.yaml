# A season covers both sides, and favours the one that rang it. One that a move starts favours nobody, unless the move says so.
values:
  rings: {of: side, name: Rings, start: 2, most: 9}
  favoured: {of: side, name: Favoured, holds: flag}

fields:
  spring:
    name: spring
    group: weather
    favours: favoured
    turns: 5
    animation: spring_air
    effect: >
      At the end of each turn, if the holder is favoured, heals the holder by 1/3 of its max HP; otherwise heals the holder by 1/16 of its max HP.
      The holder is immune to status conditions.
    start_line: Spring comes up through the ground.
    end_line: The blossom blows away.
  summer:
    name: summer
    group: weather
    favours: favoured
    turns: 5
    animation: summer_air
    effect: >
      After landing a move, if the holder is favoured, the target loses 3/2 of the damage dealt; otherwise the target loses 1/4 of the damage dealt.
    start_line: High summer beats down.
    hurt_line: "{creature} is scorched."
    end_line: The long day ends.
  autumn:
    name: autumn
    group: weather
    favours: favoured
    turns: 5
    animation: autumn_air
    effect: >
      At the end of each turn, unless the holder is favoured, the holder loses 1/6 of its max HP.
      The holder cannot be healed.
    start_line: Autumn blows in, and everything starts to fall.
    hurt_line: "{creature} withers."
    end_line: The last leaf lands.
  winter:
    name: winter
    group: weather
    favours: favoured
    turns: 5
    animation: winter_air
    effect: >
      Slower creatures move first.
      Before moving, unless the holder is favoured, 2/5 chance that the holder cannot move.
    start_line: Winter closes in. It is no time to hurry.
    stop_line: "{creature} is too numb to move!"
    end_line: The thaw comes.

battle_submenus:
  chime: {name: Chime, description: "Calls a season, but takes your turn.", shows: rings}

# The effect asks for a ring again, since two allies may have chosen the last one.
# It clears its season first, so that ringing the foe's own season takes it from them.
battle_entries:
  ring_spring:
    name: Spring
    submenu: chime
    colour: b8e898
    description: All heal, your side most. Nobody falls ill.
    in: [wild, trainer]
    line: The spring chime rings for {creature}.
    usable: the user's Rings is at least 1 and (the weather is not spring or the user is not favoured)
    advised: (there is no weather or the user is not favoured) and the foe has a teammate in reserve and the user's HP is above half
    effect: If the user's Rings is at least 1, lowers the user's Rings by 1, clears spring, starts spring and turns the user's Favoured on.
  ring_summer:
    name: Summer
    submenu: chime
    colour: ffe070
    description: All hits scorch, yours most.
    in: [wild, trainer]
    line: The summer chime rings for {creature}.
    usable: the user's Rings is at least 1 and (the weather is not summer or the user is not favoured)
    advised: (there is no weather or the user is not favoured) and the foe has a teammate in reserve and the user has a teammate in reserve
    effect: If the user's Rings is at least 1, lowers the user's Rings by 1, clears summer, starts summer and turns the user's Favoured on.
  ring_autumn:
    name: Autumn
    submenu: chime
    colour: ffa860
    description: Foes wither. Nobody can heal.
    in: [wild, trainer]
    line: The autumn chime rings for {creature}.
    usable: the user's Rings is at least 1 and (the weather is not autumn or the user is not favoured)
    advised: (there is no weather or the user is not favoured) and the foe has a teammate in reserve and the foe's HP is above half
    effect: If the user's Rings is at least 1, lowers the user's Rings by 1, clears autumn, starts autumn and turns the user's Favoured on.
  ring_winter:
    name: Winter
    submenu: chime
    colour: c0e0ff
    description: The slow go first. Foes may go numb.
    in: [wild, trainer]
    line: The winter chime rings for {creature}.
    usable: the user's Rings is at least 1 and (the weather is not winter or the user is not favoured)
    advised: (there is no weather or the user is not favoured) and the foe has a teammate in reserve and the user has a teammate in reserve
    effect: If the user's Rings is at least 1, lowers the user's Rings by 1, clears winter, starts winter and turns the user's Favoured on.
