looks:
  ghost: {image: maps/candlefen/ghost.png}
  ghost_in_cap: {image: maps/candlefen/ghost_in_cap.png}

# The village is a `roads` map, so its turf and mud are roads.
terrains:
  fen_turf: {tiles: "pixel_kit:art/ground/marsh.png", road: true, open_ground: true}
  fen_mud: {under: marsh, edges: "pixel_kit:art/ground/mud.png", road: true}
  sleeping_snuffmouse: {under: marsh, sprites: [art/creatures/snuffmouse_icon.png], solid: true}
