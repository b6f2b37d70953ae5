terrains:
  hop_pole: {under: soil, sprites: maps/hoppers_holloway/hop_pole.png, shadow: "pixel_kit:art/props/shadow_small.png", lift: 2, solid: true}
  ripe_hop_pole: {like: hop_pole, sprites: maps/hoppers_holloway/ripe_hop_pole.png}
  old_bine: {like: hop_pole, sprites: maps/hoppers_holloway/old_bine.png, shadow: "pixel_kit:art/props/shadow_medium.png"}
  ripe_old_bine: {like: old_bine, sprites: maps/hoppers_holloway/ripe_old_bine.png}
  oast: {under: grass, sprites: maps/hoppers_holloway/oast.png, footprint: ["#######", "#######"], solid: true}
  hoppers_hut: {under: grass, sprites: maps/hoppers_holloway/hoppers_hut.png, footprint: ["##"], solid: true}
  hop_bin: {like: hoppers_hut, sprites: maps/hoppers_holloway/hop_bin.png}
  pithead: {under: grass, sprites: maps/hoppers_holloway/pithead.png, footprint: ["###"], solid: true}
  lane_plank: {like: planks, under: hollow}

backdrops:
  hop_garden: {image: maps/hoppers_holloway/hop_garden.png, platform: maps/hoppers_holloway/hop_garden_platform.png}
