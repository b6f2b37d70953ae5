terrains:
  # A quay that has an edge only toward the river.
  embankment:
    under: water
    edges: "pixel_kit:art/buildings/quay.png"
    joins: [planks, cobbles, paving, tram_rails_vertical, tree]
    road: true
  mr_tuesday: {under: grass, sprites: [art/creatures/grandortoise_icon.png], solid: true}
  hill_pine:
    under: cliff
    sprites: ["pixel_kit:art/props/pine.png"]
    shadow: "pixel_kit:art/props/shadow_medium.png"
    lift: 2
    jitter: 2
    solid: true
