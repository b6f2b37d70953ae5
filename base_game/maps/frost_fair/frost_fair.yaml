# After the credits. Pim is the load in both puzzles, and the only thing on the ice that the player can place to stop against.
maps:
  frost_fair:
    <<: &winter
      style: wild
      music: frost_fair
      backdrop: frost_fair
      darkness: 45%
      shade: "282060"
      values: {kept_out: true}
      states:
        real_winter: {when: year_turned and season is usual, palette: null, weather: fair_flakes}
    name: The Frost Fair
    legend: &legend
      "T": snow_pine
      "D": snowdrift
      ".": snow
      ",": frosted_grass
      "=": fair_ice
      "i": black_ice
      "*": mere_snow
      "o": fair_bale
      "r": mere_rock
      "h": holly
      "L": fair_lantern
    grid: |
      TTTTTTTTTTTTTT==TTTTTTTTTTTTTTTTTTTTTT
      TTTTTTTTTTTTT.==.TTTTTTTTTTTTTTTTTTTTT
      TTTTTTTTTT...L==L...TTTTTTT.....TTTTTT
      TTTTT........====.....h...........TTTT
      TTT,,,..==============...L.......L.TTT
      TT,,,,,================DDDDDDiDDDDDTTT
      TT,,,,=================DiiiiiioiiDDTTT
      TT,,,=================LDiiiiiiiiiDTTTT
      TTT,,==================Doiiii*iiiDTTTT
      TT,,,==================DoiiioiiiiDTTTT
      TT,,,,=================DoiiiiiiiiD.TTT
      TT,,,,,====L=======L===DDD=DDDDDDD..TT
      TTT,,,,====================DDL....hLDD
      TTT,,,,,==================.=======..DD
      TTTT,,,,,=============================
      TTTTT,,,,,,=======================DDDD
      TTTTTT,,,,,,,,....=======.....h...LDDD
      TTTTTTTT,,,,,...T.....TTTTT.....TTTTTT
      TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
      TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
    props:
      pie_stall: {at: [28, 4], terrain: pie_stall}
      tent: {at: [9, 4], terrain: fair_tent}
      tent_2: {at: [18, 4], terrain: fair_tent}
      tent_3: {at: [19, 14], terrain: fair_tent}
      press: {at: [10, 8], terrain: workbench}
      cart: {at: [20, 9], terrain: sledge}
      boat: {at: [8, 12], terrain: rowing_boat}
      brazier: {at: [16, 8], terrain: fair_brazier}
      brazier_2: {at: [26, 13], terrain: fair_brazier}
      bench: {at: [15, 13], terrain: bench}
      snowman: {at: [31, 12], terrain: snowman}
      bunting: {at: [12, 11], terrain: bunting}
      bunting_2: {at: [13, 11], terrain: bunting}
      bunting_3: {at: [14, 11], terrain: bunting}
      bunting_4: {at: [15, 11], terrain: bunting}
      bunting_5: {at: [16, 11], terrain: bunting}
      bunting_6: {at: [17, 11], terrain: bunting}
      bunting_7: {at: [18, 11], terrain: bunting}
    spots:
      leat: [14, 1]
      bank: [26, 11]
      from_mere: [35, 14]
    warps:
      leat: {at: [14, 0], to: home_town, spot: leat_bank}
      leat_2: {at: [15, 0], to: home_town, spot: leat_bank}
      mere: {at: [37, 14], to: long_mere, spot: from_fair}
    gates:
      mere: {at: [36, 14], terrain: fair_bale, until: fair_pie, dialogue: "“The Long Mere. Bearing. Nobody to cross alone, or without something hot.”"}
    triggers:
      arrival: {when: not fair_seen, script: fair_arrival}
    entities:
      pim: {prefab: pim_on_tray, at: [26, 8], when: not fair_pie}
      target: {prefab: fair_target, at: [29, 5], talk: The pie stall. Pim's mum has padded it., sensor: {of: pushable, script: fair_pie_fetched}}
    encounters: &wild
      scarfermine: {levels: [58, 62], weight: 24}
      thermoguin: {levels: [59, 63], weight: 22}
      eiderbear: {levels: [62, 66], weight: 12}
      latherott: {levels: [58, 62], weight: 16}
      cardigantula: {levels: [60, 63], weight: 12}
      lanteron: {levels: [61, 64], weight: 14, when: night}
      samovarch: {levels: [63, 66], weight: 4}
      dandelhare: {levels: [60, 64], weight: 24, when: season is spring}
      kilnhorn: {levels: [63, 66], weight: 6, when: season is summer}
      strigarden: {levels: [63, 66], weight: 6, when: season is autumn}
    pickups:
      in_the_reeds: {at: [3, 8], item: star_sphere, count: 3}
      behind_the_snowman: {at: [34, 10], item: elder_cordial, count: 3}
    npcs:
      marrow: {at: [24, 12], look: elder, facing: down, when: not fair_pie, script: fair_marrow}
      mum: {at: [31, 4], look: mother, name: Pim's mum, when: not fair_pie, dialogue: "I'm not handing it over the side. If Pim wants it, Pim can arrive."}
      chestnuts: {at: [17, 8], look: granny, name: Mrs Husk, dialogue: "Three years I've had these chestnuts in, and people asking for ices. Hold out your hands. And theirs.", then: fair_chestnuts}
      printer: {at: [12, 8], look: clerk, script: fair_printer}
      figgis:
        at: [13, 14]
        facing: up
        sight: 2
        trainer: fair_figgis
        dialogue: I learnt from a book, on the landing, in socks. It's quite a lot faster than the landing.
      rennie:
        at: [21, 6]
        facing: left
        sight: 2
        trainer: fair_rennie
        dialogue: Three years with a curling stone and no ice. I have the cleanest yard in the country. Sweep!

  long_mere:
    <<: *winter
    name: The Long Mere
    music: long_mere
    legend: *legend
    grid: |
      TTTTTTTTTTTTTTTTTTTTTTTTTTTT
      TTTTTTTTTTTTTTTTTTTTTTTTTTTT
      TTTTTTTTTTT.........TTTTTTTT
      TTTTTT,,,............TTTTTTT
      TTTT,,,,,,............hTTTTT
      TTTT,,,,,...............TTTT
      TTTTT,,,..L.............TTTT
      TTTTTT..........L....h.TTTTT
      TTTTDDDDDDDDDiDDDDDDDDDDTTTT
      TTTTTDDDDiiiriii*iDDDDDTTTTT
      TTTT.DDDiiiiiiii*iiDDD..TTTT
      TTT.LDDiiiiiriiiiiiiDD..LTTT
      TTT..DDi*iiiiiiiiiriDD...TTT
      TTTh.DDriiiiiiiiiiiiDD..TTTT
      TTTT.DDiiiiiiri*iiiiDD.h.TTT
      TTTT.DDDiiiriii*iriDDD..TTTT
      TTTTDDDDDDDDD=DDDDDDDDDDTTTT
      TTTTTT..L..===h...L...DDTTTT
      =============D......h.DDTTTT
      DDDDD========........DDDTTTT
      DDDDDDDDDDDDDDDDDDDDDTTTTTTT
      TTTTTTTTTTTTTTTTTTTTTTTTTTTT
    props:
      hut: {at: [15, 3], terrain: snow_cabin}
      well: {at: [13, 7], terrain: well}
      woodpile: {at: [20, 5], terrain: snow_woodpile}
      brazier: {at: [10, 17], terrain: fair_brazier}
    stamps:
      # Marrow's path of ashes.
      ashes:
        at: [22, 8]
        when: mere_crossed
        legend: {"=": snow_path}
        grid: |
          =
          =
          =
          =
          =
          =
          =
          =
          =
          =
    spots:
      from_fair: [1, 18]
      bank: [13, 16]
      by_the_well: [14, 7]
      hut_step: [17, 6]
    warps:
      fair: {at: [0, 18], to: frost_fair, spot: from_mere}
      hut: {at: [17, 5], to: mere_hut, spot: door}
    entities:
      pim: {prefab: pim_on_tray, at: [12, 13], when: not mere_crossed}
      target: {prefab: fair_target, at: [13, 8], talk: "The one gap in the drift. It leads straight to the well.", sensor: {of: pushable, script: mere_well_hit}}
    encounters:
      eiderbear: {levels: [63, 66], weight: 10, when: mere_crossed}
      scarfermine: {levels: [62, 65], weight: 10, when: mere_crossed}
      samovarch: {levels: [64, 66], weight: 5, when: mere_crossed}
    pickups:
      far_reeds: {at: [6, 4], item: whiteout_manual}
    npcs:
      marrow: {at: [11, 17], look: elder, facing: up, when: not mere_crossed, script: mere_marrow}

  mere_hut:
    name: The Eel-Catcher's Hut
    style: indoor
    music: humming
    darkness: 35%
    shade: "402018"
    legend: {"_": void, "#": wall_logs, ".": floor_dark, "R": rug_red, "d": doormat}
    grid: |
      _________
      _#######_
      _#######_
      _......._
      _..RRR.._
      _..RRR.._
      _......._
      ____d____
      _________
    props:
      bench: {at: [1, 3], terrain: workbench}
      fire: {at: [4, 3], terrain: fireplace}
      basket: {at: [6, 3], terrain: pet_basket}
      clock: {at: [7, 3], terrain: longcase_clock}
      window: {at: [2, 2], terrain: wall_window}
      table: {at: [7, 6], terrain: round_table}
    spots:
      door: [4, 6]
    warps:
      door: {at: [4, 7], to: long_mere, spot: hut_step}
    triggers:
      supper: {when: not mere_supper, script: mere_supper}
    npcs:
      hester: {at: [2, 4], look: hester, facing: up, script: mere_hester}
      marrow: {at: [3, 4], look: elder, facing: left, when: not mere_supper}
      pim: {at: [3, 5], look: rival, facing: left, when: not mere_supper}
      mum: {at: [2, 5], look: mother, facing: up, when: not mere_supper}
      gudgeon: {at: [4, 4], look: fisher, facing: left, when: not mere_supper}
      basket: {at: [6, 3], dialogue: "A big basket, by the fire. She has started keeping the kindling in one end of it."}

trainers:
  fair_figgis:
    name: Skater Figgis
    look: skier
    ai: hard
    prize: 1900
    team:
      scarfermine: {creature: scarfermine, level: 61}
      origannet: {creature: origannet, level: 61}
      gallivane: {creature: gallivane, level: 62}
    beaten: "Stopping is chapter nine. Somebody has had it out of the library since the summer began."
  fair_rennie:
    name: Curler Rennie
    look: farmer
    ai: hard
    prize: 2100
    team:
      vixweep: {creature: vixweep, level: 62}
      cathedrab: {creature: cathedrab, level: 63}
      eiderbear: {creature: eiderbear, level: 65}
    cues:
      sweep: {when: "on entry, if the holder is the last of its party", script: fair_sweep}
    beaten: "Here's the whole art of it. A stone needn't be going anywhere. It can be there for you to bump into."

quests:
  frost_fair:
    name: Bearing ice
    entries:
      frost: {when: year_turned, place: home_town, text: "There has been a real frost. Ring winter at Thistledown's pond, and follow the leat south."}
      pie: {when: fair_seen, place: frost_fair, text: "Push Pim across the rink, on Marrow's tea tray, as far as the pie stall."}
      mere: {when: fair_pie, place: long_mere, text: "Get Pim and the pie over the Long Mere, east of the fair. Aim for the well."}
      hut: {when: mere_crossed, place: long_mere, text: Take the pie in to Hester.}
    done: mere_supper

patch:
  battle_entries:
    ring_winter: {trainers: {add: [fair_rennie]}}
