trainers:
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
