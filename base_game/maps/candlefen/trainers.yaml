trainers:
  fen_thatch:
    name: Reed Cutter Thatch
    look: farmer
    ai: easy
    prize: 440
    team:
      wellyeft: {creature: wellyeft, level: 22}
      besomkit: {creature: besomkit, level: 22}
    beaten: "If you find the shed, my brother's in it."
  fen_nettie:
    name: Pond Dipper Nettie
    look: girl
    ai: medium
    prize: 460
    team:
      blottle: {creature: blottle, level: 22}
      cannerel: {creature: cannerel, level: 22}
    beaten: It's gone back under its weed. It does that when it's thinking.
  fen_orrin:
    name: Mourner Orrin
    look: mourner
    ai: medium
    prize: 480
    team:
      snuffmouse: {creature: snuffmouse, level: 22}
      wispret: {creature: wispret, level: 21}
    beaten: He was watching. He'll have notes.
  fen_gammon:
    name: Eel Man Gammon
    look: fisher
    ai: hard
    prize: 480
    team:
      wellyeft: {creature: wellyeft, level: 24}
      sudsel: {creature: sudsel, level: 24}
      phialder: {creature: phialder, level: 24}
    beaten: Slipped right through my fingers. I'm used to it.
  fen_dab_and_daub:
    name: Twins Dab and Daub
    plural: true
    look: kid
    other_looks: [kid]
    ai: medium
    double: true
    prize: 480
    team:
      wispret: {creature: wispret, level: 23}
      tuffoad: {creature: tuffoad, level: 24}
    beaten: Neither. We just don't get out in the sun much.
  fen_sepia:
    name: Painter Sepia
    look: painter
    ai: lookahead
    prize: 500
    team:
      blottle: {creature: blottle, level: 23}
      linnen: {creature: linnen, level: 23}
    beaten: "I shall call it “Defeat, with Fog”."
  fen_verger:
    name: Verger Mould
    look: clerk
    ai: medium
    prize: 480
    team:
      wispret: {creature: wispret, level: 24}
      oddsock: {creature: oddsock, level: 24}
    beaten: "A man must fall in before he can be fished out. That's theology, but it's also a hint."
  fen_organist:
    name: Organist Diapason
    look: musician
    ai: hard
    prize: 500
    team:
      snuffmouse: {creature: snuffmouse, level: 23}
      taperial: {creature: taperial, level: 23}
    beaten: "Amen. Oh, that's better. I can feel my fingers."
