fields:
  sun:
    name: sun
    words: [sunny, sunlight, heat, hot]
    group: weather
    turns: 5
    effect: Damage is multiplied by 1.5 for Fire moves. Damage is halved for Water moves.
    start_line: The air shimmers with heat.
    end_line: The heat lifts.
  rain:
    name: rain
    words: [rainy]
    group: weather
    turns: 5
    effect: Damage is multiplied by 1.5 for Water moves. Damage is halved for Fire moves.
    start_line: Rain patters down.
    end_line: The rain passes.
