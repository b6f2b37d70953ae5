trainers:
  marl_dot:
    name: Stayer Cornet
    look: stayer
    ai: medium
    prize: 340
    team:
      foldgull: {creature: foldgull, level: 17, moves: [paper_cut, pinch_a_chip]}
      pinhog: {creature: pinhog, level: 17}
    beaten: "I sell ices. Do you know what an ice-seller is in November? A woman with a cold box."
  marl_skate:
    name: Angler Skate
    look: fisher
    ai: lookahead
    prize: 340
    team:
      tinnow: {creature: tinnow, level: 17}
      mitprawn: {creature: mitprawn, level: 17}
    beaten: "Yes, that was the plan. It's a long one. You'll see."
  marl_bunt:
    name: Porter Gimbal
    look: brawler
    ai: medium
    prize: 340
    double: true
    team:
      churnling: {creature: churnling, level: 17}
      jellamp: {creature: jellamp, level: 17}
    beaten: The nights are so short that he hardly burns any. I mostly carry it back again.
  marl_bow:
    name: Oarsman Wick
    look: sailor
    ai: medium
    prize: 360
    team:
      tinnow: {creature: tinnow, level: 17}
      sudsel: {creature: sudsel, level: 18}
    beaten: I've still got the coat. I never know whether Osk would like to see it worn or not.
  marl_stroke:
    name: Oarswoman Bree
    look: swimmer
    ai: hard
    prize: 360
    double: true
    team:
      sudsel: {creature: sudsel, level: 18}
      foldgull: {creature: foldgull, level: 17, moves: [paper_cut, pinch_a_chip]}
    beaten: This winch swings her from high water right down to low. You can't get half tide from here.
  marl_cox:
    name: Coxswain Tarn
    look: fisher
    ai: hard
    prize: 380
    team:
      mitprawn: {creature: mitprawn, level: 18}
      tinnow: {creature: tinnow, level: 19}
    beaten: "Go on, then. Somebody ought to ask him, and none of us can."
  marl_corin:
    name: Captain Corin
    look: stayer_captain
    ai: hard
    prize: 500
    music: stayers
    team:
      foldgull: {creature: foldgull, level: 17, moves: [paper_cut, pinch_a_chip]}
      churnling: {creature: churnling, level: 17}
      strawk: {creature: strawk, level: 18, moves: [twig_snap, goosebumps, stand_very_still]}
    cues:
      fuss: {when: when its HP falls below 1/2, watch: foes, script: corin_fusses}
