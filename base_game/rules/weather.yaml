fields:
  sun:
    name: sun
    words: [sunny, sunlight, heat, hot]
    group: weather
    turns: 5
    animation: sunshine
    effect: Damage is multiplied by 1.5 for Fire moves. Damage is halved for Water moves.
    start_line: The air shimmers with heat.
    end_line: The heat lifts.
  rain:
    name: rain
    words: [rainy]
    group: weather
    turns: 5
    animation: rain
    effect: Damage is multiplied by 1.5 for Water moves. Damage is halved for Fire moves.
    start_line: Rain patters down.
    end_line: The rain passes.
  snow:
    name: snow
    words: [snowy, snowing]
    group: weather
    turns: 5
    animation: snow
    effect: Damage is multiplied by 1.2 for Ice moves. If the holder is Ice type, its Defense is multiplied by 1.3.
    start_line: Snow comes down, and everything goes quiet.
    end_line: The last flake settles.
  fog:
    name: fog
    words: [foggy, mist]
    group: weather
    turns: 5
    animation: fog
    effect: Unless the holder is Spirit or Wind type, its accuracy is reduced by 20%.
    start_line: Fog creeps in at ankle height, and rises.
    end_line: The fog thinks better of it.
  dust:
    name: dust
    words: [dusty]
    group: weather
    turns: 5
    animation: sandstorm
    effect: At the end of each turn, unless the holder is Rock, Earth or Metal type, the holder loses 1/16 of its max HP.
    start_line: Dust gets up, and into everything.
    end_line: The dust settles.
