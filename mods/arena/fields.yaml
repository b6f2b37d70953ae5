fields:
  sun:
    name: sun
    words: [sunny, sunlight, harsh sunlight, sunshine]
    group: weather
    animation: sunshine
    turns: 5
    effect: Damage is multiplied by 1.5 for Fire moves. Damage is halved for Water moves.
    start_line: The sun blazes down.
    end_line: The sun softens.
  rain:
    name: rain
    words: [rainy, rainstorm, downpour]
    group: weather
    animation: rain
    turns: 5
    effect: Damage is multiplied by 1.5 for Water moves. Damage is halved for Fire moves.
    start_line: Rain sweeps in.
    end_line: The rain passes.
  sand:
    name: sand
    words: [sandstorm]
    group: weather
    animation: sandstorm
    turns: 5
    effect: >-
      At the end of each turn, unless the holder is Rock, Ground or Steel type, the holder loses 1/16 of its max HP.
      If the holder is Rock type, its Sp. Def is multiplied by 1.5.
    start_line: Sand fills the air.
    end_line: The sand settles.
  snow:
    name: snow
    words: [snowy, snowstorm]
    group: weather
    animation: snow
    turns: 5
    effect: If the holder is Ice type, its Defense is multiplied by 1.5.
    start_line: Snow drifts down.
    end_line: The snow thins out.

  charged:
    name: charged terrain
    words: [electric terrain]
    group: terrain
    animation: charged_ground
    turns: 5
    effect: >-
      If the holder is grounded, power is multiplied by 1.3 for Electric moves.
      If the holder is grounded, it is immune to sleep.
  meadow:
    name: meadow terrain
    group: terrain
    animation: green_ground
    turns: 5
    effect: >-
      If the holder is grounded, power is multiplied by 1.3 for Grass moves.
      At the end of each turn, if the holder is grounded, heals the holder by 1/16 of its max HP.
  dream:
    name: dream terrain
    group: terrain
    animation: dreaming_ground
    turns: 5
    effect: >-
      If the holder is grounded, power is multiplied by 1.3 for Psychic moves.
      If the holder is grounded, it is immune to priority moves.
  haze:
    name: haze terrain
    group: terrain
    animation: fog
    turns: 5
    effect: >-
      If the holder is grounded, the power of incoming Dragon moves is halved.
      If the holder is grounded, it is immune to status conditions and is immune to confusion.

  topsy_room:
    name: Topsy Room
    group: room
    animation: strange_room
    turns: 5
    effect: Slower creatures move first.

  shell_screen:
    name: Shell Screen
    group: screen
    animation: warm_screen
    turns: 5
    effect: Unless the hit is critical, damage taken from physical moves is halved.
  glass_screen:
    name: Glass Screen
    group: screen
    animation: cool_screen
    turns: 5
    effect: Unless the hit is critical, damage taken from special moves is halved.

  slipstream:
    name: Slipstream
    group: aura
    animation: breeze
    turns: 4
    effect: The holder's Speed is doubled.

  caltrops:
    name: Caltrops
    group: hazard
    animation: spikes
    layers: 3
    effect: On entry, if the holder is grounded, it loses its max HP / (10 - 2 * the number of layers).
  shards:
    name: Shards
    group: hazard
    animation: spikes
    effect: On entry, the holder loses 1/8 of its max HP * the effectiveness of Rock against the holder.
  nettles:
    name: Nettles
    group: hazard
    animation: spikes
    effect: On entry, if the holder is grounded, poisons the holder.
