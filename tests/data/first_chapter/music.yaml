tracks:
  # A broad march that sets out on a journey.
  title:
    tempo: 112
    key: D4
    scale: major
    lead: square
    bass: triangle
    seed: 1
    echo: 0.7
    drums: {kick: x... .... x.o. ...., snare: .... x... .... x.oo, hat: x.o.}
    phrases:
      theme: {chords: [1, 5, 6, 4, 1, 5, 4, 1], seed: 11, backing: arpeggio}
      horizon: {chords: [4, 5, 3, 6, 4, 1, 2, 5], lift: 2, pace: calm, harmony: true}
      hush: {chords: [6, 4, 1, 5, 6, 4, 2, 5], lead: triangle, pace: calm, drums: false}
      anthem: {chords: [1, 5, 6, 4, 1, 5, 4, 1], seed: 11, harmony: true}
    form: [theme, horizon, theme, hush, anthem]

  # A slow, warm waltz.
  home:
    tempo: 96
    beats: 3
    key: F4
    scale: major
    lead: triangle
    bass: sine
    seed: 2
    echo: 0.6
    phrases:
      porch: {chords: [1, 6, 4, 5, 1, 6, 5, 1], pace: calm, lift: -2, backing: arpeggio}
      garden: {chords: [4, 1, 2, 6, 4, 1, 2, 5], pace: calm, lift: -1, harmony: true}
      evening: {chords: [6, 3, 4, 1, 6, 3, 4, 5], lead: sine, lift: -2, backing: arpeggio}
    form: [porch, porch, garden, porch, evening, garden, porch]

  # A quiet shuffle that stays behind the talking.
  indoors:
    tempo: 100
    key: Bb3
    scale: major_pentatonic
    lead: sine
    bass: triangle
    seed: 3
    swing: 0.3
    volume: 0.85
    drums: {hat: o... x.o.}
    phrases:
      kettle: {chords: [1, 6, 2, 5, 1, 6, 5, 1], lift: 1, backing: offbeat}
      shelves: {chords: [4, 4, 3, 6, 2, 2, 4, 5], lead: triangle, pace: calm, lift: 2}
      chatter: {chords: [2, 5, 1, 6, 2, 5, 4, 5], harmony: true, backing: offbeat}
    form: [kettle, shelves, kettle, chatter, shelves]

  # A bright walking tune.
  meadow:
    tempo: 128
    key: G3
    scale: major_pentatonic
    lead: square
    bass: triangle
    seed: 4
    swing: 0.12
    echo: 0.4
    drums: {kick: x... ...., snare: .... o..., hat: ..x.}
    phrases:
      path: {chords: [1, 1, 4, 5, 1, 1, 5, 1], lift: 3, backing: offbeat}
      breeze: {chords: [4, 5, 1, 6, 4, 5, 2, 5], lift: 4, lead: triangle, harmony: true, backing: arpeggio}
      clouds: {chords: [6, 4, 1, 5, 6, 4, 2, 5], lift: 3, lead: sine, pace: calm, drums: false}
      skipping: {chords: [1, 4, 2, 5, 1, 4, 5, 1], lift: 2, pace: busy, backing: offbeat}
    form: [path, path, breeze, skipping, clouds, breeze]

  # A quick scuffle.
  battle:
    tempo: 164
    key: A3
    scale: minor_pentatonic
    lead: square
    bass: sawtooth
    seed: 5
    drums: {kick: x... ..x. x... ...., snare: .... x..., hat: x.o.}
    phrases:
      pounce: {chords: [1, 1, 6, 7, 1, 1, 7, 1], pace: busy, lift: 1, backing: offbeat}
      circle: {chords: [4, 4, 1, 1, 6, 6, 7, 5], lift: 3, harmony: true, backing: arpeggio}
      opening: {chords: [6, 7, 3, 1, 6, 7, 4, 5], pace: calm, lift: 4, lead: sawtooth}
      scramble: {chords: [1, 3, 4, 6, 1, 3, 7, 1], pace: busy, lead: sawtooth, backing: arpeggio}
    form: [pounce, pounce, circle, scramble, pounce, opening, circle]

  # A driving duel, with a proud turn to the major.
  trainer_battle:
    tempo: 180
    key: E4
    scale: natural_minor
    lead: sawtooth
    bass: square
    seed: 6
    echo: 0.3
    drums: {kick: x... x... x... x.o., snare: .... x... .... x..o, hat: ooxo}
    phrases:
      challenge: {chords: [1, 7, 6, 7, 1, 7, 5, 1], pace: busy, lift: -2, backing: arpeggio}
      pressure: {chords: [4, 1, 4, 5, 4, 1, 6, 5], lead: square, lift: -1, backing: offbeat}
      pride: {chords: [3, 7, 1, 6, 3, 7, 6, 7], pace: calm, harmony: true, backing: arpeggio}
      standoff: {chords: [1, 6, 4, 5], lead: triangle, pace: calm, lift: -3, drums: false}
    form: [challenge, challenge, pressure, pride, challenge, standoff, pressure, pride]

  # A fanfare, then a happy strut.
  victory:
    tempo: 144
    key: C4
    scale: major
    lead: square
    bass: triangle
    seed: 7
    harmony: true
    echo: 0.4
    drums: {kick: x... ...., snare: .... x.oo .... x..., hat: x.o.}
    phrases:
      fanfare: {chords: [1, 4, 5, 1], seed: 2, pace: busy, lift: -1, lead: sawtooth}
      strut: {chords: [1, 4, 1, 5, 1, 4, 5, 1], backing: offbeat}
      glow: {chords: [4, 5, 3, 6, 4, 2, 4, 5], lead: triangle, harmony: false, lift: 1, backing: arpeggio}
    form: [fanfare, strut, glow, strut, glow]
