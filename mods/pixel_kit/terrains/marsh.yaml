terrains:
  marsh: {tiles: art/ground/marsh.png, step: step_water}
  mud: {under: marsh, edges: art/ground/mud.png, step: step_water}
  marsh_path: {under: marsh, edges: art/ground/marsh_path.png, road: true, joins: [boardwalk]}
  marsh_ledge: {under: marsh, edges: art/ground/marsh_ledge.png, ledge: down}
  reeds: {under: marsh, tiles: art/ground/reeds.png, cover: art/ground/reeds_cover.png, wild: true, step: step_water}
  bog: {under: marsh, edges: art/ground/bog.png, animated: true, solid: true}
  boardwalk: {under: bog, edges: art/ground/boardwalk.png, road: true, joins: [marsh_path], step: step_wood}
  bog_lily: {under: bog, tiles: art/ground/bog_lily.png, solid: true}
  willow:
    under: marsh
    sprites: [art/props/willow.png]
    shadow: art/props/shadow_large.png
    lift: 2
    footprint: ["##", "##"]
    solid: true
  marsh_tree:
    under: marsh
    sprites: [art/props/marsh_tree.png, art/props/marsh_alder.png]
    shadow: art/props/shadow_medium.png
    lift: 2
    jitter: 4
    solid: true
  dead_tree:
    under: marsh
    sprites: [art/props/dead_tree.png]
    shadow: art/props/shadow_medium.png
    lift: 2
    solid: true
  gravestone:
    under: marsh
    sprites: [art/props/gravestone.png, art/props/leaning_gravestone.png]
    shadow: art/props/shadow_small.png
    lift: 2
    solid: true
  marsh_candles: {under: marsh, sprites: [art/props/marsh_candles.png], frames: 3, solid: true}
  bog_wisp: {under: bog, sprites: [art/props/bog_wisp.png], lift: 2, frames: 4, solid: true}
  marsh_stump:
    under: marsh
    sprites: [art/props/marsh_stump.png]
    shadow: art/props/shadow_small.png
    lift: 1
    solid: true
  marsh_sign:
    under: marsh
    sprites: [art/props/marsh_sign.png]
    shadow: art/props/shadow_small.png
    lift: 2
    solid: true
