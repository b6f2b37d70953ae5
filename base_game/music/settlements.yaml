tracks:
  # Thistledown: a slow, warm waltz, with the bells heard from a distance.
  home:
    tempo: 96
    beats: 3
    key: F4
    lead: flute
    bass: triangle
    accompaniment: harp
    descant: music_box
    bass_line: held
    echo: 0.4
    volume: 0.8
    phrases:
      porch:
        chords: [1, 4, 1, 5, 6, 4, 5, 1]
        backing: arpeggio
        tune: |
          3--45- | 6-1'-6- | 5--31- | 2----.
          3--21- | 4-6-1'- | 7--52- | 1----.
      garden:
        chords: [4, 5, 3, 6, 2, 1, 2, 5]
        backing: waltz
        tune: |
          6--71'- | 2'--1'7- | 7-5-3- | 6----.
          4--56- | 5-1'-3- | 4--346 | 5----.
      steeple:
        chords: [1, 3, 6, 1, 4, 1, 2, 5]
        lead: music_box
        octave: 1
        backing: arpeggio
        tune: |
          5---1'- | 7---5- | 6---3- | 2-1---
          6---4- | 5---3- | 4-3-2- | 2----.
      company: {varies: porch, descant: "5----- | 4---6- | 5----- | 5-6-7- | 1'----- | 6----- | 5---4- | 3-----"}
      evening: {varies: garden, lead: reed, harmony: true, backing: arpeggio}
      lamplight: {varies: porch, lead: harp, harmony: true, backing: waltz}
    form: [porch, company, garden, lamplight, steeple, evening, company]

  # A quiet shuffle that stays behind the talking.
  indoors:
    tempo: 92
    key: Bb4
    lead: marimba
    bass: sine
    accompaniment: harp
    bass_line: walking
    seed: 3
    swing: 0.3
    drums: {hat: o... o.o.}
    volume: 0.75
    phrases:
      kettle:
        chords: [1, 6, 2, 5, 1, 4, 5, 1]
        backing: offbeat
        tune: |
          3-53 1-.5, | 6,-13 ---. | 4-64 2-.6, | 7,-25 ---.
          3-53 1'-7- | 6-4- .16,1 | 2-5- 7,-2- | 1--- ....
      shelves:
        chords: [4, 4, 1, 6, 2, 2, 5, 5]
        lead: triangle
        backing: arpeggio
        bass_line: rocking
        tune: |
          6--- .456 | _6--- 4--- | 5--- .345 | 3--- ^1---
          2--- .234 | 6--- 4-2- | 5-.5 ^45.2 | 7,--- ....
      chatter: {chords: [2, 5, 1, 6, 2, 5, 4, 5], lead: harp, lift: -4, backing: offbeat}
      dozing: {varies: kettle, lead: music_box, drums: false, backing: held, bass_line: rocking}
    form: [kettle, shelves, dozing, chatter, shelves]

  # Honeywick on market day: a morris tune.
  town:
    tempo: 118
    key: A4
    lead: accordion
    bass: horn
    accompaniment: lute
    bass_line: rocking
    seed: 8
    swing: 0.28
    drums: {kick: x... ...., jingle: .... x.o., block: .... .... .... .... .... .... .... x.x.}
    volume: 0.8
    phrases:
      market:
        chords: [1, 1, 4, 5, 1, 6, 5, 1]
        backing: offbeat
        tune: |
          5,-1- 1235 | 3-1- 5-.3 | 4-6- 6543 | 2-5- 5,-..
          5,-1- 1235 | 6-3- 1'-76 | 5-25 4327, | 1-1- 1-..
      hives:
        chords: [4, 1, 2, 5, 1, 6, 2, 5]
        lead: flute
        backing: arpeggio
        bass_line: walking
        tune: |
          6561' 6-4- | 5451' 5-3- | 4346 2'-6- | 7-65 2-..
          5-1'- 7-5- | 6-3- 2-1- | 2-^4- 6-^4- | 5--- --..
      stalls: {chords: [6, 3, 4, 1, 6, 3, 2, 5], lead: lute, lift: -3, backing: waltz}
      whistled: {varies: market, lead: flute, drums: false, backing: arpeggio}
      dance: {varies: market, harmony: true, bass_line: walking}
    form: [market, dance, hives, whistled, stalls, hives, dance]

  # Port Marl: a hornpipe with salt in it.
  harbour:
    tempo: 132
    key: D4
    scale: dorian
    lead: reed
    bass: lute
    accompaniment: accordion
    seed: 9
    swing: 0.33
    drums: {kick: x... .... x... ...., tom: .... x... .... x.o., jingle: ..o.}
    volume: 0.8
    phrases:
      haul:
        chords: [1, 1, 7, 7, 1, 4, 7, 1]
        backing: offbeat
        tune: |
          5-1'1' 1'-53 | 5-1'2' 3'-2'1' | 7-44 4-24 | 7-1'2' 4'-2'7
          5-1'1' 1'-53 | 4-61' 4'-3'2' | 2'-71' 2'-7- | 1'-5- 1'-..
      tide:
        chords: [3, 7, 4, 1, 3, 7, 4, 5]
        lead: accordion
        harmony: true
        bass_line: rocking
        backing: waltz
        tune: |
          3'--- 5'-3'- | 2'--1' 7--- | 1'--- 6-4- | 5--- --1'2'
          3'--- 5'-3'- | 4'--3' 2'-7- | 1'-6- 4-6- | 5--- --..
      gulls: {chords: [4, 1, 4, 1, 3, 7, 4, 5], lead: flute, lift: 3, drums: false, bass_line: rocking}
      fiddle: {varies: haul, lead: lute, bass_line: walking}
    form: [haul, haul, tide, fiddle, gulls, tide, haul]

  # Brassbridge: trams, ratchets and a ragtime on the town clock.
  city:
    tempo: 140
    key: Eb4
    lead: square
    bass: horn
    accompaniment: marimba
    bass_line: walking
    seed: 10
    drums: {kick: x... ...., block: ..x. ..o., hat: o.oo, anvil: .... .... .... .... .... .... .... x...}
    volume: 0.8
    phrases:
      tram:
        chords: [1, 6, 2, 5, 1, 4, 5, 1]
        backing: offbeat
        tune: |
          351'3 51'-5 | 6-^1'3' -^1'6. | ^462'^4 62'-6 | 7-2'5 -...
          351'3 51'-3' | 4'-1'6 -1'6. | 572'4' -2'7. | 1'.5. 1'...
      cogs:
        chords: [3, 6, 3, 6, 2, 5, 2, 5]
        lead: lute
        backing: stabs
        tune: |
          7.7^5 3.^57 | 1'.1'6 3... | 7.7^5 3.^57 | 1'2'3'1' 6...
          2'.2'6 4.62' | 2'.2'7 5... | ^4'.2'. 6.1'. | 7.6. 5...
      clock:
        chords: [1, 6, 4, 5, 1, 6, 2, 5]
        lead: bell
        octave: 1
        backing: ripple
        bass_line: rocking
        tune: |
          5-1'- 7-5- | 6-3- 2-1- | 4--- 6--- | 5--- ----
          5-1'- 7-5- | 6-3- 2-1- | 2--- 4--- | 5--- --..
      crowds: {chords: [4, 5, 3, 6, 2, 5, 4, 5], lead: reed, pace: busy, backing: offbeat}
      band: {varies: tram, lead: horn, harmony: true}
    form: [tram, tram, cogs, band, clock, crowds, cogs, band]

  # Candlefen: slow water and lights that should not be followed.
  marsh:
    tempo: 76
    key: C#4
    scale: dorian
    lead: reed
    bass: harp
    accompaniment: marimba
    descant: sine
    bass_line: skipping
    seed: 11
    swing: 0.25
    echo: 0.9
    drums: {block: .... ..o. .... .... .... o.o. .... ...., tom: o... .... .... ....}
    volume: 0.8
    phrases:
      wisp:
        chords: [1, 4, 1, 5, 1, 4, 7, 1]
        backing: offbeat
        tune: |
          5--^4 5-1'- | 6--- --4- | 5--3 1-35 | 2--- --..
          5--^4 5-3'- | 1'--6 4-6- | 7--4 2-7,- | 1--- --..
      chapel:
        chords: [3, 7, 4, 1, 3, 2, 4, 5]
        lead: organ
        harmony: true
        drums: false
        bass_line: rocking
        backing: arpeggio
        tune: |
          7--- 3'--- | 2'--- 7--- | 1'--- 6-4- | 5--- ----
          7--- 5--- | 6--- 2'--- | 1'--- 6--- | 5--- --..
      reeds: {chords: [1, 2, 3, 2, 1, 2, 4, 5], lead: flute, pace: calm, backing: arpeggio}
      candles: {varies: wisp, lead: music_box, octave: 1}
    form: [wisp, chapel, candles, reeds]

  # Rimeside: a carol, for the one village that remembers winter.
  snow:
    tempo: 112
    beats: 3
    key: B4
    lead: music_box
    bass: sine
    accompaniment: strings
    bass_line: held
    seed: 12
    echo: 0.7
    drums: {jingle: x... o.o. o...}
    volume: 0.72
    phrases:
      carol:
        chords: [1, 3, 4, 1, 2, 6, 5, 1]
        tune: |
          1'-5-35 | 7---5- | 6-4-14 | 5---3-
          4-6-2'- | 1'--76- | 5-2-7- | 1'----.
      flurry:
        chords: [6, 3, 4, 1, 6, 3, 2, 5]
        lead: flute
        backing: waltz
        tune: |
          6--53- | 5--37,- | 1-4-6- | 5----.
          6--71'- | 7--53- | 4-3-2- | 2----.
      drift: {chords: [4, 1, 2, 6, 4, 1, 2, 5], lead: harp, lift: -3, drums: false}
      singers: {varies: carol, lead: flute, harmony: true, backing: waltz}
      chimes: {varies: flurry, lead: bell, drums: false, backing: held}
    form: [carol, carol, flurry, singers, drift, chimes, singers]

  # A warden's hall: ceremony, and a bell overhead.
  hall:
    tempo: 104
    key: C4
    scale: mixolydian
    lead: horn
    bass: organ
    accompaniment: strings
    seed: 13
    echo: 0.4
    drums: {snare: o... o.oo o... o..., tom: x... .... x... ....}
    volume: 0.75
    phrases:
      procession:
        chords: [1, 7, 4, 1, 1, 7, 5, 1]
        backing: waltz
        tune: |
          1'--(55) 1'-3'- | 2'--(77) 4'--- | 4'-3'2' 1'-6- | 5--- --..
          1'--(55) 1'-3'- | 4'--(2'2') 7-2'- | 5'-4'3' 2'-7- | 1'--- --..
      rafters:
        chords: [1, 6, 7, 4, 1, 6, 7, 5]
        lead: bell
        octave: 1
        drums: false
        bass_line: held
        tune: |
          5-1'- 7-5- | 6-3- 2-1- | 2--- 4-7- | 6--- ----
          5-1'- 7-5- | 6-3- 2-1- | 7--- 4-2- | 5--- --..
      trial: {chords: [6, 4, 7, 1, 6, 4, 2, 5], lead: reed, lift: 1, backing: stabs}
      honours: {varies: procession, harmony: true, backing: held, bass_line: walking}
    form: [procession, rafters, honours, trial, honours]
