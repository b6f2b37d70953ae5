# Nobody leaves her table until she says so.
fields:
  vigil:
    name: Vigil
    group: aura
    animation: candlelight
    effect: >-
      Once a battle, the holder survives a knockout with 1 HP.
      When it endures a hit, the foe loses 3/10 of its max HP and heals the holder by 1/16 of its max HP.
    start_line: A candle is lit for each of hers.
    hurt_line: "The candle spits at {creature}."
    end_line: A thread of smoke goes up.
  both_ends:
    name: Both Ends
    group: aura
    animation: burning
    effect: Power is multiplied by 1.2. At the end of each turn, the holder loses 1/4 of its max HP.
    start_line: It burns bright, and it is burning down.
    hurt_line: "{creature} burns lower."

formats:
  a_candle_each:
    name: A candle each
    description: Each of hers outlasts one knockout, and takes warmth from whoever struck. Poison, burns and autumn get past the candle.
    second_side: {fields: [vigil]}

trainers:
  yew:
    name: Warden Yew
    look: yew
    rank: leader
    ai: boss
    music: yew_battle
    format: a_candle_each
    commander: yew_orders
    prize: 1400
    in_order: true
    team:
      snuffmouse: {creature: snuffmouse, level: 25, item: sour_cherry, moves: [inside_out, bunt]}
      stockturne: {creature: stockturne, level: 25, item: sour_cherry, moves: [inside_out, bunt]}
      lanteron: {creature: lanteron, level: 27, item: sour_cherry, moves: [cinder_spit, jam_jar_glow]}
    tactics:
      say_good_evening: {when: it is the user's first turn, move: jam_jar_glow}
    cues:
      opening: {when: at the start of the battle, script: yew_opens}
      kept: {when: when it endures a hit, script: yew_keeps_one}
      turn: {when: "on entry, if the holder is the last of its party", script: yew_relents}
