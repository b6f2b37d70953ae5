# A double battle. She has wired it so that nothing gets through to her.
fields:
  one_circuit:
    name: One Circuit
    group: aura
    animation: charged_ground
    effect: After landing a move, each ally loses 1/4 of the damage dealt.
    start_line: Two crocodile clips snap shut.
    hurt_line: "{creature} gets it down the wire."

formats:
  in_series:
    name: In series
    description: Two against two. A quarter of the damage that one of yours deals goes through its partner.
    first_side: {fields: [one_circuit]}

trainers:
  tamsin:
    name: Warden Tamsin
    look: tamsin
    rank: leader
    ai: boss
    music: tamsin_battle
    format: in_series
    commander: tamsin_orders
    double: true
    prize: 1700
    in_order: true
    team:
      pluglet: {creature: pluglet, level: 31, item: sour_cherry, moves: [lay_the_rails, live_wire, snout_spark]}
      shadeusa: {creature: shadeusa, level: 31, item: sour_cherry, moves: [fringe_tickle, snout_spark]}
      gallivane: {creature: gallivane, level: 31, item: plum, moves: [flap, tuning_fork, cockcrow]}
      amperboar: {creature: amperboar, level: 34, item: plum, moves: [live_wire, scrumping, snout_spark]}
    tactics:
      lay_track: {when: the terrain is not Tramlines and the user is at full HP, move: lay_the_rails}
    cues:
      opening: {when: at the start of the battle, script: tamsin_opens}
      turn: {when: "on entry, if the holder is Amperboar", script: tamsin_relents}
