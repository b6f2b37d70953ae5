# The bell motif has a note for each warden: 5 1' 7 5 6 3 2 1. It runs through the whole game.
tracks:
  # The motif rung alone, then as a broad setting-out.
  title:
    tempo: 108
    key: G4
    lead: horn
    bass: triangle
    accompaniment: harp
    bass_line: rocking
    echo: 0.5
    drums: {kick: x... .... x.o. ...., snare: .... o... .... o.oo, jingle: ..o.}
    volume: 0.88
    phrases:
      peal:
        chords: [1, 6]
        lead: bell
        drums: false
        bass_line: held
        tune: 5-1'- 7-5- | 6-3- 2-1-
      theme:
        chords: [1, 6, 4, 5, 1, 6, 5, 1]
        backing: arpeggio
        tune: |
          5-1'- 7-5- | 6-3- 2-1- | 4--5 6-1'- | 7-65 5--.
          5-1'- 7-5- | 6-1'- 3'-2'1' | 2'--5 7-2'- | 1'--- --..
      horizon:
        chords: [4, 5, 3, 6, 2, 1, 4, 5]
        lead: strings
        backing: ripple
        tune: |
          6--- 4-61' | 2'--- 7-5- | 7--- 5-35 | 1'--7 6---
          4-6- 2'--1' | 1'-5- 3--5 | 6-54 6-1'- | 2'--- --..
      hush:
        chords: [6, 4, 1, 5, 6, 4, 2, 5]
        lead: flute
        drums: false
        bass_line: held
        backing: arpeggio
        tune: |
          3--- 6-71' | 6--- --54 | 3--- 5-1- | 2--- --..
          3--- 6-71' | 1'--- 6-4- | 2-4- 6-54 | 5--- --..
      airy: {varies: theme, lead: flute, backing: ripple}
      anthem: {varies: theme, harmony: true, bass_line: walking, descant: "5--- ---- | 6--- 3--- | 4--- 6--- | 5--- ----"}
    intro: [peal]
    form: [theme, horizon, airy, hush, horizon, anthem]

  # Pim, always a step ahead and pleased about it.
  rival:
    tempo: 152
    key: A4
    scale: mixolydian
    lead: pulse
    bass: lute
    bass_line: skipping
    seed: 21
    swing: 0.2
    drums: {kick: x... ..x. .... x..., snare: .... x..., block: .... .... .... .... .... .... ..x. x.x.}
    volume: 0.85
    phrases:
      swagger:
        chords: [1, 7, 4, 1, 1, 7, 5, 1]
        backing: offbeat
        tune: |
          1.35 .53. | 4.2. 7,--. | 6,.14 .46. | 5-^45 ....
          1.35 .51'. | 7.4. 2-47 | 5.7. 5.42 | 1-5,. 1...
      dare:
        chords: [4, 4, 1, 1, 2, 2, 7, 5]
        lead: reed
        backing: stabs
        bass_line: walking
        tune: |
          6--6 -54- | 1'-6- .... | 5--5 -43- | 1'-5- ....
          4--4 -32- | 6-4- 2-46 | 7-7. 7.67 | 5... 5,.6,7,
      dash: {chords: [6, 4, 1, 5, 6, 4, 7, 5], lead: marimba, pace: busy, lift: -3, backing: offbeat}
      smirk: {varies: swagger, lead: marimba, drums: false}
      crowing: {varies: swagger, harmony: true, bass_line: driving}
    form: [swagger, swagger, dare, smirk, dash, dare, crowing]

  # A clock that will not strike: the motif in the minor, and never its last note.
  stayers:
    tempo: 102
    key: F#4
    scale: harmonic_minor
    lead: music_box
    bass: lute
    accompaniment: strings
    seed: 22
    echo: 0.4
    drums: {block: x... o..., tom: x... .... .... .... .... .... .... o.o.}
    volume: 0.82
    phrases:
      stopped:
        chords: [1, 6, 4, 5, 1, 6, 4, 5]
        tune: |
          5-1'- 75-- | 6-3- 2... | 4-6- 54-3 | 2--- 5,...
          5-1'- 75-- | 6-3- 2.2. | 4-3- 4-6- | 5--- 2.2.
      pleading:
        chords: [4, 1, 6, 5, 4, 1, 6, 5]
        lead: reed
        backing: arpeggio
        bass_line: rocking
        tune: |
          6--- -54- | 5--- 3-1- | 3--4 3-1- | 2--- 7,-..
          4-6- 1'--2' | 3'--2' 1'-5- | 6--5 6-1'- | 7--- --..
      creeping: {varies: stopped, lead: organ, octave: -1, backing: offbeat}
      winding: {chords: [1, 1, 4, 4, 6, 6, 5, 5], lead: lute, lift: -3, backing: waltz}
    form: [stopped, pleading, creeping, winding, pleading]

  # Something very old has turned to look.
  legend:
    tempo: 138
    key: Db4
    scale: lydian
    lead: organ
    bass: strings
    accompaniment: harp
    bass_line: skipping
    beats: 5
    seed: 23
    echo: 0.6
    drums: {tom: x... ..x. .... x... o.o., jingle: .... o..., kick: x... .... .... x... ....}
    volume: 0.85
    phrases:
      waking:
        chords: [1, 2, 1, 2, 6, 3, 2, 1]
        backing: ripple
        tune: |
          5--1'-- 7-5- | 6----- 4-2- | 5--1'-- 7-1'- | 2'----- --..
          3'--1'-- 6-1'- | 7--5-- 3-5- | 6--4-- 2-4- | 5----- --..
      vast:
        chords: [6, 7, 5, 2, 6, 7, 2, 2]
        lead: horn
        harmony: true
        backing: arpeggio
        tune: |
          1'----- 7-6- | 7----- 2'--- | 2'--7-- 5-7- | 6----- --..
          1'----- 2'-3'- | 4'----- 2'-7- | 6--2'-- 3'-4'- | 2'----- --..
      glimmer: {varies: waking, lead: bell, octave: 1, drums: false, bass_line: held}
      circling: {chords: [3, 2, 3, 2, 6, 5, 2, 2], lead: flute, lift: 1, backing: stabs}
    form: [waking, vast, glimmer, circling, vast, waking]

  # Hester and her old creature. The motif is here at half speed, and finishes.
  lament:
    tempo: 63
    beats: 3
    key: Ab4
    scale: natural_minor
    lead: strings
    bass: sine
    accompaniment: harp
    bass_line: held
    echo: 0.4
    volume: 0.78
    phrases:
      keeping:
        chords: [1, 3, 6, 1, 4, 3, 5, 1]
        backing: arpeggio
        tune: |
          5---1'- | 7---5- | 6---3- | 2-1--.
          4--56- | 5--43- | 2---^7,- | 1----.
      remembering:
        chords: [6, 7, 3, 6, 4, 1, 4, 5]
        lead: flute
        backing: arpeggio
        tune: |
          3-6-1'- | 2'--1'7- | 7---5- | 6----.
          6--54- | 5-3-1- | 4--34- | 2--^7,-.
      alone: {varies: keeping, lead: music_box, backing: waltz}
      together: {varies: keeping, harmony: true}
    form: [keeping, remembering, alone, remembering, together]

  # The year turns, and the walk goes home past the meadow's tune and the village's.
  credits:
    tempo: 116
    key: Bb4
    lead: flute
    bass: harp
    accompaniment: lute
    bass_line: walking
    echo: 0.5
    drums: {kick: x... ..o. x... ...., snare: .... o..., jingle: ..o.}
    volume: 0.88
    phrases:
      turning:
        chords: [1, 6, 4, 5, 1, 6, 5, 1]
        backing: arpeggio
        tune: |
          5-1'- 7-5- | 6-3- 2-1- | 4--5 6-1'- | 7-65 5--.
          5-1'- 7-5- | 6-1'- 3'-2'1' | 2'--5 7-2'- | 1'--- --..
      road:
        chords: [1, 4, 1, 5, 1, 4, 5, 1]
        lead: accordion
        backing: offbeat
        tune: |
          1-35 5-35 | 6-1'6 4-.4 | 5-31 3-56 | 5-2- 2-.5,
          1-35 5-35 | 6-1'6 1'-2'1' | 7-57 2'-7- | 1'-5- 1'-..
      hearth:
        chords: [1, 4, 1, 5, 6, 4, 5, 1]
        lead: music_box
        drums: false
        bass_line: rocking
        backing: arpeggio
        tune: |
          3--- -45- | 6--- 1'-6- | 5--- -31- | 2--- --..
          3--- -21- | 4--- 6-1'- | 7--- -52- | 1--- --..
      leaves:
        chords: [4, 5, 3, 6, 2, 4, 4, 5]
        lead: strings
        backing: ripple
        tune: |
          1'--6 4-6- | 7--5 2-5- | 7--5 3-57 | 1'--- 6---
          2'--1' 6-4- | 6--- 1'--- | _6--- 4-_6- | 5--- --..
      everyone: {varies: turning, lead: horn, harmony: true, backing: ripple}
      rung: {varies: turning, lead: bell, drums: false, bass_line: held}
    form: [turning, road, leaves, hearth, road, leaves, everyone, rung]
