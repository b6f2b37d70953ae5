terrains:
  melt_channel:
    under: furnace_floor
    edges: pixel_kit:art/ground/lava.png
    animated: true
    solid: true
  snow_slab: {sprites: [maps/kiln_slopes/snow_slab.png], solid: true}
  old_sundial: {sprites: [maps/kiln_slopes/old_sundial.png], shadow: "pixel_kit:art/props/shadow_medium.png", solid: true}
