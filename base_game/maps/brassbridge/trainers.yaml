trainers:
  tamsin:
    name: Warden Tamsin
    look: tamsin
    rank: leader
    ai: boss
    music: warden_battle
    prize: 1700
    items: {big_tonic: 1}
    team:
      pluglet: {creature: pluglet, level: 34, item: lucky_button, moves: [lay_the_rails, live_wire, snout_spark, plug_in]}
      gallivane: {creature: gallivane, level: 35, item: plum, moves: [squall, tuning_fork, sheet_lightning, whichever_way]}
      shadeusa: {creature: shadeusa, level: 34, item: sour_cherry, moves: [wrong_cord, warm_glow, fringe_tickle, pins_and_needles]}
      amperboar: {creature: amperboar, level: 37, item: copper_coil, moves: [third_rail, scrumping, lay_the_rails, snout_spark]}
    tactics:
      lay_track: {when: the terrain is not Tramlines and the user is at full HP, move: lay_the_rails}
  ansel:
    name: Warden Ansel
    look: ansel
    rank: leader
    ai: lookahead
    music: warden_battle
    prize: 1900
    items: {big_tonic: 1}
    team:
      foliworm: {creature: foliworm, level: 36, item: lucky_acorn, moves: [shush, second_thoughts, drone_on, footnote]}
      hatstag: {creature: hatstag, level: 36, item: plum, moves: [thinking_cap, doff, natter, second_thoughts]}
      specsie: {creature: specsie, level: 36, item: sour_cherry, moves: [peer, double_take, burning_glass, brainwave]}
      monoclemur: {creature: monoclemur, level: 39, item: spectacles, moves: [brainwave, burning_glass, peer, second_thoughts]}
    tactics:
      call_for_quiet: {when: the turn number is 1, move: shush}
      mend_the_spine: {when: the user's HP is below 1/3, item: big_tonic}
  brass_pim:
    name: Pim
    look: rival
    ai: hard
    music: rival
    prize: 600
    team:
      linnen: {creature: linnen, level: 27}
      quilthog: {creature: quilthog, level: 27}
      nutbuster: {creature: nutbuster, level: 29, item: plum}

  brass_trippers:
    name: Trippers Bea and Len
    plural: true
    look: picnicker
    other_looks: [father]
    ai: medium
    double: true
    prize: 520
    team:
      sudsel: {creature: sudsel, level: 26}
      pailpet: {creature: pailpet, level: 26}
    beaten: "Lovely. Do you sell a postcard of it?"
  brass_sweep:
    name: Sweep Cobb
    look: miner
    ai: easy
    prize: 520
    team:
      lintlop: {creature: lintlop, level: 26}
      cinderam: {creature: cinderam, level: 26}
    beaten: "Got a bit of a smudge there, though. Thanks."
  brass_bargee:
    name: Bargee Moll
    look: sailor
    ai: hard
    prize: 540
    team:
      cannerel: {creature: cannerel, level: 27}
      wellyeft: {creature: wellyeft, level: 27}
    beaten: Aground again.
  brass_deckchairs:
    name: Stayer Percival
    look: stayer
    ai: hard
    prize: 560
    team:
      dairox: {creature: dairox, level: 28}
      foldgull: {creature: foldgull, level: 27}
    beaten: It isn't the money. It's that I'd have to fold them.
  brass_busker:
    name: Busker Viola
    look: musician
    ai: medium
    prize: 560
    team:
      vanechick: {creature: vanechick, level: 27}
      linnen: {creature: linnen, level: 28}
    beaten: "I could do it in a minor key, I suppose."
  brass_bride:
    name: Stayer Lavinia
    look: stayer
    ai: lookahead
    prize: 580
    team:
      vixweep: {creature: vixweep, level: 29}
      skepress: {creature: skepress, level: 29}
    beaten: "I could just tell him, couldn't I? Instead of stopping the sun."
  brass_fitter:
    name: Fitter Ohmsby
    look: mechanic
    ai: medium
    prize: 560
    team:
      pluglet: {creature: pluglet, level: 27}
      jellamp: {creature: jellamp, level: 28}
    beaten: Eleven's an odd number. Only one of those loads is odd. I'm just talking to myself.
  brass_oiler:
    name: Oiler Fay
    look: mechanic
    ai: hard
    prize: 560
    team:
      vanechick: {creature: vanechick, level: 28}
      bobbineer: {creature: bobbineer, level: 28}
    beaten: "Go gently with her. No, don't. She hates that."
  brass_stokers:
    name: Sparks Amp and Volta
    plural: true
    look: brawler
    other_looks: [brawler]
    ai: hard
    double: true
    prize: 560
    team:
      pluglet: {creature: pluglet, level: 28}
      jellamp: {creature: jellamp, level: 27}
    beaten: Should have gone in series.
  brass_reader:
    name: Reader Passim
    look: scholar
    ai: medium
    prize: 580
    team:
      foliworm: {creature: foliworm, level: 29}
      lintlop: {creature: lintlop, level: 29}
    beaten: "The grey one goes back to the desk? Oh, for pity's sake."
  brass_indexer:
    name: Indexer Vide
    look: clerk
    ai: lookahead
    prize: 600
    team:
      specsie: {creature: specsie, level: 30}
      knobfawn: {creature: knobfawn, level: 29}
    beaten: "Erratum: for “yours”, read “mine”."
  brass_poet:
    name: Poet Larch
    look: painter
    ai: hard
    prize: 620
    team:
      quillamari: {creature: quillamari, level: 31}
    beaten: "Brown! Of course. And it rhymes with so much more."
