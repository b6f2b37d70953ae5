tracks:
  # A bright walking tune.
  meadow:
    tempo: 126
    key: G4
    lead: pulse
    bass: triangle
    accompaniment: lute
    seed: 4
    swing: 0.12
    echo: 0.35
    drums: {kick: x... ...., snare: .... o..., hat: ..x.}
    volume: 0.82
    phrases:
      path:
        chords: [1, 4, 1, 5, 1, 4, 5, 1]
        backing: offbeat
        tune: |
          1-35 5-35 | 6-1'6 4-.4 | 5-31 3-56 | 5-2- 2-.5,
          1-35 5-35 | 6-1'6 1'-2'1' | 7-57 2'-7- | 1'-5- 1'-..
      breeze:
        chords: [4, 5, 3, 6, 4, 1, 2, 5]
        lead: flute
        backing: arpeggio
        bass_line: walking
        tune: |
          1'--6 --4- | 2'--7 --5- | 3'--7 --57 | 1'-7- 6---
          6--4 --61' | 5--3 --13 | 2-^4- 6-1'- | 7-6- 5-..
      clouds:
        chords: [1, 6, 4, 5, 1, 6, 2, 5]
        lead: music_box
        drums: false
        backing: arpeggio
        bass_line: rocking
        tune: |
          5-1'- 7-5- | 6-3- 2-1- | 4--- 6-1'- | 7--- 5---
          5-1'- 7-5- | 6-3- 2-1- | 2-4- 6-4- | 5--- --..
      skipping: {chords: [6, 4, 1, 5, 6, 4, 2, 5], lead: marimba, pace: busy, lift: -2, backing: offbeat}
      friends: {varies: path, harmony: true, bass_line: walking}
      whistling: {varies: path, lead: flute, backing: arpeggio}
    form: [path, friends, breeze, whistling, clouds, skipping, breeze, friends]

  # Hushwood: an old air under the leaves.
  forest:
    tempo: 88
    beats: 3
    key: E4
    scale: dorian
    lead: flute
    bass: sine
    accompaniment: harp
    descant: music_box
    bass_line: held
    seed: 14
    echo: 0.8
    drums: {block: .... .... .... .... ..oo o..., tom: o... .... ....}
    volume: 0.72
    phrases:
      boughs:
        chords: [1, 3, 4, 1, 3, 7, 5, 1]
        backing: arpeggio
        tune: |
          1-5--1' | 7-5-3- | 4--561' | 5----.
          5-7-3'- | 2'--74- | 5--427, | 1----.
      clearing:
        chords: [4, 1, 7, 3, 4, 1, 2, 5]
        backing: ripple
        tune: |
          4'--3'1'- | 3'--2'1'- | 2'-7-4- | 5----.
          6--71'- | 1'-3'-5- | 6--542 | 5----.
      moss: {chords: [1, 7, 3, 4, 1, 7, 4, 5], lead: marimba, drums: false, backing: arpeggio}
      thrush: {varies: boughs, lead: reed, descant: "...... | ...... | ...... | .(51')7531 | ...... | ...... | ...... | .(51')7531"}
      dapple: {varies: clearing, lead: harp, harmony: true, backing: waltz}
    form: [boughs, thrush, clearing, moss, dapple, thrush]

  # Gullstrand: sun on the water.
  coast:
    tempo: 110
    key: Ab4
    lead: marimba
    bass: triangle
    accompaniment: lute
    bass_line: skipping
    seed: 15
    echo: 0.5
    drums: {kick: x... ..o. x... ...., block: o... ..o. .... o... .... o... o... ...., hat: o.oo}
    volume: 0.72
    phrases:
      shallows:
        chords: [1, 4, 5, 1, 6, 2, 5, 1]
        backing: stabs
        tune: |
          3.51' .1'5. | 6.64 .46. | 5.72' .2'7. | 1'.53 ....
          3.61' .1'6. | 4.62' .1'6. | 7.52 .57. | 1'--1' ....
      swell:
        chords: [4, 3, 2, 1, 4, 3, 2, 5]
        lead: flute
        backing: ripple
        bass_line: rocking
        tune: |
          6--- --1'3' | 7--- 5--- | 4--- --61' | 5--- 3---
          6--- --1'3' | 3'--2' 7-5- | 6--4 2-6- | 5--- --..
      rockpools: {chords: [6, 5, 4, 1, 6, 5, 2, 5], lead: harp, lift: -2, drums: false, backing: arpeggio}
      paddling: {varies: shallows, harmony: true, backing: offbeat}
    form: [shallows, paddling, swell, shallows, rockpools, swell, paddling]

  # Drips, and a long way for them to echo.
  cave:
    tempo: 72
    key: B4
    scale: minor_pentatonic
    lead: harp
    bass: sine
    accompaniment: flute
    bass_line: held
    seed: 16
    echo: 1
    drums: {block: .... .... ..o. .... .... .... .... .o.. .... .... .... ...., tom: o... .... .... ....}
    volume: 0.78
    phrases:
      drips:
        chords: [1, 1, 6, 6, 4, 4, 5, 1]
        tune: |
          1-5- ..3- | 5,--- ..7,1 | 3-1'- ..6- | 3--- ....
          4-1'- ..6- | 4--- ..34 | 5-2- ..7,- | 1--- ....
      glimmer:
        chords: [1, 6, 3, 7, 1, 6, 4, 5]
        lead: music_box
        drums: false
        backing: arpeggio
        tune: |
          5-1'- 7-5- | 6-3- 2-1- | 3--- 5-7- | 4--- ....
          5-1'- 7-5- | 6-3- 2-1- | 4--- 1--- | 2--- ....
      deeper: {chords: [4, 1, 4, 1, 6, 3, 7, 5], lead: marimba, pace: calm, octave: -1}
      breath: {varies: drips, lead: flute, octave: -1, backing: arpeggio}
    form: [drips, glimmer, deeper, breath]

  # Deepdelve: a work song, with picks for percussion.
  mine:
    tempo: 98
    key: G3
    scale: minor_pentatonic
    lead: horn
    bass: square
    accompaniment: lute
    seed: 17
    swing: 0.33
    echo: 0.5
    drums: {kick: x... .... x... ..o., anvil: .... x... .... o..., tom: .... .... .... .... .... .... ..o. x.o.}
    volume: 0.82
    phrases:
      shift:
        chords: [1, 1, 4, 1, 6, 7, 5, 1]
        backing: offbeat
        tune: |
          1'-.1' 3'-1'7 | 1'-5- ..57 | 1'-.1' 4'-3'1' | 5'--- ..4'5'
          6'-.6' 3'-1'3' | 4'-.4' 2'-72' | 5'-4'2' 7-57 | 1'--- ....
      seam:
        chords: [4, 4, 1, 1, 3, 7, 6, 5]
        lead: reed
        harmony: true
        backing: waltz
        bass_line: walking
        tune: |
          4'--- 6'-4'- | 1''--7' 6'-4'- | 5'--- 3'-1'- | 5'--- --..
          7'--- 5'-3'- | 4'--3' 2'-7- | 1'-3'- 6'-3'- | 5'--- --..
      carts: {chords: [1, 7, 1, 7, 4, 6, 7, 5], lead: marimba, pace: busy, lift: 3, bass_line: driving, backing: none}
      whistle: {varies: shift, lead: flute, octave: 1, bass_line: rocking}
    form: [shift, seam, whistle, carts, seam]

  # Kiln Slopes: heat, in seven.
  volcano:
    tempo: 200
    beats: 7
    key: E4
    scale: phrygian
    lead: sawtooth
    bass: lute
    accompaniment: horn
    bass_line: skipping
    seed: 18
    echo: 0.3
    drums: {tom: x... ..o. .... x... x... .... o.o., kick: x... .... .... .... x... .... ...., jingle: .... o...}
    volume: 0.8
    phrases:
      embers:
        chords: [1, 2, 1, 7, 4, 3, 2, 1]
        tune: |
          1--^3--4- 5--- ^3- | 4--6--4- 2--- -- | 1--^3--4- 5--- 1'- | 7--4--2- 4--- ..
          4--6--1'- 2'-1'- 6- | 7--5--3- 5--- 7- | 6--4--2- 4-3- 2- | 1--^3--1- ---- ..
      firing:
        chords: [4, 4, 6, 7, 4, 6, 2, 2]
        lead: reed
        backing: arpeggio
        tune: |
          1'------- 2'-1'- 7- | 1'--6--4- ---- .. | 3'------- 2'-1'- 6- | 7--2'--4'- ---- ..
          4'------- 3'-2'- 1'- | 3'--1'--6- ---- 1'- | 2'------- 1'-7- 6- | 4--6--2- ---- ..
      wheel: {varies: embers, lead: lute, octave: 1, backing: stabs}
      smoke: {chords: [1, 2, 1, 2, 7, 6, 7, 2], lead: flute, pace: calm, drums: false, bass_line: held}
    form: [embers, firing, wheel, smoke, firing, embers]

  # Thin air, and the Year Bell in sight.
  summit:
    tempo: 80
    key: D4
    scale: lydian
    lead: strings
    bass: triangle
    accompaniment: music_box
    bass_line: held
    seed: 19
    echo: 0.8
    drums: {tom: x... .... .... ..o., cymbal: o... .... .... .... .... .... .... ....}
    volume: 0.85
    phrases:
      climb:
        chords: [1, 2, 3, 2, 6, 5, 2, 1]
        backing: arpeggio
        tune: |
          3--- 5--- | 6--- -42- | 5--- 7--- | 2'--- -64-
          1'--- 3'--- | 5'--- 2'-7- | 6--- 2'-4'- | 3'--- --..
      year_bell:
        chords: [1, 5, 6, 1, 1, 3, 2, 2]
        lead: bell
        octave: 1
        drums: false
        backing: arpeggio
        tune: |
          5--- 1'--- | 7--- 5--- | 6--- 3--- | 2--- 1---
          5-1'- 7-5- | 7--- 3--- | 6--- 4--- | 2--- ....
      wind: {chords: [6, 3, 5, 2, 6, 3, 2, 2], lead: flute, pace: calm, lift: 2, backing: ripple}
      arrival: {varies: climb, lead: horn, harmony: true, backing: ripple, bass_line: rocking}
    form: [climb, year_bell, wind, arrival]
