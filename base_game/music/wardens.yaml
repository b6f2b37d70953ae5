# Each quotes the bell's motif, 5 1' 7 5 6 3 2 1, and stops short of its last note. Only `relenting` finishes it.
tracks:
  # The turn in every warden's fight.
  relenting:
    tempo: 148
    key: D4
    lead: horn
    bass: triangle
    accompaniment: strings
    bass_line: galloping
    echo: 0.3
    drums: {kick: x... ..x. x... ...., snare: .... x..., jingle: ..o.}
    volume: 0.9
    phrases:
      breath: {chords: [4, 5], lead: bell, drums: false, bass_line: held, tune: "6--- 1'--- | 2'--- --.."}
      pull:
        chords: [1, 6, 4, 5, 1, 6, 5, 1]
        backing: ripple
        tune: |
          5-1'- 7-5- | 6-3- 2-1- | 4--5 6-1'- | 2'--- --67
          1'-3'- 2'-1'- | 6-1'- 6-3- | 5--4 3-2- | 1--- --..
      lighter:
        chords: [4, 5, 3, 6, 2, 3, 4, 5]
        lead: flute
        backing: arpeggio
        bass_line: skipping
        tune: |
          6-1'- 4'--3' | 2'-7- 5--- | 5-7- 3'--2' | 1'-6- 3---
          4-6- 2'--1' | 7-5- 3-5- | 6--7 1'-6- | 2'--- 7-..
      peal: {varies: pull, harmony: true, backing: stabs}
      hush: {varies: lighter, lead: music_box, drums: false}
    intro: [breath]
    form: [pull, lighter, peal, hush, peal]

  # A hauling song, which rises and falls by twos like his tide.
  osk_battle:
    tempo: 168
    beats: 3
    key: D4
    scale: dorian
    lead: accordion
    bass: triangle
    accompaniment: lute
    bass_line: rocking
    drums: {kick: x... .... ...., tom: .... ..x. ..o., snare: .... .... .... .... ..x. ....}
    volume: 0.9
    phrases:
      haul:
        chords: [1, 1, 7, 7, 1, 3, 4, 1]
        backing: waltz
        tune: |
          1-15-5 | 5-45-1' | 7-42-4 | 7,--2--
          1-15-5 | 7-53-5 | 6-54-2 | 1--1..
      list:
        chords: [1, 5, 4, 2, 3, 7, 4, 5]
        lead: horn
        backing: ripple
        tune: |
          5--1'-- | 7--5-- | 6--4-3 | 2----.
          3-57-1' | 2'--7-4 | 6-1'6-4 | 5----.
      all_hands: {varies: haul, harmony: true, bass_line: driving}
      far_off: {varies: list, lead: flute, drums: false, bass_line: held}
    form: [haul, all_hands, list, haul, far_off, all_hands, list, all_hands]

  # A waltz that keeps asking for one more turn of the room.
  yew_battle:
    tempo: 172
    beats: 3
    key: G4
    scale: harmonic_minor
    lead: organ
    bass: sine
    accompaniment: harp
    echo: 0.4
    drums: {kick: x... .... ...., hat: .... x... o...}
    volume: 0.8
    phrases:
      dance:
        chords: [1, 5, 6, 5, 4, 1, 2, 5]
        backing: waltz
        tune: |
          5---1'- | 7---5- | 6---3- | 2---..
          4-6-1'- | 5-3-1- | 2-4-65 | 5---..
      cups:
        chords: [4, 4, 1, 1, 6, 4, 5, 5]
        lead: music_box
        backing: arpeggio
        tune: |
          1'6461'6 | 4'-1'-6- | 531353 | 1'-5-3-
          6-1'-3'- | 2'1'6-4- | 5-7-2'- | 7-5-..
      partners: {varies: dance, lead: strings, harmony: true}
      alone: {varies: dance, lead: bell, drums: false}
    form: [dance, partners, cups, dance, cups, alone, cups, partners]

  # Two voices on one wire.
  tamsin_battle:
    tempo: 172
    key: E4
    scale: mixolydian
    lead: square
    bass: sawtooth
    accompaniment: pulse
    descant: marimba
    bass_line: driving
    drums: {kick: x... x..., snare: .... x..., hat: o.xo, anvil: .... .... .... .... .... .... .... ..x.}
    volume: 0.85
    phrases:
      dynamo:
        chords: [1, 1, 7, 4, 1, 6, 7, 5]
        backing: offbeat
        tune: |
          1.15 .135 | 1'.75 .... | 7,.7,4 .7,24 | 6.54 ....
          5.1'. 7.5. | 6.3. 2... | 2472' 7424 | 5.5. 5-..
      sparks:
        chords: [6, 4, 1, 5, 6, 4, 7, 7]
        lead: sawtooth
        backing: stabs
        tune: |
          6--3 61'3'- | 1'--6 4-6- | 5--3 51'3'- | 2'--7 5-..
          6--3 61'3'- | 4'-3'- 1'-6- | 7-2'- 4'-2'- | 7.7. 7-..
      in_series:
        varies: dynamo
        descant: .... .... | .... 5311 | .... .... | .... 6411 | .... .... | .... .316,
    form: [dynamo, in_series, sparks, dynamo, sparks, in_series]

  # On tiptoe, and never the same note twice running.
  ansel_battle:
    tempo: 138
    key: B4
    scale: natural_minor
    lead: lute
    bass: marimba
    accompaniment: harp
    bass_line: walking
    drums: {block: x... .... o... ...., hat: ..o.}
    volume: 0.9
    phrases:
      tiptoe:
        chords: [1, 6, 4, 5, 1, 6, 2, 5]
        backing: offbeat
        tune: |
          5.1'. 7.5. | 6.3. 2... | 4565 4321 | 2.^7,. 5,...
          1.3. 5351' | 6.1'. 6316, | 2.4. 6424 | 5.^7,. 2...
      see_also:
        chords: [4, 7, 3, 6, 2, 5, 1, 5]
        lead: reed
        backing: arpeggio
        tune: |
          4561' 6-4- | 2347 4-2- | 3457 5-3- | 1236 3-1-
          2346 4-2- | ^7,125 2-^7,- | 1351' 5-3- | 2--- 5,-..
      margin: {varies: tiptoe, lead: flute, harmony: true}
    form: [tiptoe, margin, see_also, tiptoe, see_also]

  # A work song in five, so that the shift never quite comes round.
  dagna_battle:
    tempo: 160
    beats: 5
    key: C4
    scale: natural_minor
    lead: horn
    bass: square
    accompaniment: organ
    bass_line: driving
    drums: {kick: x... .... x... .... ...., anvil: .... .... .... x... o..., tom: .... ..o. .... .... ..o.}
    volume: 0.88
    phrases:
      swing:
        chords: [1, 1, 6, 7, 1, 6, 4, 5]
        backing: stabs
        tune: |
          1-13 5- .... | 5-43 1- .... | 6,-13 6- .... | 7-42 7,- ..2-
          5-1'- 7- 5--- | 6-3- 2- .... | 4-46 1'- 6-4- | 5--- -- ....
      seam:
        chords: [3, 7, 4, 1, 6, 5]
        lead: reed
        backing: ripple
        tune: |
          5-7- 3'- 2'-7- | 2'--- 7- 4--- | 4-6- 1'- 7-6- | 5--- 3- 1---
          6-1'- 3'- 1'-6- | 5--- ^7- 2'-..
      gang: {varies: swing, harmony: true}
    form: [swing, gang, seam, swing, seam, gang]

  # Drips, counted.
  ilka_battle:
    tempo: 144
    key: F#4
    scale: natural_minor
    lead: bell
    bass: triangle
    accompaniment: strings
    bass_line: driving
    echo: 0.5
    drums: {kick: x... .... ..x. ...., jingle: .... x..., block: .... .... .... ...o}
    volume: 0.88
    phrases:
      drip:
        chords: [1, 6, 1, 7, 4, 6, 5, 5]
        tune: |
          5..1' ..7. | 6..3 ..2. | 5..1' ..3'. | 2'..7 ..4.
          6..4 ..1'. | 3'..1' ..6. | 5..2 ..5. | 7... ....
      pond:
        chords: [6, 7, 3, 1, 4, 7, 6, 5]
        lead: flute
        backing: ripple
        bass_line: skipping
        tune: |
          3-6- 1'--7 | 2'--- 7-4- | 5-7- 3'--2' | 1'--- 5---
          4-6- 1'-4'- | 2'--1' 7-4- | 6--5 3-1- | 2--- --..
      icicles: {varies: drip, lead: music_box, harmony: true, backing: arpeggio}
    form: [drip, icicles, pond, icicles, pond]

  # Pim's swagger at a run, coming in half a beat early.
  pim_battle:
    tempo: 184
    key: A4
    scale: mixolydian
    lead: pulse
    bass: lute
    accompaniment: lute
    bass_line: galloping
    drums: {kick: x... ..x. x... ...., snare: .... x..o, hat: x.o.}
    volume: 0.88
    phrases:
      charge:
        chords: [1, 7, 4, 1, 1, 7, 5, 1]
        backing: stabs
        tune: |
          1.35 -534 | --2. 7,-.6, | --14 -465 | --^45 ...1
          --35 -51'7 | --4. 2-45 | --7. 5.42 | 1-5,. 1...
      nearly_ten:
        chords: [4, 1, 2, 6, 4, 1, 7, 5]
        lead: horn
        backing: ripple
        bass_line: skipping
        tune: |
          6--1' --64 | 5--3 --13 | 4--6 --2'1' | 6--- 3-..
          6--1' --2'1' | 5-1'- 7-5- | 7--4 --72' | 2'--- 5-..
      pell_mell: {varies: charge, lead: square, harmony: true}
    form: [charge, pell_mell, nearly_ten, charge, nearly_ten, pell_mell]

  # Hester's first phase: a perfect afternoon, with a clock under it.
  hester_summer:
    tempo: 132
    key: F#4
    scale: lydian
    lead: flute
    bass: lute
    accompaniment: harp
    bass_line: rocking
    echo: 0.35
    drums: {kick: x... .... .... ...., block: x... o...}
    volume: 0.86
    phrases:
      afternoon:
        chords: [1, 6, 1, 2, 1, 6, 2, 2]
        backing: ripple
        tune: |
          5-1'- 7-5- | 6-3- 2--- | 5-1'- 7-5- | 6-4- 2---
          5-1'- 3'-2'- | 1'-6- 3-5- | 6--4 2-4- | 2--- --..
      a_week:
        chords: [6, 3, 6, 7, 6, 3, 2, 5]
        lead: strings
        backing: stabs
        bass_line: driving
        tune: |
          6-1'- 3'--- | 7--5 3--- | 6-1'- 3'-2'1' | 7--- 4---
          6-1'- 3'--- | 3'-2'- 7-5- | 6--4 6-2'- | 2'--- 7-..
      again: {varies: afternoon, lead: music_box, harmony: true}
    form: [afternoon, again, a_week, afternoon, a_week]

  # Her last: a slow march for a tortoise.
  tuesday_battle:
    tempo: 84
    key: A3
    lead: horn
    bass: lute
    accompaniment: strings
    descant: music_box
    echo: 0.3
    drums: {tom: x... .... o... ...., block: .... x... .... o...}
    volume: 0.88
    phrases:
      plod:
        chords: [1, 6, 4, 5, 3, 6, 4, 5]
        backing: arpeggio
        tune: |
          5-1'- 7-5- | 6-3- 2--- | 4--5 6-1'- | 7--6 5---
          5-7- 3'--2' | 1'-6- 3--- | 4-6- 1'-6- | 2'--- --..
      sixty_years:
        varies: plod
        harmony: true
        backing: ripple
        descant: 3--- 5--- | 1'--- 6--- | 6--- 4--- | 5--- 2--- | 3--- 5--- | 6--- 1'--- | 6--- 4--- | 5--- ----
      tick: {varies: plod, lead: music_box, octave: 1, backing: held}
    form: [plod, sixty_years, tick]
