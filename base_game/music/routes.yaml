# The routes of the second half. Each is followed by its tune once its bell has rung.
tracks:
  # Tarry Locks: a waltz at the pace of a tow rope.
  towpath:
    tempo: 116
    beats: 3
    key: F4
    lead: accordion
    bass: lute
    accompaniment: marimba
    seed: 41
    echo: 0.4
    drums: {block: o... .... ..o., hat: .... o... o...}
    volume: 0.72
    phrases:
      rope:
        chords: [1, 1, 4, 1, 6, 2, 5, 1]
        backing: waltz
        tune: |
          5,-1-3- | 5--43- | 4-6-1'- | 5----.
          6--53- | 4--32- | 7,-2-4- | 1----.
      teatime:
        chords: [4, 5, 3, 6, 2, 5, 2, 5]
        lead: flute
        backing: ripple
        tune: |
          6--71'- | 2'--75- | 7--53- | 6----.
          4-6-2'- | 7-5-2- | 4--32- | 5----.
      paddles: {chords: [6, 3, 4, 1, 6, 3, 2, 5], lead: marimba, drums: false, backing: arpeggio}
      two_cups: {varies: rope, harmony: true}
    form: [rope, two_cups, teatime, paddles, teatime, two_cups]
  towpath_autumn:
    like: towpath
    tempo: 92
    key: D4
    lead: reed
    bass: lute
    accompaniment: harp
    phrases:
      paddles: {lead: bell}
    form: [rope, teatime, paddles, two_cups]

  # Hoppers' Holloway: a song from the back of the lorry.
  hopping:
    tempo: 120
    key: A4
    scale: mixolydian
    lead: reed
    bass: horn
    accompaniment: lute
    bass_line: rocking
    seed: 42
    swing: 0.3
    echo: 0.3
    drums: {kick: x... ...., jingle: .... o...}
    volume: 0.72
    phrases:
      bins:
        chords: [1, 1, 7, 7, 1, 4, 7, 1]
        backing: offbeat
        tune: |
          1-13 5-53 | 5-65 3-1- | 7,-7,2 4-42 | 4-54 2-7,-
          1-13 5-51' | 6-4- 6-1'- | 7-42 7,-2- | 1--- 1-..
      chimney:
        chords: [4, 1, 2, 6, 4, 1, 7, 5]
        lead: flute
        backing: arpeggio
        tune: |
          1'--- 6-4- | 5--- 3--- | 2-4- 6-54 | 3--- ---.
          4-6- 1'-2'- | 1'--- 5-3- | 4--- 2-4- | 5--- --..
      stilts: {chords: [6, 7, 1, 1, 6, 7, 4, 5], lead: marimba, pace: busy, lift: -2, backing: stabs}
      all_together: {varies: bins, harmony: true, bass_line: walking}
    form: [bins, all_together, chimney, stilts, chimney, all_together]
  hopping_autumn:
    like: hopping
    tempo: 94
    key: F4
    lead: lute
    bass: horn
    accompaniment: strings
    phrases:
      bins: {backing: arpeggio}
      chimney: {lead: bell}
    form: [bins, chimney, all_together]

  # Pendle Incline: tapped out on slates, under a chapel tune.
  incline:
    tempo: 104
    key: D4
    scale: dorian
    lead: marimba
    bass: triangle
    accompaniment: harp
    bass_line: walking
    seed: 43
    echo: 0.7
    drums: {block: o... ..o. o... ...., anvil: .... .... .... .... .... .... .... o...}
    volume: 0.74
    phrases:
      riving:
        chords: [1, 1, 3, 4, 1, 7, 5, 1]
        backing: arpeggio
        tune: |
          1.5. 1'.53 | 5.31 5--. | 3.7. 3'.75 | 6.46 1'--.
          1'.5. 3.51' | 7.4. 2.47 | 5-7- 5-2- | 1--- --..
      bethel:
        chords: [3, 7, 1, 5, 3, 4, 7, 5]
        lead: horn
        harmony: true
        backing: held
        tune: |
          3--- 5-7- | 7--- 4--- | 5--- 1'-7- | 5--- ---.
          7--- 3'-2'- | 1'--- 6--- | 7-4- 2-4- | 5--- --..
      trucks: {chords: [1, 7, 4, 5, 1, 7, 4, 5], lead: lute, pace: busy, backing: offbeat, bass_line: driving}
      echoes: {varies: riving, lead: flute}
    form: [riving, echoes, bethel, trucks, riving, bethel]
  incline_autumn:
    like: incline
    tempo: 84
    key: C4
    lead: music_box
    accompaniment: strings
    bass_line: held
    phrases:
      echoes: {lead: bell}
    form: [riving, bethel, echoes]

  # High Summering: a herding call, and the far side of the valley answering.
  pasture:
    tempo: 96
    beats: 3
    key: G4
    scale: lydian
    lead: horn
    bass: sine
    accompaniment: harp
    bass_line: held
    seed: 44
    echo: 0.9
    drums: {jingle: o... .... .... .... ..o. ....}
    volume: 0.72
    phrases:
      call:
        chords: [1, 1, 2, 1, 6, 2, 5, 1]
        backing: ripple
        tune: |
          5,-1-3- | 5---35 | 4--26- | 5----.
          6-3-1'- | 6--42- | 5-7,-2- | 1----.
      churn:
        chords: [1, 5, 5, 1, 6, 3, 2, 5]
        lead: accordion
        backing: waltz
        bass_line: beats
        tune: |
          351'53- | 25752- | 7,257 5- | 351'-..
          61'3'1'6- | 57535- | 246-4- | 5----.
      snowline: {chords: [6, 3, 2, 1, 6, 3, 2, 5], lead: music_box, pace: calm, drums: false, backing: arpeggio}
      answer: {varies: call, lead: flute, octave: 1}
    form: [call, answer, churn, snowline, churn, call]
  pasture_autumn:
    like: pasture
    tempo: 78
    key: E4
    lead: strings
    accompaniment: music_box
    bass: horn
    phrases:
      snowline: {lead: bell}
    form: [call, snowline, churn, answer]
