terrains:
  # A quay that has an edge only toward the river.
  embankment:
    under: water
    edges: "pixel_kit:art/buildings/quay.png"
    joins: [planks, cobbles, paving, tram_rails_vertical, tree]
    road: true
  mr_tuesday: {under: grass, sprites: [art/creatures/grandortoise_icon.png], solid: true}
