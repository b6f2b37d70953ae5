terrains:
  melt_channel:
    under: furnace_floor
    edges: pixel_kit:art/ground/lava.png
    animated: true
    solid: true
