terrains:
  maze_gravel: {tiles: maps/dither_maze/art/maze_gravel.png, road: true, step: step_snow}
  yew_hedge: {under: maze_gravel, adapts: true, edges: maps/dither_maze/art/yew_hedge.png, solid: true}
  maze_arch: {under: forest_floor, sprites: maps/dither_maze/art/maze_arch.png, footprint: ["###", "#.#"], solid: true}
  maze_steps: {tiles: maps/dither_maze/art/maze_steps.png, road: true, step: step_stone}
  maze_grating: {tiles: maps/dither_maze/art/maze_grating.png}
  topiary_cone: {<<: &potted {under: grass, adapts: true, shadow: "pixel_kit:art/props/shadow_small.png", solid: true}, sprites: maps/dither_maze/art/topiary_cone.png}
  topiary_bird: {<<: *potted, sprites: maps/dither_maze/art/topiary_bird.png}
  basin_water: {edges: maps/dither_maze/art/basin_water.png, animated: true, solid: true}
  basin_ice: {edges: maps/dither_maze/art/basin_ice.png, carries: onward, road: true, step: step_stone, values: {holds_season: true}}
  basin_urn: {under: basin_water, sprites: maps/dither_maze/art/maze_urn.png, solid: true}
  basin_pillar: {under: basin_water, sprites: maps/dither_maze/art/cistern_pillar.png, solid: true}
  spout_idle: {tiles: maps/dither_maze/art/spout_idle.png}
  spout_playing: {sprites: maps/dither_maze/art/spout_playing.png, frames: 3}
  spout_frozen: {sprites: maps/dither_maze/art/spout_frozen.png}
  stopcock_one_way: {sprites: maps/dither_maze/art/stopcock_one_way.png}
  stopcock_other_way: {sprites: maps/dither_maze/art/stopcock_other_way.png}
  cistern_floor: {tiles: maps/dither_maze/art/cistern_floor.png, step: step_stone}
  cistern_wall: {under: cistern_floor, edges: maps/dither_maze/art/cistern_wall.png, solid: true}
  cistern_pillar: {under: cistern_floor, sprites: maps/dither_maze/art/cistern_pillar.png, solid: true}
  cistern_ferns: {like: ferns, under: cistern_floor}
  cistern_stairs: {under: cistern_wall, tiles: maps/dither_maze/art/cistern_stairs.png, road: true, step: step_stone}
  cistern_ladder: {under: cistern_wall, tiles: maps/dither_maze/art/cistern_ladder.png, road: true, step: step_wood}
  sandwich_stand: {sprites: maps/dither_maze/art/sandwich_stand.png, light: {radius: 3.5, colour: fff0b0}}

patch:
  map_states:
    winter_rung: {swap: {basin_water: basin_ice}}

values:
  cocks_turned: {of: map, holds: flag, description: Which of the map's two sets of fountains is playing.}

# A fountain that is playing freezes into a pillar, which stops a slide.
prefabs:
  first_fountain:
    picture: spout_idle
    states:
      playing: {when: not map.cocks_turned, picture: spout_playing, body: true}
      frozen: {when: not map.cocks_turned and season is winter, picture: spout_frozen}
  second_fountain:
    picture: spout_idle
    states:
      playing: {when: map.cocks_turned, picture: spout_playing, body: true}
      frozen: {when: map.cocks_turned and season is winter, picture: spout_frozen}
  stopcock:
    picture: stopcock_one_way
    body: true
    talk: {script: maze_turn_stopcock}
    states:
      turned: {when: map.cocks_turned, picture: stopcock_other_way}

menu_entries:
  maze_shout: {name: Shout, when: map is maze_hedges or map is maze_court or map is maze_cistern, script: maze_shout}

backdrops:
  maze: {image: maps/dither_maze/art/maze_backdrop.png, platform: maps/dither_maze/art/maze_platform.png}
  cistern: {image: maps/dither_maze/art/cistern_backdrop.png, platform: maps/dither_maze/art/cistern_platform.png}

tracks:
  # A minuet that keeps turning back on itself.
  maze:
    tempo: 112
    beats: 3
    key: F4
    lead: lute
    bass: triangle
    accompaniment: harp
    echo: 0.2
    volume: 0.85
    phrases:
      left:
        chords: [1, 4, 5, 1, 6, 2, 5, 5]
        backing: waltz
        tune: |
          1- 35 31 | 4- 61' 64 | 5- 2- 7,- | 1- 3- ..
          6- 36 1'6 | 4- 24 64 | 5- ^4- 5- | 2- -- ..
      right:
        chords: [1, 4, 5, 6, 4, 1, 5, 1]
        backing: waltz
        lead: flute
        tune: |
          1'- 53 51' | 6- 41 46 | 7- 2'- 7- | 1'- 6- ..
          6- 1'6 46 | 5- 31 35 | 4- 2- 7,- | 1- -- ..
      dead_end:
        chords: [6, 3, 4, 1, 2, 6, 2, 5]
        backing: arpeggio
        lead: reed
        tune: |
          6- 7- 1'- | 7- .. 7. | 4- 5- 6- | 5- .. 5.
          2- 3- 4- | 3- 1- 6,- | 2- 4- 6- | 5- -- ..
      left_again: {varies: left, lead: music_box, harmony: true}
    form: [left, right, dead_end, left_again, right]

  # The same tune, heard from underneath.
  cistern:
    like: maze
    tempo: 76
    key: F3
    lead: marimba
    bass: sine
    accompaniment: music_box
    bass_line: held
    echo: 0.75
    volume: 0.75
    form: [dead_end, left_again, left, right]
