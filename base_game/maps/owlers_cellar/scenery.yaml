terrains:
  cellar_floor: {tiles: maps/owlers_cellar/art/cellar_floor.png, step: step_stone}
  cellar_wall: {under: cellar_floor, edges: maps/owlers_cellar/art/cellar_wall.png, solid: true}
  cellar_door: {under: chalk_cliff_face, tiles: maps/owlers_cellar/art/cellar_door.png, road: true}
  cellar_exit: {like: cave_exit, under: cellar_floor, light: {radius: 2.5, colour: fff0b0}}
  cellar_stairs: {tiles: maps/owlers_cellar/art/cellar_stairs.png, road: true, step: step_stone}
  cellar_wrack: {like: cave_moss, under: cellar_floor, tiles: maps/owlers_cellar/art/wrack.png, cover: maps/owlers_cellar/art/wrack_cover.png, lit: {88f8e0: 98fff0}}
  cask_rack: {under: cellar_floor, sprites: maps/owlers_cellar/art/cask_rack.png, footprint: ["##"], solid: true}
  mooring_post:
    under: basin_water
    sprites: maps/owlers_cellar/art/mooring_post.png
    solid: true
    light: {radius: 1.25, colour: 60f0d8}
    lit: {88f8e0: 98fff0}
  owlers_cask: {sprites: maps/owlers_cellar/art/owlers_cask.png, lit: {fff4d0: fff4d0}}
  lamp_cask:
    sprites: maps/owlers_cellar/art/lamp_cask.png
    light: {radius: 8, colour: ffc878, flickers: true}
    lit: &flame {ffd24a: ffe070, fff4b0: fffce0}
  sunk_lamp_cask: {like: lamp_cask, sprites: maps/owlers_cellar/art/sunk_lamp_cask.png}
  owlers_lamp_out: {sprites: maps/owlers_cellar/art/owlers_lamp_out.png, light: {radius: 1.25, colour: f06030}, lit: {f06030: ff8040}}
  owlers_lamp_lit: {sprites: maps/owlers_cellar/art/owlers_lamp_lit.png, light: {radius: 4, colour: ffb060, flickers: true}, lit: *flame}
  cask_hole: {tiles: maps/owlers_cellar/art/cask_hole.png}
  plugged_hole: {tiles: maps/owlers_cellar/art/plugged_hole.png}

values:
  lamp_lit: {of: map, holds: flag, description: Whether the vault's great lamp is burning.}

# Each vault has one hole, so that no cask can be wasted on the wrong one.
prefabs:
  cask: {picture: owlers_cask, body: true, pushable: true}
  cask_hole:
    like: pit
    picture: cask_hole
    talk: A hole, just the size of a cask.
    states:
      filled: {when: entity.field_moves:filled, picture: plugged_hole, body: false, talk: false}
  owlers_lamp:
    picture: owlers_lamp_out
    body: true
    talk: {script: cellar_light_lamp}
    states:
      lit: {when: map.lamp_lit, picture: owlers_lamp_lit, talk: false}

patch:
  prefabs:
    player:
      states:
        yews_lantern: {when: has item lantern, light: {radius: 3.5, colour: ffe0a0, flickers: true}}

map_states:
  cellar_lit: {when: map.lamp_lit, maps: [cellar_landing, cellar_vault], darkness: 35%}

menu_entries:
  cellar_start_again:
    name: Start over
    when: map is cellar_landing or map is cellar_vault or map is cellar_deep or map is cellar_loft
    script: cellar_start_again

hooks:
  cellar_refreeze: {on: enter_map, when: cellar_restarting, script: cellar_refreeze}

backdrops:
  cellar: {image: maps/owlers_cellar/art/cellar_backdrop.png, platform: maps/owlers_cellar/art/cellar_platform.png}

tracks:
  # A shanty, on tiptoe.
  cellar:
    tempo: 96
    key: D4
    scale: dorian
    lead: marimba
    bass: lute
    accompaniment: accordion
    bass_line: walking
    swing: 0.3
    echo: 0.5
    drums: {block: .... o..., tom: o... .... .... ....}
    volume: 0.8
    phrases:
      tiptoe:
        chords: [1, 1, 7, 7, 1, 4, 5, 1]
        backing: offbeat
        tune: |
          1.3. 5.3. | 1.35 6.5. | 7,.2. 4.2. | 7,.24 5.4.
          1.3. 5.1'. | 6.4. 6-1'6 | 5.7. 5432 | 1-.5, 1-..
      haul:
        chords: [3, 7, 1, 5, 3, 4, 7, 1]
        lead: accordion
        backing: held
        tune: |
          5--5 7-5- | 4--2 4--- | 3--3 5-3- | 2--- 5,---
          5--5 7-1'- | 1'--6 4-6- | 7-4- 2-7,- | 1--- --..
      whistled: {varies: tiptoe, lead: flute, drums: false, backing: arpeggio}
    form: [tiptoe, haul, whistled, haul]
