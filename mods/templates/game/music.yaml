# Five fields make a track. Try seeds until you like the tune: the same seed always gives the same one.
tracks:
  fanfare: {tempo: 132, lead: square, bass: triangle, scale: major_pentatonic, seed: 5}

  # Phrases give a tune themes that come back. A chord is a degree of the key, one for each bar.
  village:
    tempo: 100
    lead: triangle
    bass: sine
    scale: major
    seed: 21
    echo: 0.5
    phrases:
      morning: {chords: [1, 4, 1, 5, 6, 4, 5, 1], pace: calm, backing: arpeggio}
      noon: {chords: [4, 5, 3, 6, 2, 5, 4, 5], lift: 2, harmony: true}
    form: [morning, morning, noon, morning]

  battle:
    tempo: 152
    key: A3
    lead: square
    bass: triangle
    scale: natural_minor
    seed: 8
    drums: {kick: x... ..x., snare: .... x..., hat: x.o.}
    phrases:
      charge: {chords: [1, 1, 6, 7, 1, 1, 4, 5], pace: busy, backing: offbeat}
      rally: {chords: [6, 7, 1, 3, 6, 7, 5, 5], lift: 2, harmony: true}
