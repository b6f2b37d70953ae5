# Each is seen once: the summit as the leaves come, and then the party.
maps:
  yearbell_dusk:
    name: Yearbell Summit
    style: roads
    music: lament
    weather: leaves
    legend:
      "c": clouds
      "o": open_sky
      ".": summit_scree
      "g": summit_lawn
      "=": summit_path
      "F": summit_cliff_face
      "S": summit_cliff_stairs
      "A": cairn
      "I": summit_stone
    grid: |
      cccccccccccccccccccccccccccccccccccccccccccc
      cccccccccccccccccccccccccccccccccccccccccccc
      cccccccccccccccccccccccccccccccccccccccccccc
      cccccccccccccccccccc.......ccccccccccooccccc
      ccccooooccccccccc............cccccccoooooocc
      cccoooooccccccc.I...........I.cccccooooooocc
      cooooooocccccc......=====.gg..cccccooooooocc
      ccooooooocccc.....gg=====.ggg..cccccoocccccc
      ccccooooccccc..Iggggg====ggggg.ccccccccccccc
      ccccccccccccc..gggggg====ggggI.ccccccccccccc
      cccccccccccccc.gggggg====......ccccccccccccc
      cccccccccccccc.....g..=....I..cccccccccccccc
      ccccccccccccccFFF.....=.A...FFFccccccccccccc
      ccccccccccccccFFFFFFFFSFFFFFFFFcccccccoooccc
      cccccccccccccc...FFFFFSFFFFF...ccccccooooocc
      cccccccccccccccccccccccccccccccccccccccccccc
      cccccccccccccccccccccccccccccccccccccccccccc
      cccccccccccccccccccccccccccccccccccccccccccc
      cccccccccccccccccccccccccccccccccccccccccccc
    props:
      year_bell: {at: [20, 6], terrain: year_bell}
      ribbon_pole: {at: [18, 6], terrain: ribbon_pole}
      ribbon_pole_2: {at: [26, 6], terrain: ribbon_pole}
      bell_post: {at: [20, 12], terrain: bell_post}
    spots:
      rope: [23, 8]
      beside_hester: [21, 9]
    warps:
      down: {at: [22, 14], to: party_orchard, spot: gate}
    npcs:
      hester:
        at: [20, 9]
        look: hester
        name: Hester
        facing: left
        dialogue: "It's very odd. It is just as bad as I thought it would be, and here I am."
      mr_tuesday: {at: [18, 9], prop: tuesday_awake, when: not summit_tuesday_asleep}
      tuesdays_bed:
        at: [18, 9]
        prop: tuesday_asleep
        when: summit_tuesday_asleep
        dialogue: "The leaves have covered him very neatly. He looks like somebody who has got to bed at last."
      egg: {at: [19, 9], prop: tuesdays_egg, when: summit_egg_found, dialogue: "Tick, tick, tick, tick, tick."}
      marrow_climbing: {at: [22, 14], look: elder, facing: up, when: summit_marrow_came and not summit_egg_found}
      marrow:
        at: [21, 9]
        look: elder
        name: Marrow
        facing: left
        when: summit_egg_found
        dialogue: "You go on. We'll be down by and by. It's the one direction I'm still good at."

  party_orchard:
    name: The Orchard in October
    style: wild
    music: home
    weather: leaves
    legend:
      "T": october_tree
      ".": grass
      "l": october_leaves
      "=": path
    grid: |
      TTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
      TTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
      TTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
      TTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
      TTTTTTTTTTT.....l...TTTTTTTTTT
      TTTTTTTT....l...l.....TTTTTTTT
      TTTTTTT.......l..ll..llTTTTTTT
      TTTTTT..T..........l..T.TTTTTT
      TTTTTT..ll...=====...l..l.TTTT
      TTTTTl.ll...=======.lll..l.TTT
      TTTTT...l...=======.......lTTT
      TTTTT.ll.ll.=======.ll.....TTT
      TTTTT....ll..=====.....l...TTT
      TTTTTl.T...l...=lll....Tl.TTTT
      TTTTTT.l...l...=....l...TTTTTT
      TTTTTTTll......=.l.l...TTTTTTT
      TTTTTTTTTTTTTT.=.l.TTTTTTTTTTT
      TTTTTTTTTTTTTTT=TTTTTTTTTTTTTT
      TTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
      TTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
    props:
      bunting_pole: {at: [11, 5], terrain: bunting_pole}
      bunting_pole_2: {at: [19, 5], terrain: bunting_pole}
      bunting: {at: [12, 5], terrain: bunting}
      bunting_2: {at: [13, 5], terrain: bunting}
      bunting_3: {at: [14, 5], terrain: bunting}
      bunting_4: {at: [15, 5], terrain: bunting}
      bunting_5: {at: [16, 5], terrain: bunting}
      bunting_6: {at: [17, 5], terrain: bunting}
      bunting_7: {at: [18, 5], terrain: bunting}
      bench: {at: [9, 8], terrain: bench}
      table: {at: [19, 8], terrain: table}
      barrel: {at: [21, 8], terrain: barrel}
      hay_bale: {at: [10, 14], terrain: hay_bale}
      pumpkins: {at: [21, 14], terrain: pumpkins}
      pumpkins_2: {at: [7, 8], terrain: pumpkins}
      scarecrow: {at: [24, 10], terrain: scarecrow}
      cart: {at: [6, 10], terrain: cart}
    spots:
      gate: [15, 16]
      before_quill: [15, 13]
      before_cake: [15, 8]
    triggers:
      opening: {when: not party_begun, script: party_opens}
    npcs:
      cake: {at: [15, 7], prop: birthday_cake, when: not party_candles_lit, script: party_cake}
      lit_cake: {at: [15, 7], prop: birthday_cake_lit, when: party_candles_lit}
      pim: {at: [16, 7], look: rival, script: party_cake}
      quill:
        at: [14, 13]
        look: almanac
        name: Quill
        facing: right
        dialogue: "I said it would rain today, and it hasn't. Wrong! I'd forgotten how alive it makes one feel."
      hester: {at: [10, 9], look: hester, script: party_hester}
      marrow:
        at: [9, 9]
        look: elder
        name: Marrow
        dialogue: ["Forty times I rang that bell, and I never had to do more than get there. You had to bring everyone with you.", "I'm so proud that I've had to sit down. That, and the steps."]
      nell: {at: [20, 11], look: girl, facing: right, script: party_nell}
      corin: {at: [21, 11], look: stayer_captain, facing: left, script: party_corin}
      ferro: {at: [11, 12], look: ferro, facing: right, script: party_ferro}
      dagna: {at: [18, 14], look: dagna, facing: up, script: party_dagna}
      larkin: {at: [13, 7], look: mother, facing: down, script: party_larkin}
      osk: {at: [22, 9], look: osk, name: Osk, facing: left, dialogue: "I've counted the guests. Everybody's in."}
      yew:
        at: [8, 11]
        look: yew
        name: Yew
        facing: right
        dialogue: "It's very quiet at the chapel now. I had not expected to miss being interrupted by the dead."
      tamsin:
        at: [12, 9]
        look: tamsin
        name: Tamsin
        facing: left
        dialogue: "She looked at my dynamo and said “Hm”. I'm having it framed."
      ansel:
        at: [19, 9]
        look: ansel
        name: Ansel
        facing: down
        dialogue: "Every book in Brassbridge was due back in autumn. I have declared an amnesty. It was that or buy a bigger library."
      bryony:
        at: [12, 14]
        look: bryony
        name: Bryony
        facing: up
        dialogue: "I slept for fourteen hours, and nothing buzzed. Is this what other people's heads are like?"
      ilka:
        at: [20, 13]
        look: ilka
        name: Ilka
        facing: left
        dialogue: "There's a nip in the air. I didn't put it there. It just came, by itself, for nothing."
