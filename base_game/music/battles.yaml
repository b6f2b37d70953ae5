tracks:
  # A quick scuffle.
  battle:
    tempo: 164
    key: A4
    scale: natural_minor
    lead: square
    bass: triangle
    accompaniment: pulse
    bass_line: driving
    seed: 5
    drums: {kick: x... ..x. x... ...., snare: .... x..., hat: x.o.}
    volume: 0.95
    phrases:
      startle:
        chords: [5]
        backing: stabs
        tune: (2'^7)(52)(^75)(2^7,) 5,.5,.
      pounce:
        chords: [1, 1, 6, 7, 1, 1, 5, 1]
        backing: stabs
        tune: |
          1.13 -15- | 4323 1-5,- | 6,.6,1 -6,3- | 4323 2-7,-
          1.13 -15- | 1'-75 3-45 | 5-42 ^7,-2- | 1--- ..5,7,
      circle:
        chords: [4, 1, 6, 3, 4, 1, 6, 5]
        lead: pulse
        backing: arpeggio
        bass_line: skipping
        tune: |
          6--4 --61' | 5--3 --13 | 3-6- 1'-76 | 7--5 --..
          6--4 --61' | 3'--1' --5- | 6-1'- 3'-2'1' | 2'-^7- 5-..
      opening:
        chords: [1, 6, 7, 3, 1, 6, 4, 5]
        lead: horn
        backing: ripple
        bass_line: beats
        tune: |
          5-1'- 7-5- | 6-3- 2-1- | 2--4 --7- | 5--- ----
          5-1'- 7-5- | 6-3- 2-1- | 4--6 --1'- | ^7--- 2'-..
      scramble: {chords: [6, 7, 1, 1, 6, 7, 4, 5], pace: busy, lift: -3, lead: lute, backing: offbeat}
      pile_on: {varies: pounce, harmony: true, backing: offbeat}
    intro: [startle]
    form: [pounce, pile_on, circle, opening, pounce, scramble, circle, pile_on]

  # A driving duel, with a proud turn to the major.
  trainer_battle:
    tempo: 176
    key: E4
    scale: natural_minor
    lead: sawtooth
    bass: square
    accompaniment: lute
    bass_line: galloping
    seed: 6
    echo: 0.3
    drums: {kick: x... x... x... x.o., snare: .... x... .... x..o, hat: o.x.}
    volume: 0.95
    phrases:
      salute:
        chords: [6, 5]
        lead: horn
        harmony: true
        tune: 661'3' --1'- | 55^72' --..
      challenge:
        chords: [1, 7, 6, 5, 1, 3, 4, 1]
        backing: arpeggio
        tune: |
          5--1' --2'3' | 2'-7- 4-72' | 1'--6 --71' | ^7-5- 2-5-
          5--1' --2'3' | 5'-3'- 7-3'5' | 4'-3'2' 1'-67 | 1'--- --..
      pressure:
        chords: [4, 4, 1, 1, 6, 6, 7, 7]
        lead: square
        backing: offbeat
        bass_line: driving
        tune: |
          4.46 .61'. | 4'3'2'1' 6-4- | 3.35 .51'. | 3'2'1'7 5-3-
          6.61' .1'3'. | 3'2'1'2' 3'-1'- | 2'.2'. 2'1'71' | 2'-3'- 4'---
      pride:
        chords: [3, 7, 1, 6, 3, 7, 6, 5]
        lead: horn
        harmony: true
        backing: ripple
        bass_line: skipping
        tune: |
          7-3'- 2'-7- | 2'--- --4- | 5-1'- 3'-2'- | 1'--- --61'
          7-3'- 5'--- | 4'--3' 2'-7- | 1'--2' 3'-1'- | 2'--- ^7-..
      standoff: {chords: [1, 6, 4, 5, 1, 6, 7, 5], lead: pulse, backing: stabs, bass_line: beats}
      all_in: {varies: challenge, harmony: true, backing: stabs}
    intro: [salute]
    form: [challenge, all_in, pressure, pride, challenge, standoff, pressure, pride, all_in]

  # The warden's bell, swung hard.
  warden_battle:
    tempo: 156
    key: C5
    scale: dorian
    lead: horn
    bass: sawtooth
    accompaniment: strings
    bass_line: galloping
    seed: 24
    echo: 0.3
    drums: {kick: x... ..x. ..x. ...., snare: .... x..., tom: .... .... .... .... .... .... x.o. ..xo, hat: x.o.}
    volume: 0.92
    phrases:
      toll:
        chords: [1, 5]
        lead: bell
        bass_line: held
        tune: 1'--- 1'--- | 5--- 5-5-
      test:
        chords: [1, 4, 3, 7, 1, 4, 5, 1]
        backing: stabs
        tune: |
          5--1' 7-5- | 6--3 2-1- | 3-33 5-7- | 4--2 7,-..
          5--1' 7-5- | 6--4 6-1'- | 2'-1'7 5-42 | 1--- 1.1.
      mettle:
        chords: [6, 7, 1, 1, 6, 7, 5, 5]
        lead: pulse
        backing: ripple
        bass_line: driving
        tune: |
          _6,13_6 -31- | 7,247 -42- | 1351' -753 | 5--- .543
          _6--- 3-_6- | 7--- 4-7- | ^7--5 --2- | 5.5. ^7-2'-
      respect:
        chords: [3, 7, 4, 1, 3, 7, 4, 5]
        lead: organ
        harmony: true
        bass_line: skipping
        descant: 3--- ---- | 2--- ---- | 1--- ---- | 5,--- ---- | 3--- ---- | 4--- ---- | 1--- ---- | 2--- ----
        tune: |
          5--- 3-5- | 4--- 2--- | 1-4- 6-54 | 5--- --34
          5--- 7-5- | 7--- 4--- | 6-4- 1'-6- | 5--- --..
      feint: {chords: [1, 2, 3, 4, 1, 2, 7, 5], lead: lute, pace: busy, lift: -4, backing: offbeat}
      full_peal: {varies: test, lead: sawtooth, harmony: true}
    intro: [toll]
    form: [test, full_peal, mettle, respect, test, feint, mettle, full_peal]

  # Hester: the Stayers' clock run wild, against the motif that finishes.
  final_battle:
    tempo: 186
    key: F#4
    scale: natural_minor
    lead: organ
    bass: sawtooth
    accompaniment: strings
    bass_line: driving
    echo: 0.3
    drums: {kick: x... x.x., snare: .... x... .... x.oo, block: x... o..., cymbal: x... .... .... .... .... .... .... ....}
    volume: 0.9
    phrases:
      winding:
        chords: [1, 6, 4, 5]
        lead: bell
        drums: false
        bass_line: held
        tune: 5-1'- 7-5- | 6-3- 2--- | 4.4. 4.4. | 5.5. ^7^7^7^7
      mainspring:
        chords: [1, 6, 4, 5, 1, 6, 2, 5]
        backing: stabs
        tune: |
          51'^75 1'-5- | 6-3- 2313 | 4654 1'-6- | 5-2- ^7,25-
          51'^75 3'-1'- | 3'-1'- 61'3'- | _2'-6- 46_2'- | ^7--5 --..
      escapement:
        chords: [1, 7, 6, 5, 4, 3, 6, 5]
        lead: pulse
        backing: offbeat
        bass_line: galloping
        tune: |
          1'535 1'53'5 | 7424 742'4 | 6313 631'3 | 52^7,2 52^72
          4-6- 1'-4'- | 3'-7- 5-7- | 1'-3'- 2'-1'- | ^7-2'- 5-..
      grief:
        chords: [6, 7, 3, 6, 4, 1, 4, 5]
        lead: strings
        harmony: true
        backing: ripple
        bass_line: skipping
        tune: |
          3-6- 1'--- | 2'--1' 7--- | 7--- --5- | 6--- --..
          6--5 4--- | 5-3- 1--- | 4--3 4-6- | 5--- ^7---
      answer:
        chords: [3, 7, 1, 3, 6, 7, 6, 5]
        lead: horn
        harmony: true
        backing: ripple
        bass_line: galloping
        descant: 7--- 3'--- | 2'--- 7--- | 1'--- 5--- | 4--- 3---
        tune: |
          7--- 3'--- | 2'--- 7--- | 1'--- 5--- | 4--- 3---
          6--1' --3'- | 4'--2' --7- | 3'--- 1'-3'- | 2'--- ^7-..
      overwound: {varies: mainspring, lead: sawtooth, harmony: true}
      ticking: {varies: mainspring, lead: music_box, drums: false, backing: held, bass_line: beats}
    intro: [winding]
    form: [mainspring, overwound, escapement, grief, answer, ticking, escapement, overwound, grief, answer]

  # A fanfare on the motif, then a happy strut.
  victory:
    tempo: 144
    key: C5
    lead: square
    bass: triangle
    accompaniment: marimba
    seed: 7
    echo: 0.3
    drums: {kick: x... ...., snare: .... x.oo .... x..., jingle: ..x.}
    volume: 0.85
    phrases:
      fanfare:
        chords: [1, 1]
        lead: horn
        harmony: true
        tune: 51'75 6(32)12 | 3-5- 1'--.
      strut:
        chords: [1, 4, 2, 5, 1, 4, 5, 1]
        backing: offbeat
        tune: |
          3.34 5.3. | 4.45 6.4. | 2.23 4-62 | 7,-2- 5-..
          3.34 5.1'. | 6.65 4.6. | 5-45 7,-2- | 1-3- 1-..
      glow:
        chords: [4, 5, 3, 6, 2, 1, 4, 5]
        lead: flute
        backing: arpeggio
        bass_line: rocking
        tune: |
          6--4 1-4- | 5--2 7,-2- | 3-5- 7-5- | 6--- 3---
          4--2 6,-2- | 3--1 5,-1- | 4-5- 6-4- | 5--- --..
      cheers: {varies: strut, harmony: true, bass_line: walking}
      spoils: {chords: [6, 3, 4, 1, 6, 3, 2, 5], lead: lute, lift: -4, backing: offbeat}
    intro: [fanfare]
    form: [strut, glow, cheers, spoils, glow]
