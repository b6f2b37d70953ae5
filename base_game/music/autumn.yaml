# Each region's tune once its bell has rung: slower, lower and plainer, with a bell heard over one phrase.
tracks:
  home_autumn:
    like: home
    tempo: 84
    key: D4
    lead: strings
    descant: bell
    phrases:
      steeple: {lead: bell}
    form: [porch, company, evening, steeple]

  meadow_autumn:
    like: meadow
    tempo: 100
    key: E4
    lead: reed
    accompaniment: harp
    bass_line: rocking
    swing: 0.2
    drums: {replace: {hat: .... ..o. .... o.o.}}
    phrases:
      path: {backing: arpeggio}
      clouds: {lead: bell, octave: 1}
    form: [path, breeze, clouds, friends]

  town_autumn:
    like: town
    tempo: 94
    key: F#4
    lead: lute
    bass: sine
    accompaniment: accordion
    drums: {replace: {tom: o... .... .... ....}}
    phrases:
      market: {backing: held}
      hives: {descant: "........ | ........ | ........ | ........ | 5---1'--- | 6---3---"}
    form: [market, hives, dance]

  forest_autumn:
    like: forest
    tempo: 78
    key: D4
    lead: horn
    accompaniment: lute
    descant: bell
    drums: {replace: {hat: .... ..oo o... .... .... .o..}}
    form: [boughs, dapple, moss, thrush]

  harbour_autumn:
    like: harbour
    tempo: 102
    key: C4
    lead: strings
    bass: horn
    accompaniment: harp
    bass_line: rocking
    drums: {replace: {tom: o... .... .... ..o., cymbal: o... .... .... .... .... .... .... ....}}
    phrases:
      haul: {backing: ripple}
      gulls: {lead: bell}
    form: [haul, tide, gulls, fiddle]

  coast_autumn:
    like: coast
    tempo: 86
    key: F4
    lead: harp
    bass: sine
    accompaniment: strings
    bass_line: held
    echo: 0.8
    drums: {replace: {cymbal: o... .... .... .... .... .... .... ....}}
    phrases:
      shallows: {backing: held}
      rockpools: {lead: bell, lift: 2}
    form: [shallows, swell, rockpools]

  marsh_autumn:
    like: marsh
    tempo: 68
    key: B3
    lead: flute
    accompaniment: organ
    bass_line: held
    phrases:
      wisp: {backing: held}
      candles: {lead: bell}
    form: [wisp, chapel, candles]

  city_autumn:
    like: city
    tempo: 108
    key: C4
    lead: accordion
    bass: lute
    accompaniment: harp
    swing: 0.3
    drums: {replace: {hat: o... o.o.}}
    form: [tram, cogs, clock, band]

  volcano_autumn:
    like: volcano
    tempo: 164
    key: D4
    lead: horn
    accompaniment: harp
    bass_line: held
    drums: {replace: {tom: o... .... .... o... .... .... ....}}
    phrases:
      smoke: {lead: bell}
    form: [embers, firing, smoke]

  snow_autumn:
    like: snow
    tempo: 74
    key: G4
    lead: bell
    accompaniment: strings
    drums: {replace: {jingle: o... .... .... ....}}
    form: [carol, flurry, drift, singers]

  cave_autumn:
    like: cave
    tempo: 62
    key: G4
    lead: marimba
    accompaniment: strings
    phrases:
      glimmer: {lead: bell}
    form: [drips, breath, glimmer]

  mine_autumn:
    like: mine
    tempo: 80
    key: F3
    lead: strings
    bass: sine
    accompaniment: accordion
    drums: {replace: {anvil: .... .... .... .... .... o... .... ....}}
    phrases:
      shift: {backing: held}
      whistle: {lead: bell}
    form: [shift, seam, whistle]

  keep_autumn:
    like: cave
    tempo: 66
    key: E4
    lead: horn
    accompaniment: strings
    drums: {replace: {jingle: .... .... .... .... o... .... .... ....}}
    phrases:
      drips: {lead: bell}
    form: [glimmer, drips, deeper]

  maze_autumn:
    like: maze
    tempo: 97
    key: E4
    lead: bell
    bass: horn
    accompaniment: lute
    form: [dead_end, left, right, dead_end, left_again]
