# Three phases: she holds the summer, then stops the clock, and then it is Mr Tuesday's turn.
fields:
  not_today:
    name: Not Today
    group: aura
    animation: cosy
    effect: At the end of each turn, if there is no weather, starts summer.
    start_line: It is the last day of August.
    end_line: It is the first of September.
  stopped_clock:
    name: Stopped Clock
    group: room
    animation: slow_room
    effect: >-
      The holder's stats cannot be raised.
      At the end of each turn, if the holder is on the player's side, the holder loses 1/10 of its max HP; otherwise heals the holder by 1/16 of its max HP.
    start_line: The turn ends, and she winds it back. Yours pay for the time.
    hurt_line: "{creature} pays for the time."
    end_line: The clock goes on.
  eleven_minutes:
    name: Eleven Minutes Slow
    group: room
    animation: golden_lamps
    effect: >-
      Slower creatures move first. Damage dealt is multiplied by 0.75.
      If the holder is Grandortoise and the holder is not on the player's side and the holder is not relented, it survives a knockout with 1 HP and takes no indirect damage.
    start_line: Everything slows to his pace. The slowest goes first.

formats:
  stillsummer:
    name: Stillsummer
    description: Summer comes back whenever the sky is clear, and she rings it over the first season of yours.
    second_side: {fields: [not_today]}

trainers:
  hester:
    name: Hester Vane
    look: hester
    ai: hard
    prize: 3000
    rank: leader
    music: hester_summer
    format: stillsummer
    commander: hester_orders
    in_order: true
    team:
      dandelhare: {creature: dandelhare, level: 54, item: sour_cherry, moves: [green_shoots, bluster, hay_fever]}
      bobbineer: {creature: bobbineer, level: 54, item: sour_cherry, moves: [stitch_in_time, jagged_lid, bunt]}
      gallivane: {creature: gallivane, level: 54, item: sour_cherry, moves: [flap, cockcrow, tuning_fork]}
      lanteron: {creature: lanteron, level: 55, item: plum, moves: [cinder_spit, lead_astray]}
      grandortoise:
        creature: grandortoise
        level: 58
        nickname: Mr Tuesday
        item: sour_cherry
        moves: [pendulum, tuning_fork]
        lines:
          called: "{creature}"
          enter: "{creature} steps forward. It takes a little while."
          leave: "{creature} goes back to Hester for a sit down."
          faint: "{creature} stops."
    cues:
      opening: {when: at the start of the battle, script: hester_opens}
      rung_over: {when: "at the end of each turn, if the foe is favoured and the weather is not summer and the holder is not Grandortoise", script: hester_holds_on}
      clock: {when: "on entry, if the holder is Gallivane", script: hester_stops_the_clock}
      tuesday: {when: "on entry, if the holder is Grandortoise", script: summit_tuesday_steps_in}
      not_today: {when: "when its HP falls below 1/2, if the holder is Grandortoise", script: summit_not_today}
      turn: {when: "when it endures a hit, if the holder is Grandortoise", script: hester_relents}
