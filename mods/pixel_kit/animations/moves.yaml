# Shapes of attack. Each takes its particle, colour and sound from the move's type.
animations:
  strike:
    seconds: 0.5
    poses:
      wind_up: {by: [-8, 2], during: [0, 0.4]}
      lunge: {by: [46, -14], during: [0.3, 0.8]}
    particles:
      burst: {count: 7, radius: [4, 34], during: [0.5, 1]}
  slam:
    seconds: 0.8
    poses:
      leap: {by: [50, -44], during: [0, 0.55]}
      squash: {who: target, by: [0, 5], size: 0.85, during: [0.5, 0.8]}
    shakes:
      landing: {pixels: 4, during: [0.5, 1]}
    particles:
      debris: {count: 10, offset: [0, 16], radius: [6, 46], arc: 22, during: [0.5, 1]}
  slash:
    seconds: 0.6
    sound: slash
    poses:
      lunge: {by: [30, -8], during: [0, 0.4]}
    particles:
      cuts: {image: art/particles/slash.png, count: 3, life: 0.6, spread: [30, 10], size: [1.6, 1.6], fade: false, during: [0.2, 0.9]}
      chips: {count: 5, radius: [6, 30], during: [0.55, 1]}
  flurry:
    seconds: 0.7
    poses:
      jabs: {by: [14, -4], swings: 6, during: [0, 0.8]}
    particles:
      blows: {image: art/particles/impact.png, tinted: true, count: 5, life: 0.35, spread: [40, 34], fade: false, during: [0.1, 1]}
      chips: {count: 6, life: 0.4, radius: [10, 34], during: [0.2, 1]}
  bite:
    seconds: 0.55
    poses:
      lunge: {by: [34, -10], during: [0, 0.6]}
    particles:
      jaws: {image: art/particles/fangs.png, frames: 1, offset: [0, -28], travel: [0, 26], size: [2, 2], during: [0.2, 0.7]}
      chips: {count: 6, radius: [4, 28], during: [0.6, 1]}
  stream:
    seconds: 0.8
    poses:
      recoil: {by: [-6, 2], during: [0, 0.7]}
    tints:
      wash: {strength: 0.15}
      soak: {on: target, strength: 0.5, during: [0.35, 1]}
    particles:
      jet: {at: user, to: target, count: 24, life: 0.4, spread: [8, 14], size: [0.8, 1.6], during: [0, 0.85]}
      spray: {count: 10, life: 0.6, radius: [6, 32], during: [0.35, 1]}
  volley:
    seconds: 0.8
    poses:
      throw: {by: [8, -4], during: [0, 0.3]}
    particles:
      shots: {at: user, to: target, count: 6, life: 0.5, arc: 36, spread: [20, 20], size: [1.2, 1.2], fade: false, during: [0, 0.85]}
      chips: {count: 8, life: 0.5, radius: [4, 28], size: [1, 0.5], during: [0.45, 1]}
  beam:
    seconds: 1
    tints:
      dark: {colour: "181028", strength: 0.5}
      glare: {on: target, strength: 0.8, during: [0.5, 1]}
    shakes:
      hum: {pixels: 2, during: [0.5, 1]}
    particles:
      gather: {at: user, count: 8, radius: [40, 2], during: [0, 0.35]}
      ray: {image: art/particles/glow.png, tinted: true, at: user, to: target, count: 50, life: 0.3, size: [0.5, 0.8], fade: false, during: [0.3, 0.95]}
      spray: {count: 10, life: 0.6, radius: [6, 40], during: [0.5, 1]}
  downpour:
    seconds: 0.9
    tints:
      dark: {colour: "181028", strength: 0.3}
    shakes:
      patter: {pixels: 2, during: [0.3, 1]}
    particles:
      fall: {count: 16, life: 0.3, offset: [-16, -80], travel: [16, 96], spread: [60, 10], size: [1.4, 1.4], fade: false}
  eruption:
    seconds: 0.9
    shakes:
      quake: {pixels: 5}
    poses:
      tossed: {who: target, by: [0, -10], during: [0.3, 0.7]}
    particles:
      rise: {count: 22, life: 0.45, offset: [0, 22], travel: [0, -56], spread: [64, 8], size: [1.5, 0.8], during: [0.1, 1]}
  whirl:
    seconds: 0.9
    tints:
      wash: {strength: 0.15}
    poses:
      buffeted: {who: target, by: [5, 0], swings: 6, during: [0.3, 1]}
    particles:
      funnel: {count: 20, life: 0.55, offset: [0, 18], travel: [0, -40], radius: [12, 36], turns: 1.5, size: [1, 1.3]}
  pulse:
    seconds: 0.8
    tints:
      wash: {strength: 0.25}
    poses:
      swell: {size: 1.1, during: [0, 0.4]}
      reel: {who: target, by: [4, 0], swings: 6, during: [0.5, 1]}
    particles:
      rings: {image: art/particles/ring.png, tinted: true, at: user, to: target, count: 6, life: 0.5, size: [0.3, 1.3]}
      motes: {count: 6, radius: [34, 8], turns: 0.5, during: [0.45, 1]}
  crackle:
    seconds: 0.7
    tints:
      dark: {colour: "181028", strength: 0.45}
      glare: {on: target, strength: 0.8, during: [0.3, 1]}
    poses:
      jolt: {who: target, by: [3, 0], swings: 10, during: [0.3, 1]}
    particles:
      bolt: {at: user, to: target, count: 14, life: 0.45, sway: 12, spread: [0, 16], fade: false, during: [0, 0.55]}
      arcs: {count: 14, life: 0.3, spread: [56, 48], size: [1.4, 1.4], fade: false, during: [0.3, 1]}
  drain:
    seconds: 0.9
    tints:
      sap: {on: target, strength: 0.6, during: [0, 0.5]}
      feed: {on: user, strength: 0.6, during: [0.5, 1]}
    particles:
      motes: {image: art/particles/glow.png, tinted: true, at: target, to: user, count: 10, life: 0.55, spread: [30, 40], arc: 16, size: [0.5, 0.3]}
  song:
    seconds: 0.9
    sound: chime
    poses:
      swing: {by: [4, 0], swings: 3}
    particles:
      notes: {image: art/particles/note.png, tinted: true, at: user, to: target, count: 7, life: 0.6, spread: [10, 40], sway: 8, arc: 12}
  charm:
    seconds: 0.6
    sound: charge
    poses:
      hop: {by: [0, -7], during: [0, 0.4]}
    tints:
      coat: {on: target, strength: 0.5, during: [0.3, 1]}
    particles:
      circle: {count: 6, radius: [40, 14], turns: 0.7, size: [0.8, 0.8], during: [0.1, 1]}
