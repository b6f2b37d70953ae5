# He keeps his own tide, with every boat tied up.
fields:
  high_water:
    name: High Water
    group: room
    turns: 2
    animation: flood
    effect: >-
      Damage dealt is halved.
      At the end of each turn, if the holder is on the player's side, the holder's team loses 1/10 of its max HP.
    start_line: The tide comes in over the boards.
    hurt_line: "The tide drags at {creature}."
    end_line: The tide goes out. Two turns of dry footing!
  open_sea:
    name: Open Sea
    group: room
    animation: flood
    effect: At the end of each turn, the holder's team loses 1/10 of its max HP.
    start_line: The sea comes in, and it takes nobody's side.
    hurt_line: "A wave breaks over {creature}."

formats:
  tide_table:
    name: The tide table
    description: Two turns in, two turns out. High water halves all damage, and drags at your whole party.

trainers:
  marl_osk:
    name: Warden Osk
    look: osk
    ai: boss
    prize: 1000
    rank: leader
    music: osk_battle
    format: tide_table
    commander: osk_orders
    tactics:
      cast_off: {when: it is the user's first turn, move: wet_slap}
    in_order: true
    team:
      sudsel: {creature: sudsel, level: 20, item: sour_cherry, moves: [soap_skid, bunt]}
      brewlusc: {creature: brewlusc, level: 20, item: sour_cherry, moves: [spout, bunt]}
      flaskin: {creature: flaskin, level: 20, item: sour_cherry, moves: [icy_step, bunt]}
      cannerel: {creature: cannerel, level: 23, item: sour_cherry, moves: [belly_flop, wet_slap, bunt]}
    cues:
      opening: {when: at the start of the battle, script: osk_opens}
      tide: {when: "every 4 turns, if the holder is not relented", times: 0, script: osk_tide}
      weather: {when: "on entry, if the holder is Brewlusc", script: osk_shows_weather}
      doors: {when: "on entry, if the holder is the last of its party", script: marl_osk_opens_up}
