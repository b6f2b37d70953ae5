# The light and the air of each stage. Only a leaf or two falls before the Year Bell.
animations:
  first_leaves:
    seconds: 9
    tints: {low_sun: {colour: ffb050, strength: 0.06}}
    particles:
      gold: &leaf {image: autumn/falling_leaf.png, colour: f8d050, at: screen, count: 2, travel: [60, 110], sway: 12}
  golden_lamps: {like: first_leaves, tints: {low_sun: {strength: 0.11}}, particles: {gold: {count: 5}}}
  fen_mist:
    like: first_leaves
    particles:
      mist: &mist {image: "pixel_kit:art/particles/cloud.png", frames: 1, at: screen, count: 7, travel: [40, 0], size: [1.8, 1.8], opacity: 0.2}
      flies: {image: "pixel_kit:art/particles/glow.png", colour: e8ff88, at: screen, count: 8, travel: [8, -18], sway: 10, size: [0.25, 0.25]}
  cooling_embers:
    like: first_leaves
    particles:
      embers: {colour: ffb048, at: screen, count: 12, travel: [40, -120], sway: 6}
  first_flakes:
    seconds: 8
    tints: {low_sun: {colour: ffb890, strength: 0.07}}
    particles:
      flakes: {image: "pixel_kit:art/particles/flake.png", at: screen, count: 6, travel: [30, 120], sway: 10}
  shaft_light:
    seconds: 10
    tints: {low_sun: {colour: ff9838, strength: 0.08}}
    particles:
      motes: {colour: ffd890, at: screen, count: 14, travel: [10, 40], sway: 6}
  shaft_leaves: {like: shaft_light, particles: {gold: *leaf}}
  amber_glimmer:
    like: shaft_light
    particles:
      flies: {image: "pixel_kit:art/particles/glow.png", colour: ffb848, at: screen, count: 12, travel: [8, -18], sway: 10, size: [0.3, 0.3]}
  keep_draught:
    like: "pixel_kit:snow"
    tints: {low_sun: {colour: ffb890, strength: 0.08}}
    particles:
      gold: {<<: *leaf, count: 3, travel: [200, 40]}

  leaf_fall:
    seconds: 7
    tints: {low_sun: {colour: ff9040, strength: 0.1}}
    particles:
      gold: {<<: *leaf, count: 8}
      amber: {<<: *leaf, colour: f89038, count: 7, travel: [90, 130], sway: 16}
      red: {<<: *leaf, colour: e05038, count: 6, travel: [44, 150], sway: 9}
  fen_leaves: {like: leaf_fall, particles: {mist: *mist}}
  gale:
    seconds: 3
    tints: {cloud: {colour: "806878", strength: 0.14}}
    particles:
      gold: {<<: *leaf, count: 6, travel: [260, 50], sway: 6}
      red: {<<: *leaf, colour: e05038, count: 5, travel: [320, 70], sway: 6}
      gusts: {image: "pixel_kit:art/particles/dash.png", frames: 1, at: screen, count: 8, travel: [400, 10], opacity: 0.6}
