terrains:
  # The way in, at Thistledown. No raft gets down the leat.
  mill_leat: {under: water, tiles: maps/frost_fair/duckweed.png, solid: true}
  mill_ice: {under: grass, edges: maps/frost_fair/fair_ice.png, road: true, step: step_stone, values: {holds_season: true}}

  fair_ice: {under: snow, edges: maps/frost_fair/fair_ice.png, road: true, step: step_stone}
  black_ice: {under: snow, edges: maps/frost_fair/black_ice.png, carries: onward, step: step_stone}
  mere_snow: {under: black_ice, edges: maps/frost_fair/mere_snow.png, step: step_snow}
  fair_bale: {under: black_ice, sprites: [maps/frost_fair/fair_bale.png], solid: true}
  mere_rock: {like: snow_rock, under: black_ice}
  target_ring: {tiles: maps/frost_fair/target_ring.png}
  pie_stall: {sprites: [maps/frost_fair/pie_stall.png], footprint: ["###"], solid: true}
  fair_tent:
    sprites: [maps/frost_fair/fair_tent.png]
    footprint: ["###", "###"]
    solid: true
    light: {radius: 2.5, colour: ff9440, offset: [0, 1]}
    lit: {ffc858: ffd870}
  fair_brazier:
    sprites: [maps/frost_fair/fair_brazier.png]
    frames: 2
    solid: true
    light: {radius: 3, colour: ff9440, flickers: true}
    lit: &flame {ff8030: ff9040, ffe070: fff0a0}
  fair_lantern:
    under: snow
    adapts: true
    sprites: [maps/frost_fair/fair_lantern.png]
    solid: true
    light: {radius: 3.5, colour: ffb060}
    lit: *flame

prefabs:
  pim_on_tray:
    picture: {look: rival, ride: maps/frost_fair/tea_tray_ride.png}
    body: true
    pushable: true
    light: {radius: 1.5, colour: ffe0a0}
    talk: {script: fair_pim}
  fair_target: {picture: target_ring, body: {stops_loads: false}}

menu_entries:
  fair_again: {name: Start again, when: (map is frost_fair and not fair_pie) or map is long_mere, script: fair_again}

backdrops:
  frost_fair: {image: maps/frost_fair/fair_backdrop.png, platform: maps/frost_fair/fair_platform.png}

animations:
  fair_flakes:
    seconds: 9
    particles:
      flakes: {image: "pixel_kit:art/particles/flake.png", at: screen, count: 18, travel: [20, 110], sway: 10}

items:
  marrows_tray:
    name: Marrow's Tray
    category: held
    sellable: false
    description: It has roses on it, a dent the shape of a well, and no brakes.
    icon: maps/frost_fair/tea_tray.png
    effect: At the end of each turn, raises the holder's Speed by 1 stage. The holder cannot switch out.

tracks:
  frost_fair:
    tempo: 157
    beats: 3
    key: F4
    lead: accordion
    bass: sine
    accompaniment: lute
    descant: bell
    echo: 0.3
    volume: 0.78
    drums: {kick: o... .... ...., jingle: .... x... x...}
    phrases:
      skaters:
        chords: [1, 1, 4, 1, 2, 5, 5, 1]
        backing: waltz
        tune: |
          5,-1-3- | 5---35 | 6-1'-6- | 5---3-
          4--32- | 7,-2-5- | 4-3-2- | 1----.
      figures:
        chords: [6, 3, 4, 1, 4, 1, 2, 5]
        lead: flute
        backing: waltz
        tune: |
          1'--76- | 7---5- | 6561'64 | 5---3-
          4-6-1'- | 3'--2'1'- | 6-^4-2- | 5----.
      lanterns: {varies: skaters, harmony: true, descant: 3----- | 1----- | 4----- | 3-----}
      eights: {varies: figures, lead: music_box, drums: false}
      last_lap: {varies: skaters, lead: flute, octave: 1}
    form: [skaters, lanterns, figures, skaters, eights, figures, last_lap]
  # The fair, from across the ice.
  long_mere:
    like: frost_fair
    tempo: 103
    lead: music_box
    bass: sine
    accompaniment: harp
    bass_line: held
    echo: 0.8
    volume: 0.66
    drums: {kick: .... .... ...., jingle: .... .... .... .... o... ....}
    form: [skaters, lanterns, figures, eights, lanterns]
  # Hester's lament, in the major.
  humming:
    tempo: 71
    beats: 3
    key: Ab3
    lead: sine
    bass: sine
    accompaniment: music_box
    bass_line: held
    echo: 0.3
    volume: 0.7
    drums: {block: o... .... ....}
    phrases:
      alone:
        chords: [1, 3, 6, 1, 4, 1, 5, 1]
        backing: none
        tune: |
          5---1'- | 7---5- | 6---3- | 2-1--.
          4--56- | 5--43- | 2---7,- | 1----.
      company: {varies: alone, backing: waltz}
      together: {varies: alone, backing: waltz, harmony: true}
    form: [alone, company, together]
