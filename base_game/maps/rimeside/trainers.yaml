trainers:
  rime_skier:
    name: Skier Britt
    look: skier
    ai: medium
    prize: 800
    team:
      mufflet: {creature: mufflet, level: 43}
      dandelhare: {creature: dandelhare, level: 43}
    beaten: "I shall be unbearable on actual snow."

  rime_angler:
    name: Angler Knut
    look: fisher
    ai: easy
    prize: 820
    team:
      flaskin: {creature: flaskin, level: 43}
      trawlodon: {creature: trawlodon, level: 44}
    beaten: "Forty years I've sat here to get away from my brother. He's taken up swimming."

  rime_skater:
    name: Skater Liv
    look: girl
    ai: hard
    prize: 820
    double: true
    team:
      scarfermine: {creature: scarfermine, level: 44}
      shadeusa: {creature: shadeusa, level: 43}
    beaten: "Five point one. You lost marks for not smiling."

  rime_caroller:
    name: Caroller Noll
    look: musician
    ai: medium
    prize: 820
    team:
      thermoguin: {creature: thermoguin, level: 44}
      stockturne: {creature: stockturne, level: 44}
    beaten: "We usually get a mince pie for stopping."

  rime_sawyer:
    name: Sawyer Ulf
    look: brawler
    ai: hard
    prize: 840
    team:
      eiderbear: {creature: eiderbear, level: 45}
      nutbuster: {creature: nutbuster, level: 44}
    beaten: "Now look. I have perspired. She will have heard."

  rime_sculptor:
    name: Sculptor Inga
    look: painter
    ai: lookahead
    prize: 840
    team:
      thermoguin: {creature: thermoguin, level: 45}
      cathedrab: {creature: cathedrab, level: 45}
    beaten: "All my work is about loss. It did not start out that way."

  rime_confectioner:
    name: Confectioner Bo
    look: cook
    ai: medium
    prize: 840
    double: true
    team:
      flaskin: {creature: flaskin, level: 45}
      dairox: {creature: dairox, level: 45}
    beaten: "Have you tried warm ice cream? It is custard. I sell custard."
