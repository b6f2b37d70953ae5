# The battle tower: the band of the clock tower, who practise after the credits. Seasons may be rung, by both sides.
maps:
  ringing_chamber:
    name: The Ringing Chamber
    style: indoor
    music: hall
    backdrop: room
    legend: {"_": void, "#": wall_brick, ".": floor_dark, "R": rug_red}
    grid: |
      _______________
      _#############_
      _#############_
      _............._
      _............._
      _....RRRRR...._
      _....RRRRR...._
      _....RRRRR...._
      _............._
      _............._
      _______________
    props:
      west_bell: {at: [3, 3], terrain: warden_bell}
      east_bell: {at: [10, 3], terrain: warden_bell}
      west_window: {at: [2, 2], terrain: wall_window}
      east_window: {at: [12, 2], terrain: wall_window}
      clock: {at: [7, 2], terrain: wall_clock}
      peal_board: {at: [6, 3], terrain: bookshelf}
      candles: {at: [8, 3], terrain: candelabra}
      rope: {at: [1, 3], terrain: rope_coil}
      more_rope: {at: [13, 3], terrain: rope_coil}
      treble: {at: [1, 5], terrain: hand_bell}
      second: {at: [1, 7], terrain: hand_bell}
      third: {at: [13, 5], terrain: hand_bell}
      desk: {at: [9, 9], terrain: round_table}
      pew: {at: [1, 9], terrain: pew}
      stairs: {at: [13, 9], terrain: stairs_down}
    spots:
      landing: [12, 9]
    warps:
      down: {at: [13, 9], to: brassbridge_tower, spot: stair_foot}
    npcs:
      clerk: {at: [10, 8], facing: right, look: clerk, script: tower_desk}
      captain: {at: [7, 4], look: granny, script: tower_grandsire}
      little_bob: {at: [2, 7], facing: right, look: boy, name: Little Bob, dialogue: "I'm not the littlest Bob. There's one at home who can't stand up yet."}
      sally: {at: [12, 5], facing: left, look: musician, name: Sally Backstroke, dialogue: "Ring all the seasons you like up here. We do. The pigeons have stopped unpacking."}
      peal_board: {at: [6, 3], script: tower_peal_board}

trainers:
  bob_major:
    name: Bob Major
    look: guard
    ai: lookahead
    team: {}
    values: {first_round: 6, last_round: 7, points: 3}
  grandsire:
    name: Mrs Grandsire
    look: granny
    ai: search
    music: warden_battle
    team:
      cathedrab: {creature: cathedrab, level: 50, item: muffle}
      gallivane: {creature: gallivane, level: 50, item: bell_rope}
      dairox: {creature: dairox, level: 50, item: quince}
      samovarch: {creature: samovarch, level: 50, item: lucky_acorn}
    values: {first_round: 8, last_round: 8, points: 12}

items:
  bell_rope:
    name: Bell Rope
    category: held
    description: It gives a tremendous pull, and takes the skin off your hands.
    price: 4000
    effect: Power is multiplied by 1.3. After landing a move, the holder loses 1/10 of its max HP.
    icon: art/pastimes/bell_rope.png
  muffle:
    name: Muffle
    category: held
    description: A leather cap for a clapper. It takes the edge off bad news.
    price: 3000
    effect: Damage taken from super-effective moves is reduced by 30%.
    icon: art/pastimes/muffle.png

values:
  last_ringer: {holds: trainers}

quests:
  practice_night:
    name: Practice night
    entries:
      band: {when: year_turned, place: brassbridge, text: "The ringers are back in Brassbridge's clock tower, and want somebody to practise on."}
      peal: {when: tower_visited, place: brassbridge, text: "Win eight battles in a row in Brassbridge's clock tower. The last is with the Captain."}
    done: tower_peal_rung

hooks:
  full_peal: {on: tower_won, when: streak == 8, script: tower_full_peal}

patch:
  trainers:
    novice: {name: Little Bob, look: boy, values: {last_round: 2}}
    rambler: {name: Plain Bob, look: farmer, values: {last_round: 4}}
    student: {name: Sally Backstroke, look: musician, values: {first_round: 4, last_round: 6}}
    veteran: {name: Miss Stedman, look: scholar, values: {first_round: 9, points: 4}}
    master: {name: Old Tenor Tom, values: {first_round: 12, points: 6}}
  battle_entries:
    ring_spring: {trainers: {add: [student, grandsire]}}
    ring_summer: {trainers: {add: [bob_major, master]}}
    ring_autumn: {trainers: {add: [grandsire, veteran]}}
    ring_winter: {trainers: {add: [master]}}
  creatures:
    primrouse: &unlisted {values: {unlisted: true}}
    dialion: *unlisted
    sheafowl: *unlisted
    hoarhound: *unlisted
    carillion: *unlisted
  screens:
    tower_records: {title: The peal board}
    tower_rules:
      title: Rules for ringers
      text: |-
        Bring your own team, or borrow the tower's. No two alike, and no two holding the same thing. Seasons may be rung.

        A win earns points, and a borrower may swap one creature for one of the loser's. The eighth battle is with the Captain.

        Anything but a win ends the streak. You may stop for tea. No spurs.
  scripts:
    greet_challenger: {replace: tower_greeting}
    announce_foe: {replace: tower_next_ringer}
    announce_end: {replace: tower_stand}
  shops:
    tower_prizes:
      name: The Ringers' Cupboard
      stock:
        sloe: {price: 1}
        quince: {price: 1}
        honey_cake: {price: 2}
        star_sphere: {price: 2}
        thinking_cap_manual: {price: 12, most: 1}
        gloves_off_manual: {price: 16, most: 1}
        muffle: {price: 20}
        bell_rope: {price: 30, when: best_streak >= 8}
