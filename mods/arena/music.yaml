tracks:
  # The band that plays while the stands fill. It has to bear an hour of team building.
  turnstiles:
    tempo: 104
    key: F4
    scale: major
    lead: horn
    bass: triangle
    accompaniment: lute
    bass_line: walking
    swing: 0.15
    volume: 0.85
    seed: 21
    drums: {kick: x... .... x... ...., hat: .... o... .... o.o.}
    phrases:
      anthem:
        chords: [1, 4, 1, 5, 6, 4, 5, 1]
        backing: offbeat
        tune: |
          5,-1- 3--2 | 1-4- 6--. | 5--3 1-3- | 2--- 5,-..
          6,-1- 3--5 | 6-4- 1'-6- | 5--4 2-7,- | 1--- --..
      hummed: {varies: anthem, lead: flute, backing: arpeggio, harmony: true}
      programme:
        chords: [4, 5, 3, 6, 2, 5, 2, 5]
        lead: marimba
        backing: held
        tune: |
          6.64 6.1'. | 7.75 2--. | 5.53 5.7. | 6.63 1--.
          2.46 4.2. | 7,.25 7-5- | 6-4- 2-4- | 5--- ..5,.
      queue: {chords: [6, 3, 4, 1, 6, 2, 4, 5], lead: harp, pace: calm, backing: held, drums: false}
    form: [anthem, programme, hummed, queue]
  centre_court:
    tempo: 156
    key: D4
    scale: natural_minor
    lead: pulse
    bass: triangle
    accompaniment: strings
    bass_line: driving
    seed: 8
    drums: {kick: x... ..x. x... ...., snare: .... x... .... x..., hat: x.o.}
    phrases:
      whistle:
        chords: [1, 5]
        backing: stabs
        tune: |
          1.1. 3.5. | 5.5. ^7-2'-
      serve:
        chords: [1, 1, 6, 7, 1, 4, 5, 5]
        backing: stabs
        tune: |
          1'--5 -31- | 345- 1'-7- | 6--3 -16- | 7-4- 2-7,-
          1'--5 -31- | 456- 1'-6- | 5-^7- 2'-^7- | 5--- -.5.
      volley: {varies: serve, lead: horn, harmony: true}
      rally: {chords: [4, 7, 3, 6, 4, 7, 5, 5], pace: busy, backing: arpeggio, lead: square}
      # The anthem, with its collar turned up.
      crowd:
        chords: [3, 6, 3, 7, 1, 6, 7, 5]
        lead: horn
        backing: ripple
        bass_line: galloping
        tune: |
          7,-3- 5--4 | 3-6- 1'--. | 7--5 3-5- | 4--- 7,-..
          1-3- 5--7 | 1'-6- 3'-1'- | 7--6 4-2- | 5--- ^7---
    intro: [whistle]
    form: [serve, volley, rally, crowd]
  lap_of_honour:
    tempo: 128
    key: F4
    scale: major
    lead: horn
    bass: triangle
    accompaniment: harp
    bass_line: skipping
    seed: 4
    drums: {kick: x... ...., snare: .... x.o., jingle: o...}
    phrases:
      fanfare:
        chords: [1, 5]
        backing: stabs
        tune: |
          (5,5,)135 1'-5- | (55)57- 2'--.
      anthem:
        chords: [1, 4, 1, 5, 6, 4, 5, 1]
        harmony: true
        backing: arpeggio
        tune: |
          5,-1- 3--2 | 1-4- 6--. | 5--3 1-3- | 2--- 5-..
          6-3- 6--7 | 1'-6- 4-6- | 5--6 7-2'- | 1'--- --..
      ribbons: {chords: [4, 1, 5, 1, 4, 1, 2, 5], lead: flute, backing: offbeat, lift: 2}
    intro: [fanfare]
    form: [anthem, ribbons]
