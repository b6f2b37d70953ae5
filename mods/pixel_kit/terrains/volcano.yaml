terrains:
  ash: {tiles: art/ground/ash.png, step: step_snow}
  cinders: {under: ash, edges: art/ground/cinders.png, step: step_snow}
  volcano_path: {under: ash, edges: art/ground/volcano_path.png, road: true, joins: [lava_bridge]}
  volcano_ledge: {under: ash, edges: art/ground/volcano_ledge.png, ledge: down}
  ash_scrub: {under: ash, tiles: art/ground/ash_scrub.png, cover: art/ground/ash_scrub_cover.png, wild: true, step: step_grass}
  lava: {under: ash, edges: art/ground/lava.png, animated: true, solid: true}
  lava_bridge: {under: lava, edges: art/ground/lava_bridge.png, road: true, step: step_stone}
  volcano_cliff: {under: ash, edges: art/ground/volcano_cliff.png, solid: true}
  volcano_cliff_face: {under: volcano_cliff, edges: art/ground/volcano_cliff_face.png, solid: true}
  volcano_cliff_stairs: {under: volcano_cliff_face, tiles: art/ground/volcano_cliff_stairs.png, road: true, step: step_stone}
  volcano_cliff_cave: {under: volcano_cliff_face, tiles: art/ground/volcano_cliff_cave.png, road: true}
  clay_pots:
    under: ash
    sprites: [art/props/clay_pots.png, art/props/glazed_pots.png]
    shadow: art/props/shadow_medium.png
    lift: 1
    solid: true
  clay_urn: {under: ash, sprites: [art/props/clay_urn.png], shadow: art/props/shadow_medium.png, lift: 2, solid: true}
  bottle_kiln:
    under: ash
    sprites: [art/props/bottle_kiln.png]
    shadow: art/props/shadow_large.png
    lift: 2
    footprint: ["##", "##"]
    frames: 3
    solid: true
  steam_vent: {under: ash, sprites: [art/props/steam_vent.png], frames: 3, solid: true}
  charred_tree:
    under: ash
    sprites: [art/props/charred_tree.png]
    shadow: art/props/shadow_medium.png
    lift: 2
    solid: true
  basalt_columns:
    under: ash
    sprites: [art/props/basalt_columns.png]
    shadow: art/props/shadow_medium.png
    lift: 2
    solid: true
  volcano_rock:
    under: ash
    sprites: [art/props/volcano_rock.png]
    shadow: art/props/shadow_medium.png
    lift: 2
    solid: true
  volcano_sign:
    under: ash
    sprites: [art/props/volcano_sign.png]
    shadow: art/props/shadow_small.png
    lift: 2
    solid: true
