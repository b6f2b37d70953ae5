# Four candles must be lit in the order of a life. `fen_candles` counts them: see chapel.story.
maps:
  candlefen_chapel:
    name: Candlefen Chapel
    style: indoor
    music: hall
    backdrop: chapel
    legend:
      "R": rug_red
      "_": void
      ".": chapel_floor
      "#": chapel_wall
    grid: |
      _________________
      _###############_
      _###############_
      _..............._
      _......RRR......_
      _......RRR......_
      _..............._
      _......RRR......_
      _......RRR......_
      _......RRR......_
      _......RRR......_
      _......RRR......_
      _......RRR......_
      _......RRR......_
      _......RRR......_
      _......RRR......_
      _..............._
      ________.________
      _________________
    props:
      doormat: {at: [8, 17], terrain: doormat}
      stained_window: {at: [2, 2], terrain: stained_window}
      stained_window_2: {at: [5, 2], terrain: stained_window}
      stained_window_3: {at: [11, 2], terrain: stained_window}
      stained_window_4: {at: [14, 2], terrain: stained_window}
      warden_bell: {at: [9, 3], terrain: warden_bell}
      altar: {at: [6, 3], terrain: altar}
      candelabra: {at: [4, 3], terrain: candelabra}
      candelabra_2: {at: [12, 3], terrain: candelabra}
      candelabra_3: {at: [1, 3], terrain: candelabra}
      candelabra_4: {at: [15, 3], terrain: candelabra}
      candelabra_5: {at: [1, 16], terrain: candelabra}
      candelabra_6: {at: [15, 16], terrain: candelabra}
      railing: {at: [1, 6], terrain: railing}
      railing_2: {at: [2, 6], terrain: railing}
      railing_3: {at: [3, 6], terrain: railing}
      railing_4: {at: [4, 6], terrain: railing}
      railing_5: {at: [5, 6], terrain: railing}
      railing_6: {at: [6, 6], terrain: railing}
      railing_7: {at: [7, 6], terrain: railing}
      railing_8: {at: [9, 6], terrain: railing}
      railing_9: {at: [10, 6], terrain: railing}
      railing_10: {at: [11, 6], terrain: railing}
      railing_11: {at: [12, 6], terrain: railing}
      railing_12: {at: [13, 6], terrain: railing}
      railing_13: {at: [14, 6], terrain: railing}
      railing_14: {at: [15, 6], terrain: railing}
      iron_gate_open: {at: [8, 6], terrain: iron_gate_open}
      pew: {at: [4, 9], terrain: pew}
      pew_2: {at: [4, 11], terrain: pew}
      pew_3: {at: [4, 13], terrain: pew}
      pew_4: {at: [10, 9], terrain: pew}
      pew_5: {at: [10, 11], terrain: pew}
      pew_6: {at: [10, 13], terrain: pew}
      round_table: {at: [2, 4], terrain: round_table}
      chair_right: {at: [1, 4], terrain: chair_right}
      chair_left: {at: [3, 4], terrain: chair_left}
      lectern: {at: [6, 15], terrain: lectern}
    spots:
      door: [8, 16]
    warps:
      door: {at: [8, 17], to: candlefen, spot: chapel_step}
    gates:
      screen:
        at: [8, 6]
        terrain: iron_gate
        until: fen_candles >= 4
        dialogue: The screen has no lock. It is held shut by a general feeling that the four candles should be lit first.
    npcs:
      lectern:
        at: [6, 15]
        dialogue: "“Four candles for Edwin. Read them all, then light them in the order it happened. He does like a story told properly.”"
      boathook_candle: {at: [1, 8], prop: candle_unlit, when: fen_candles < 2, script: fen_candle_boathook}
      boathook_candle_lit:
        at: [1, 8]
        prop: candle_lit
        when: fen_candles >= 2
        dialogue: It burns without a flicker.
      june_candle: {at: [1, 13], prop: candle_unlit, when: fen_candles < 4, script: fen_candle_june}
      june_candle_lit:
        at: [1, 13]
        prop: candle_lit
        when: fen_candles >= 4
        dialogue: It burns without a flicker.
      fen_candle: {at: [15, 8], prop: candle_unlit, when: fen_candles < 1, script: fen_candle_fen}
      fen_candle_lit:
        at: [15, 8]
        prop: candle_lit
        when: fen_candles >= 1
        dialogue: It burns without a flicker.
      teapot_candle: {at: [15, 13], prop: candle_unlit, when: fen_candles < 3, script: fen_candle_teapot}
      teapot_candle_lit:
        at: [15, 13]
        prop: candle_lit
        when: fen_candles >= 3
        dialogue: It burns without a flicker.
      yew: {at: [8, 4], look: yew, script: fen_yew}
      verger:
        at: [3, 7]
        facing: down
        trainer: fen_verger
        sight: 3
        dialogue: "Hats off in chapel. Heads are optional, for some of the congregation."
      organist:
        at: [13, 12]
        facing: right
        trainer: fen_organist
        sight: 2
        dialogue: I've been holding the last chord of the summer hymn since before you could whistle.
