terrains:
  waiting_hound: {sprites: [art/creatures/hoarhound_icon.png], shadow: "pixel_kit:art/props/shadow_medium.png", solid: true}
  kept_winter: {sprites: [maps/winters_keep/kept_winter.png], shadow: "pixel_kit:art/props/shadow_medium.png", solid: true}
