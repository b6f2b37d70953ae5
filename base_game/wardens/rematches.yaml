# After the credits each warden's rule has turned into what it was keeping out.
fields:
  rested_hive:
    name: Rested Hive
    group: room
    animation: hive
    effect: On fainting, sets bees on the foe. On exit, heals the holder by 1/4 of its max HP.
    start_line: The bees have had a sleep, and will now sting for either side.
  spring_tide:
    name: Spring Tide
    group: room
    turns: 2
    animation: flood
    effect: Damage dealt is multiplied by 1.5. At the end of each turn, the holder loses 1/8 of its max HP.
    start_line: The tide comes in at a gallop.
    hurt_line: "The tide drags at {creature}."
    end_line: The tide goes out.
  open_shelves:
    name: Open Shelves
    group: room
    animation: quiet_room
    effect: The holder cannot use the same move twice in a row. Once a battle, on entry, the holder gets a decoy with 1 HP.
    start_line: There are books enough for everybody to stand behind.
  free_blown:
    name: Free Blown
    group: room
    animation: embers
    effect: >-
      After using a damaging move, unless the weather is winter, raises the holder's Glow by 1.
      If the holder's Glow is 1, power doubles.
      At the end of each turn, if the holder's Glow is at least 2, the holder loses 1/3 of its max HP and resets the holder's Glow.
      On exit, resets the holder's Glow.
    start_line: He has taken the furnace door off altogether.
    hurt_line: "{creature} cracks with the heat!"
  fresh_ice:
    name: Fresh Ice
    group: aura
    animation: crystals
    effect: >-
      If the holder's Cold Left is above 0, damage taken is halved.
      When hit, lowers the holder's Cold Left by 1.
      On entry, raises the holder's Cold Left by 1.
      At the end of each turn, if the weather is winter, raises the holder's Cold Left by 1.
    start_line: There is plenty more where this came from.

formats:
  wintering:
    name: Wintering
    description: The bees go for anyone who lands a knockout. Whoever switches out gets a rest.
    fields: [rested_hive]
  equinox:
    name: The equinox
    description: Two turns in, two turns out. At high water everyone hits harder, and everyone is dragged.
  open_house:
    name: Open house
    description: A candle for everyone, yours too. Each outlasts one knockout, and takes warmth from whoever struck.
    fields: [vigil]
  three_phase:
    name: Three-phase
    description: Three against three. On both sides, a quarter of the damage that one deals goes through each partner.
    slots: 3
    fields: [one_circuit]
  browsing:
    name: Browsing
    description: No move twice running, and no fines. Every creature first comes in behind a decoy.
    fields: [open_shelves]
  day_shift:
    name: The day shift
    description: Each knockout brings the roof down on the party that landed it. She has props too.
    fields: [bad_roof]
  second_blow:
    name: Free blown
    description: Every second attack has double power, and cracks whoever made it. Switching cools a creature, and nothing heats in winter.
    fields: [free_blown]
  ice_harvest:
    name: The ice harvest
    description: Each piece of her ice halves a hit. She gains one as each creature comes in, and one each turn of winter.
    second_side: {fields: [fresh_ice]}

