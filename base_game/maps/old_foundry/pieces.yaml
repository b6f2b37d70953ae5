terrains:
  foundry_floor: {tiles: maps/old_foundry/foundry_floor.png, step: step_stone}
  foundry_loam: {under: foundry_floor, edges: maps/old_foundry/foundry_loam.png, step: step_snow}
  foundry_mass: {edges: maps/old_foundry/foundry_mass.png, solid: true}
  foundry_wall: {edges: maps/old_foundry/foundry_wall.png, solid: true}
  foundry_window:
    under: foundry_wall
    tiles: maps/old_foundry/foundry_window.png
    solid: true
    light: {radius: 3, colour: ffe0a0, offset: [0, 2]}
    lit: {f8e0a0: f8e0a0, fff8d8: fff8d8}
  foundry_door: {under: foundry_floor, tiles: maps/old_foundry/foundry_door.png, light: {radius: 2.5, colour: ffe0a0}}
  foundry_steps_down: {tiles: maps/old_foundry/foundry_steps_down.png, step: step_stone}
  foundry_steps_up: {tiles: maps/old_foundry/foundry_steps_up.png, step: step_stone, light: {radius: 2, colour: ffe0a0}}
  foundry_melt: {under: foundry_floor, edges: "pixel_kit:art/ground/lava.png", animated: true, solid: true, light: {radius: 1.5, colour: ff7830}}
  foundry_bridge: {under: foundry_melt, edges: "pixel_kit:art/ground/lava_bridge.png", step: step_stone}
  sunlit_slab: {under: foundry_floor, tiles: maps/old_foundry/sunlit_slab.png, step: step_stone, light: {radius: 2, colour: fff0c0}}
  swarf: {under: foundry_floor, tiles: maps/old_foundry/swarf.png, cover: maps/old_foundry/swarf_cover.png, wild: true, step: step_snow}
  weight_well: {tiles: maps/old_foundry/weight_well.png}
  furnace_chute: {tiles: maps/old_foundry/furnace_chute.png, light: {radius: 2, colour: ff7830, flickers: true}}
  bronze_weight: {<<: &standing {shadow: "pixel_kit:art/props/shadow_medium.png", solid: true}, sprites: [maps/old_foundry/bronze_weight.png]}
  hot_weight: {<<: *standing, sprites: [maps/old_foundry/hot_weight.png]}
  bell_mould: {<<: *standing, under: foundry_floor, sprites: [maps/old_foundry/bell_mould.png]}
  cracked_bell: {<<: *standing, under: foundry_floor, sprites: [maps/old_foundry/cracked_bell.png]}
  bell_pattern: {<<: *standing, under: floor_dark, sprites: [maps/old_foundry/bell_pattern.png]}
  foundry_hoist: {<<: *standing, sprites: [maps/old_foundry/foundry_hoist.png]}
  first_bell: {sprites: [maps/old_foundry/first_bell.png], frames: 2, footprint: ["###"], solid: true}
  first_bell_still: {sprites: [maps/old_foundry/first_bell_still.png], footprint: ["###"], solid: true}
  # The one piece that a season shuts, where the others open.
  elder_seedling: {under: foundry_floor, adapts: true, tiles: maps/old_foundry/elder_seedling.png, step: step_grass}
  grown_elder: {<<: *standing, under: foundry_floor, adapts: true, sprites: [maps/old_foundry/grown_elder.png]}

map_states:
  foundry_spring: {when: season is spring, maps: [foundry_loft, foundry_pit], swap: {elder_seedling: grown_elder}}
  foundry_quiet:
    when: foundry_stilled
    maps: [foundry_shop, foundry_floor, foundry_loft, foundry_pit]
    swap: {first_bell: first_bell_still}
    music: foundry_tune

prefabs:
  foundry_weight: {picture: bronze_weight, body: true, pushable: {slides: true}, talk: "A bronze weight, as round as a pudding. If it is stuck, choose Start again from the menu."}
  foundry_well: {picture: weight_well, body: {stops_loads: false}}

menu_entries:
  foundry_again:
    name: Start again
    when: map is foundry_shop or map is foundry_floor or map is foundry_loft or map is foundry_pit
    script: foundry_again

backdrops:
  foundry: {image: maps/old_foundry/foundry_backdrop.png, platform: maps/old_foundry/foundry_platform.png}

animations:
  foundry_dust:
    seconds: 10
    particles:
      motes: {colour: ffd890, at: screen, count: 12, travel: [6, 30], sway: 5}

items:
  tuning_fork:
    name: Tuning Fork
    category: held
    sellable: false
    description: It has the last of a very long note in it.
    icon: maps/old_foundry/tuning_fork.png
    effect: Extends weather by 2 turns. At the start of the battle, raises the holder's Rings by 1.

speakers:
  mr_tolland: mechanic
  miss_tierce: musician

tracks:
  # One note is held over everything, and the chord cannot move.
  foundry_hum:
    tempo: 93
    key: D4
    scale: dorian
    lead: marimba
    bass: triangle
    accompaniment: organ
    descant: sine
    bass_line: held
    echo: 0.6
    volume: 0.7
    drums: {anvil: .... .... o... .... .... .... o... ..o., tom: o... .... .... ....}
    phrases:
      rounds:
        chords: [1, 1, 1, 1, 1, 1, 1, 1]
        tune: |
          1'-7- 6-5- | 4-3- 2-1- | 7-1'- 5-6- | 3-4- 1-2-
          1-35 .-35 | 6-53 5--. | 1-35 .-67 | 5--- --..
        descant: 1--- ---- | ---- ---- | ---- ---- | ---- ---- | ---- ---- | ---- ---- | ---- ---- | ---- ----
      changes:
        varies: rounds
        lead: bell
        tune: |
          7-5- 1'-3- | 6-1- 4-2- | 5-7- 3-1'- | 1-6- 2-4-
          5-.5 4-3- | 4-.4 3-2- | 3-5- 2-7,- | 1--- --..
      shop: {varies: rounds, lead: reed, bass_line: rocking}
    form: [rounds, changes, shop, changes]
  # The same tune, once the note has stopped and the chords can follow it.
  foundry_tune:
    like: foundry_hum
    tempo: 97
    scale: major
    accompaniment: music_box
    bass_line: rocking
    phrases:
      rounds: {chords: [1, 4, 5, 1, 1, 6, 4, 5], backing: arpeggio, descant: 3--- ---- | 6--- ---- | 5--- ---- | 3--- ----}
      changes: {chords: [5, 4, 3, 2, 1, 4, 5, 1]}
