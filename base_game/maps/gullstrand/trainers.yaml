trainers:
  gull_marram:
    name: Tripper Marram
    look: clerk
    ai: easy
    prize: 340
    team:
      pailpet: {creature: pailpet, level: 17}
      puffleret: {creature: puffleret, level: 17}
    beaten: "I did send a postcard. It said “Back soon”. It's all a matter of scale."
  gull_crumb:
    name: Picnicker Crumb
    look: picnicker
    ai: medium
    prize: 360
    team:
      foldgull: {creature: foldgull, level: 18}
    beaten: "They take hats, too. There's a nest on the island with a better wardrobe than mine."
  gull_winkle:
    name: Comber Winkle
    look: hiker
    ai: hard
    prize: 360
    team:
      geodab: {creature: geodab, level: 15}
      mitprawn: {creature: mitprawn, level: 16}
    beaten: It's storms that bring the good things in. I'm ashamed how much I miss them.
  gull_deckchairs:
    name: Stayer Chalk
    look: stayer
    ai: medium
    prize: 340
    double: true
    team:
      knobfawn: {creature: knobfawn, level: 17}
      jellamp: {creature: jellamp, level: 17}
      sudsel: {creature: sudsel, level: 17}
    beaten: "Some of them could very nearly do it, you know. I do wonder if it went in."
  gull_lido:
    name: Bather Lido
    look: swimmer
    ai: medium
    prize: 420
    team:
      sudsel: {creature: sudsel, level: 20}
      jellamp: {creature: jellamp, level: 21}
    beaten: Look at my fingers. You could grate cheese on them.
  gull_sprat:
    name: Walker Sprat
    look: ranger
    ai: lookahead
    prize: 440
    team:
      taperial: {creature: taperial, level: 18}
      pailpet: {creature: pailpet, level: 19}
      cannerel: {creature: cannerel, level: 20}
    beaten: "I asked him last year, and lost, and I've been too embarrassed to raft back. Well done."