trainers:
  bryony_rematch:
    name: Bryony
    look: bryony
    rank: leader
    ai: hard
    music: relenting
    format: wintering
    in_order: true
    prize: 3000
    team:
      broochbug: {creature: broochbug, level: 60, item: bramble_vest}
      taperial: {creature: taperial, level: 60, item: coal_charm}
      bunkerpede: {creature: bunkerpede, level: 60, item: lucky_button}
      cardigantula: {creature: cardigantula, level: 60, item: lucky_acorn}
      dandelhare: {creature: dandelhare, level: 60, item: leaf_charm}
      skepress: {creature: skepress, level: 62, item: pocket_skep}
  osk_rematch:
    name: Osk
    look: osk
    rank: leader
    ai: hard
    music: osk_battle
    format: equinox
    in_order: true
    prize: 3000
    team:
      latherott: {creature: latherott, level: 60, item: plum}
      origannet: {creature: origannet, level: 60, item: shell_charm}
      samovarch: {creature: samovarch, level: 61, item: lucky_acorn}
      thermoguin: {creature: thermoguin, level: 61, item: spectacles}
      turretle: {creature: turretle, level: 61, item: plum}
      trawlodon: {creature: trawlodon, level: 63, item: cork_jacket}
    cues:
      opening: {when: at the start of the battle, script: osk_spring_tide}
      tide: {when: every 4 turns, times: 0, script: osk_spring_tide}
  yew_rematch:
    name: Yew
    look: yew
    rank: leader
    ai: hard
    music: yew_battle
    format: open_house
    in_order: true
    prize: 3000
    team:
      dousemouse: {creature: dousemouse, level: 59}
      stockturne: {creature: stockturne, level: 59}
      strawk: {creature: strawk, level: 60, item: leaf_charm}
      apothecobra: {creature: apothecobra, level: 60}
      vixweep: {creature: vixweep, level: 60, item: sour_cherry}
      lanteron: {creature: lanteron, level: 64, item: coal_charm}
  tamsin_rematch:
    name: Tamsin
    look: tamsin
    rank: leader
    ai: hard
    music: tamsin_battle
    format: three_phase
    in_order: true
    prize: 3000
    team:
      shadeusa: {creature: shadeusa, level: 62, item: sour_cherry}
      cagenary: {creature: cagenary, level: 62, item: running_socks}
      bobbineer: {creature: bobbineer, level: 62, item: plum}
      gallivane: {creature: gallivane, level: 62, item: copper_coil}
      rhinanvil: {creature: rhinanvil, level: 62, item: lucky_acorn}
      amperboar: {creature: amperboar, level: 64, item: small_screwdriver}
  ansel_rematch:
    name: Ansel
    look: ansel
    rank: leader
    ai: hard
    music: ansel_battle
    format: browsing
    in_order: true
    prize: 3000
    team:
      hatstag: {creature: hatstag, level: 62, item: plum}
      quillamari: {creature: quillamari, level: 62, item: lucky_acorn}
      strigarden: {creature: strigarden, level: 63, item: leaf_charm}
      chesterfoad: {creature: chesterfoad, level: 63, item: plum}
      lexiwyrm: {creature: lexiwyrm, level: 63, item: spectacles}
      monoclemur: {creature: monoclemur, level: 65, item: date_stamp}
  dagna_rematch:
    name: Dagna
    look: dagna
    rank: leader
    ai: hard
    music: dagna_battle
    format: day_shift
    in_order: true
    prize: 3000
    team:
      spadger: {creature: spadger, level: 63, item: plum}
      cagenary: {creature: cagenary, level: 63, item: copper_coil}
      cathedrab: {creature: cathedrab, level: 64, item: bramble_vest}
      wadergator: {creature: wadergator, level: 64, item: lucky_acorn}
      rhinanvil: {creature: rhinanvil, level: 64, item: lead_weight}
      bunkerpede: {creature: bunkerpede, level: 66, item: pit_helmet}
  ferro_rematch:
    name: Ferro
    look: ferro
    rank: leader
    ai: hard
    music: warden_battle
    format: second_blow
    in_order: true
    prize: 3000
    team:
      kilnhorn: {creature: kilnhorn, level: 64, item: lucky_button}
      flarestalk: {creature: flarestalk, level: 64, item: coal_charm}
      ovenclaw: {creature: ovenclaw, level: 65, item: plum}
      pressapin: {creature: pressapin, level: 65, item: plum}
      samovarch: {creature: samovarch, level: 65, item: shell_charm}
      amphoragon: {creature: amphoragon, level: 67, item: snail_paperweight}
  ilka_rematch:
    name: Ilka
    look: ilka
    rank: leader
    ai: hard
    music: ilka_battle
    format: ice_harvest
    in_order: true
    prize: 3000
    team:
      scarfermine: {creature: scarfermine, level: 63, item: horseshoe}
      cathedrab: {creature: cathedrab, level: 63, item: sour_cherry}
      latherott: {creature: latherott, level: 64, item: shell_charm}
      dairox: {creature: dairox, level: 64, item: sour_cherry}
      thermoguin: {creature: thermoguin, level: 65, item: spectacles}
      eiderbear: {creature: eiderbear, level: 68, item: pond_skates}

quests:
  return_matches:
    name: Asking for nothing
    entries:
      bryony: {when: year_turned, place: honeywick, text: "Each warden would like a battle with nothing hanging on it. Any order will do. Bryony is in Honeywick's glasshouse."}
      osk: {when: beat bryony_rematch, place: port_marl, text: "Osk would like a rematch, in Port Marl's boathouse."}
      yew: {when: beat bryony_rematch and beat osk_rematch, place: candlefen, text: "Yew would like a rematch, in Candlefen's chapel."}
      tamsin: {when: beat bryony_rematch and beat osk_rematch and beat yew_rematch, place: brassbridge, text: "Tamsin and Ansel would each like a rematch, in Brassbridge."}
      dagna:
        when: beat bryony_rematch and beat osk_rematch and beat yew_rematch and beat tamsin_rematch and beat ansel_rematch
        place: deepdelve
        text: Dagna would like a rematch, in Deepdelve.
      ferro:
        when: beat bryony_rematch and beat osk_rematch and beat yew_rematch and beat tamsin_rematch and beat ansel_rematch and beat dagna_rematch
        place: kiln_slopes
        text: Ferro would like a rematch, on Kiln Slopes.
      ilka:
        when: beat bryony_rematch and beat osk_rematch and beat yew_rematch and beat tamsin_rematch and beat ansel_rematch and beat dagna_rematch and beat ferro_rematch
        place: rimeside
        text: Ilka would like a rematch, in Rimeside.
    done: >-
      beat bryony_rematch and beat osk_rematch and beat yew_rematch and beat tamsin_rematch
      and beat ansel_rematch and beat dagna_rematch and beat ferro_rematch and beat ilka_rematch
