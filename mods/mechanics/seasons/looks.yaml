# Each loop serves the map and the battle.
animations:
  spring_air:
    seconds: 6
    tints: {fresh: {colour: ffd8ec, strength: 0.12}}
    particles:
      blossom: {image: "pixel_kit:art/particles/petal.png", colour: ffb8d8, at: screen, count: 40, travel: [70, 50], sway: 10}
  summer_air:
    seconds: 6
    tints: {heat: {colour: ffd040, strength: 0.24}}
    particles:
      beams: {image: "pixel_kit:art/particles/beam.png", colour: fff0b0, at: screen, count: 6, offset: [0, -50], spread: [400, 10], travel: [14, 0], opacity: 0.7}
      pollen: {image: "pixel_kit:art/particles/sparkle.png", colour: fff8c0, at: screen, count: 20, life: 0.4, travel: [6, -20]}
  autumn_air:
    seconds: 5
    tints: {rust: {colour: f07820, strength: 0.3}}
    particles:
      red: {image: "pixel_kit:art/particles/petal.png", colour: d04828, at: screen, count: 22, travel: [110, 110], sway: 12}
      gold: {image: "pixel_kit:art/particles/petal.png", colour: ffc040, at: screen, count: 22, travel: [70, 120], sway: 14}
  winter_air:
    like: "pixel_kit:snow"
    tints: {chill: {colour: d8e8ff, strength: 0.36}}

sounds:
  spring_chime:
    volume: 0.5
    layers: [{wave: sine, notes: [C6, E6, G6], seconds: 0.12}, {wave: sine, notes: [C7], delay: 0.36, seconds: 1, fade: 0.01}]
  summer_chime:
    volume: 0.5
    layers: [{wave: sine, notes: [G5, D6, B5], seconds: 0.16}, {wave: triangle, notes: [G6], delay: 0.48, seconds: 1.2, fade: 0.01}]
  autumn_chime:
    volume: 0.5
    layers: [{wave: sine, notes: [E6, C6, B5], seconds: 0.2}, {wave: sine, notes: [A5], delay: 0.6, seconds: 1.2, fade: 0.01}]
  winter_chime:
    volume: 0.5
    layers: [{wave: sine, notes: [B6, F#6], seconds: 0.3}, {wave: sine, notes: [C#7], delay: 0.6, seconds: 1.4, vibrato: 0.2, fade: 0.01}]
  season_fades:
    volume: 0.3
    layers: [{wave: sine, notes: [E6], seconds: 0.6, slide: -5, fade: 0.01}]
