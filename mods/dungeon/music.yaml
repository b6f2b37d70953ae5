tracks:
  # The courier's tune, on tiptoe. The other floors and the parlour borrow it.
  rounds:
    tempo: 108
    key: D4
    scale: natural_minor
    lead: marimba
    bass: triangle
    accompaniment: lute
    bass_line: walking
    swing: 0.2
    drums: {block: .... o... .... o.o.}
    phrases:
      tiptoe:
        chords: [1, 1, 4, 5, 1, 6, 5, 1]
        backing: offbeat
        tune: |
          1.3. 5.^45 | 6.5. 3-.. | 4.6. 1'.64 | 5-^45 2-..
          1.3. 5.^45 | 1'.7. 6-.. | 5.43 2.^7,. | 1-5,. 1...
      whistled: {varies: tiptoe, lead: flute}
      corridor:
        chords: [6, 3, 4, 1, 6, 3, 2, 5]
        lead: reed
        backing: arpeggio
        tune: |
          6--5 6-1'- | 7-5- 3--. | 4--3 4-6- | 5-3- 1--.
          6--5 6-1'- | 3'-2'- 7--. | 6-4- 2-4- | 5--- ^7-..
    form: [tiptoe, whistled, corridor, tiptoe]
  damp:
    tempo: 84
    key: A3
    scale: dorian
    lead: harp
    accompaniment: strings
    bass_line: held
    echo: 0.6
    seed: 12
    drums: {block: .... ..o. .... .... .... .... o... ....}
    phrases:
      drips:
        chords: [1, 4, 1, 7, 3, 4, 5, 1]
        octave: 1
        tune: |
          1.3. 5... | 6.4. 1... | 1.3. 5.1'. | 7--- 4...
          5.7. 3'-2'- | 1'-6- 4... | 5.2. 7,.2. | 1--- ....
      pipes: {chords: [3, 7, 4, 1, 3, 7, 4, 5], lead: flute, pace: calm, backing: ripple, lift: 2}
    form: [drips, pipes, drips]
  bottom:
    tempo: 76
    key: D4
    scale: harmonic_minor
    lead: organ
    accompaniment: strings
    bass_line: held
    echo: 0.3
    volume: 0.85
    drums: {tom: x... .... .... ..o.}
    phrases:
      dread:
        chords: [1, 6, 4, 5, 1, 6, 5, 1]
        tune: |
          1-3- 5-^45 | 6--- 3--- | 4-6- 1'-64 | 5--- 2---
          1-3- 5-^45 | 1'--- 6--- | 5-43 2-7,- | 1--- --..
      tolled: {varies: dread, lead: bell, backing: arpeggio}
    form: [dread, tolled]
  scuffle:
    tempo: 152
    key: E4
    scale: natural_minor
    lead: pulse
    bass: triangle
    bass_line: driving
    seed: 5
    drums: {kick: x... ..x. x... ...., snare: .... x..., hat: o.o.}
    phrases:
      shove:
        chords: [1, 1, 6, 5, 1, 4, 5, 1]
        backing: stabs
        tune: |
          1.13 5^45. | 1'.75 3-5. | 6.61' 3'-1'6 | 5-^7- 2'-5.
          1.13 5^45. | 4.46 1'-64 | 5543 2-^7,- | 1-5,- 1-..
      rattle: {chords: [6, 7, 3, 1, 6, 7, 4, 5], lead: marimba, pace: busy, backing: arpeggio, lift: 2}
    form: [shove, shove, rattle]
  door:
    tempo: 138
    key: D4
    scale: harmonic_minor
    lead: organ
    bass: sawtooth
    accompaniment: strings
    bass_line: galloping
    seed: 9
    drums: {kick: x... x..., anvil: .... .... .... x..., snare: .... x..., tom: .... .... x.x. ....}
    phrases:
      knock:
        chords: [1, 6, 4, 5, 1, 6, 5, 1]
        backing: stabs
        tune: |
          1.1. 1.35 | 6.6. 6-53 | 4.4. 4.61' | 7-5- 2'-7-
          1'.1'. 1'.75 | 6.6. 6-1'3' | 2'-7- 5432 | 1--- 1.1.
      hinge: {chords: [4, 1, 6, 5, 4, 1, 2, 5], lead: horn, backing: ripple, harmony: true}
    form: [knock, knock, hinge]
  parlour:
    tempo: 112
    key: D4
    beats: 3
    lead: music_box
    accompaniment: harp
    phrases:
      slippers:
        chords: [1, 1, 4, 5, 1, 6, 5, 1]
        backing: waltz
        tune: |
          1-3-5- | 6-5-3- | 4-6-1'- | 5---2-
          1-3-5- | 1'-7-6- | 5-432- | 1---..
      together: {varies: slippers, lead: accordion, harmony: true}
    form: [slippers, together]
  signed:
    tempo: 140
    key: D4
    lead: horn
    accompaniment: lute
    drums: {block: .... x...}
    phrases:
      stamp:
        chords: [1, 4, 5, 1]
        backing: offbeat
        tune: 1.3. 5.^45 | 6.1'. 6-4- | 5.7. 2'-7- | 1'-5- 1'...
    form: [stamp]
