animations:
  hive:
    seconds: 2
    particles:
      bees: {colour: f8c828, count: 18, spread: [110, 60], travel: [14, -12], sway: 9}
  swarming:
    seconds: 0.9
    particles:
      bees: {colour: f8c828, count: 14, spread: [56, 48], travel: [-10, -8], sway: 8}
      stripes: {colour: "403020", count: 10, spread: [56, 48], travel: [10, 6], sway: 8}
  flood:
    seconds: 3
    tints: {water: {colour: 2868b0, strength: 0.3}}
    particles:
      swell: {image: pixel_kit:art/particles/dash.png, frames: 1, colour: d8f0ff, at: screen, count: 22, travel: [50, 0], sway: 4, opacity: 0.7, behind: true}
  candlelight:
    seconds: 3
    particles:
      flames: {image: pixel_kit:art/particles/glow.png, colour: ffd070, count: 6, spread: [110, 30], travel: [0, -10], size: [0.5, 0.6], sway: 2}
