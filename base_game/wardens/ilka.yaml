# She spends the last of her cold a piece at a time, and will not ring until it is gone.
values:
  cold_left: {of: side, name: Cold Left, most: 6, show: bar, hide_at_start: true, announce: false}

fields:
  ice_store:
    name: Ice Store
    group: aura
    animation: crystals
    effect: >-
      Damage taken is halved.
      When hit, lowers the holder's Cold Left by 1 and the attacker loses 1/8 of its max HP.
      At the end of each turn, if the weather is summer or the weather is sun, lowers the holder's Cold Left by 2.
    start_line: Her side of the room is packed in ice and straw.
    hurt_line: "{creature} skins itself on the ice."
    end_line: The straw is only wet straw.

formats:
  last_of_the_cold:
    name: The last of the cold
    description: Her ice halves six hits, and bites whoever strikes it. Summer melts it for nothing.
    second_side: {fields: [ice_store]}

trainers:
  ilka:
    name: Warden Ilka
    look: ilka
    ai: boss
    prize: 2700
    rank: leader
    music: ilka_battle
    format: last_of_the_cold
    commander: ilka_orders
    items: {big_tonic: 1}
    tactics:
      waste_nothing: {when: the foe's HP is below 1/8, move: icicle_fringe}
    in_order: true
    team:
      scarfermine: {creature: scarfermine, level: 48, item: sour_cherry, moves: [icicle_fringe, bluster]}
      cathedrab: {creature: cathedrab, level: 48, item: plum, moves: [second_thoughts, cobble, gargoyle_spit]}
      thermoguin: {creature: thermoguin, level: 48, item: plum, moves: [sleet, gutter_gush, vacuum]}
      eiderbear: {creature: eiderbear, level: 51, item: lucky_button, moves: [roof_slide, fisticuffs, tuck_in]}
    cues:
      opening: {when: at the start of the battle, script: ilka_opens}
      half: {when: "at the end of each turn, if the holder's Cold Left is at most 3 and the holder's Cold Left is above 0", script: ilka_counts}
      turn: {when: "when its values change, if the holder's Cold Left is 0", script: ilka_relents}
      last: {when: "on entry, if the holder is the last of its party", script: ilka_relents}
