# Loops for battle fields, and for a map's weather.
animations:
  rain:
    seconds: 0.6
    tints: {cloud: {colour: "284078", strength: 0.28}}
    particles:
      drops: {image: art/particles/streak.png, colour: c8e4ff, at: screen, count: 80, travel: [80, 176]}
      rings: {image: art/particles/ring.png, colour: c8e4ff, at: screen, count: 8, offset: [0, 18], spread: [384, 84], size: [0.05, 0.25], opacity: 0.7, behind: true}
  sunshine:
    seconds: 6
    tints: {heat: {colour: ffb040, strength: 0.18}}
    particles:
      beams: {image: art/particles/beam.png, colour: fff0b0, at: screen, count: 6, offset: [0, -50], spread: [400, 10], travel: [14, 0], opacity: 0.7}
  snow:
    seconds: 5
    tints: {chill: {colour: c8e0ff, strength: 0.24}}
    particles:
      far: {colour: ffffff, at: screen, count: 50, travel: [20, 80], sway: 6, behind: true}
      near: {image: art/particles/flake.png, at: screen, count: 40, travel: [44, 150], sway: 10}
  sandstorm:
    seconds: 1
    tints: {haze: {colour: d8a858, strength: 0.3}}
    particles:
      billows: {image: art/particles/cloud.png, frames: 1, colour: d8a860, at: screen, count: 10, travel: [150, 10], size: [1.5, 1.5], opacity: 0.45}
      grains: {image: art/particles/dash.png, frames: 1, colour: fff0c8, at: screen, count: 60, travel: [260, 24]}
  fog:
    seconds: 16
    tints: {grey: {colour: c8d0d8, strength: 0.24}}
    particles:
      banks: {image: art/particles/cloud.png, frames: 1, at: screen, count: 18, travel: [70, 0], size: [1.8, 1.8], opacity: 0.42}
  wind:
    seconds: 1.6
    particles:
      lines: {image: art/particles/dash.png, frames: 1, at: screen, count: 10, travel: [220, -10], opacity: 0.7}
  leaves:
    seconds: 7
    particles:
      leaves: {image: art/particles/petal.png, colour: e8a040, at: screen, count: 14, travel: [60, 110], sway: 12}
  thistledown:
    seconds: 9
    particles:
      seeds: {image: art/particles/flake.png, at: screen, count: 10, travel: [120, -24], sway: 8, opacity: 0.85}
  fireflies:
    seconds: 6
    particles:
      flies: {image: art/particles/glow.png, colour: e8ff88, at: screen, count: 22, travel: [8, -18], sway: 10, size: [0.25, 0.25]}
  embers:
    seconds: 4
    particles:
      embers: {colour: ffb048, at: screen, count: 30, travel: [24, -90], sway: 6}

  charged_ground:
    seconds: 1.2
    tints: {glow: {colour: f8e040, strength: 0.16}}
    particles:
      sparks: {image: art/particles/spark.png, at: screen, count: 30, life: 0.5, offset: [0, 18], spread: [384, 84], size: [1.3, 1.3], fade: false, behind: true}
  green_ground:
    seconds: 4
    tints: {glow: {colour: 50d060, strength: 0.2}}
    particles:
      leaves: {image: art/particles/leaf.png, at: screen, count: 16, offset: [0, 22], spread: [384, 76], travel: [10, -20], behind: true}
  dreaming_ground:
    seconds: 3
    tints: {glow: {colour: e060c8, strength: 0.22}}
    particles:
      ripples: {image: art/particles/ripple.png, at: screen, count: 12, life: 0.5, offset: [0, 18], spread: [384, 84], behind: true}
  clover_ground:
    seconds: 6
    tints: {glow: {colour: 50d060, strength: 0.16}}
    particles:
      plants: {image: art/particles/trefoil.png, frames: 1, at: screen, count: 44, offset: [0, 18], spread: [384, 84], fade: false, behind: true}
      pollen: {image: art/particles/sparkle.png, colour: e8ffb0, at: screen, count: 12, life: 0.4, offset: [0, 18], spread: [384, 84], travel: [0, -16], behind: true}
  muddy_ground:
    seconds: 3
    tints: {murk: {colour: "604020", strength: 0.25}}
    particles:
      pools: {image: art/particles/puddle.png, frames: 1, colour: "886040", at: screen, count: 20, offset: [0, 20], spread: [384, 80], size: [1.5, 1.5], fade: false, behind: true}
      bubbles: {image: art/particles/ripple.png, colour: c0a070, at: screen, count: 8, life: 0.4, offset: [0, 20], spread: [384, 80], behind: true}
  slow_room:
    seconds: 8
    tints: {gloom: {colour: "403878", strength: 0.35}}
    particles:
      dials: {image: art/particles/dial.png, colour: f0e0ff, at: screen, count: 14, travel: [0, -30], sway: 4, opacity: 0.7, behind: true}
  quiet_room:
    seconds: 8
    tints: {lamplight: {colour: "583818", strength: 0.35}}
    particles:
      pages: {image: art/particles/page.png, frames: 3, colour: fff4d8, at: screen, count: 18, travel: [16, 44], sway: 10, behind: true}
  strange_room:
    seconds: 5
    tints: {gloom: {colour: 5030a0, strength: 0.3}}
    particles:
      rings: {image: art/particles/ring.png, colour: e0c8ff, at: screen, count: 10, size: [1.4, 0.2], opacity: 0.5, behind: true}

  # On one side.
  warm_screen:
    seconds: 3
    particles:
      pane: {image: art/particles/pane.png, colour: ffb060, count: 3, offset: [44, -2], opacity: 0.8}
  cool_screen:
    seconds: 3
    particles:
      pane: {image: art/particles/pane.png, colour: 80c8ff, count: 3, offset: [54, -6], opacity: 0.8}
  breeze:
    seconds: 1.2
    particles:
      lines: {image: art/particles/dash.png, frames: 1, count: 12, offset: [-60, 0], spread: [40, 64], travel: [110, -8], size: [1.6, 1.6]}
  spikes:
    seconds: 30
    particles:
      spikes: {image: art/particles/spike.png, count: 7, offset: [0, 24], spread: [110, 12], fade: false, behind: true}
  cosy:
    seconds: 3
    particles:
      warmth: {image: art/particles/glow.png, colour: ffc070, count: 2, size: [2.6, 3.2], opacity: 0.45, behind: true}
      hearts: {image: art/particles/heart.png, frames: 1, colour: ffa098, count: 4, life: 0.7, offset: [0, 8], spread: [96, 20], travel: [0, -30], sway: 3}
  stones:
    seconds: 3
    particles:
      stones: {image: art/particles/pebble.png, count: 6, offset: [0, -12], spread: [120, 36], sway: 2, fade: false, behind: true}
  weeds:
    seconds: 3
    particles:
      weeds: {image: art/particles/nettle.png, frames: 1, count: 9, offset: [0, 17], spread: [120, 12], sway: 1, fade: false, behind: true}
  goo:
    seconds: 30
    particles:
      pools: {image: art/particles/puddle.png, frames: 1, colour: d08828, count: 6, offset: [0, 22], spread: [96, 10], fade: false, behind: true}
