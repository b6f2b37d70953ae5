# Flowers that can be walked through on a `roads` map.
terrains:
  marl_thrift: {under: grass, tiles: "pixel_kit:art/ground/flowers_red.png", road: true, open_ground: true}
  marl_campion: {under: grass, tiles: "pixel_kit:art/ground/flowers_white.png", road: true, open_ground: true}
