# Shapes of attack. Each takes its particle, colour and sound from the move's type.
animations:
  strike:
    seconds: 0.5
    poses:
      wind_up: {by: [-8, 2], during: [0, 0.4]}
      lunge: {by: [84, -30], during: [0.3, 0.8]}
    particles:
      burst: {count: 8, radius: [8, 42], size: [1.5, 1], during: [0.5, 1]}
  slam:
    seconds: 0.8
    poses:
      leap: {by: [130, -84], during: [0, 0.8]}
      squash: {who: target, by: [0, 5], size: 0.8, during: [0.4, 0.8]}
    shakes:
      landing: {pixels: 4, during: [0.4, 1]}
    particles:
      debris: {count: 10, offset: [0, 16], radius: [6, 46], arc: 22, size: [1.5, 1], during: [0.42, 1]}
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
      nipped: {who: target, size: 0.88, during: [0.55, 0.95]}
    particles:
      lower: {image: art/particles/fangs_lower.png, frames: 1, offset: [0, 32], travel: [0, -28], size: [2, 2], during: [0.15, 0.7]}
      upper: {image: art/particles/fangs.png, frames: 1, offset: [0, -32], travel: [0, 28], size: [2, 2], during: [0.15, 0.7]}
      chips: {count: 6, radius: [4, 28], during: [0.6, 1]}
  stream:
    seconds: 0.8
    poses:
      recoil: {by: [-6, 2], during: [0, 0.7]}
    tints:
      wash: {strength: 0.15}
      soak: {"on": target, strength: 0.5, during: [0.35, 1]}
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
      glare: {"on": target, strength: 0.8, during: [0.5, 1]}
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
      fall: {count: 26, life: 0.35, offset: [-16, -80], travel: [16, 96], spread: [76, 10], size: [1.6, 1.6], fade: false}
      splash: {count: 12, life: 0.4, offset: [0, 18], radius: [10, 44], arc: 10, during: [0.3, 1]}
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
      glare: {"on": target, strength: 0.8, during: [0.3, 1]}
    poses:
      jolt: {who: target, by: [3, 0], swings: 10, during: [0.3, 1]}
    particles:
      bolt: {at: user, to: target, count: 14, life: 0.45, sway: 12, spread: [0, 16], fade: false, during: [0, 0.55]}
      arcs: {count: 14, life: 0.3, spread: [56, 48], size: [1.4, 1.4], fade: false, during: [0.3, 1]}
  drain:
    seconds: 0.9
    tints:
      sap: {"on": target, strength: 0.6, during: [0, 0.5]}
      feed: {"on": user, strength: 0.6, during: [0.5, 1]}
    particles:
      motes: {image: art/particles/glow.png, tinted: true, at: target, to: user, count: 10, life: 0.55, spread: [30, 40], arc: 16, size: [0.5, 0.3]}
  song:
    seconds: 0.9
    sound: chime
    poses:
      swing: {by: [4, 0], swings: 3}
    particles:
      notes: {image: art/particles/note.png, tinted: true, at: user, to: target, count: 9, life: 0.6, spread: [10, 40], sway: 8, arc: 12, size: [1.5, 2]}
  charm:
    seconds: 0.75
    sound: charge
    poses:
      hop: {by: [0, -7], during: [0, 0.4]}
    tints:
      dim: {colour: "181028", strength: 0.25}
      coat: {"on": target, strength: 0.4, during: [0.4, 1]}
    particles:
      halo: {image: art/particles/glow.png, tinted: true, size: [2, 3.6], opacity: 0.8, behind: true, during: [0.2, 1]}
      circle: {count: 8, radius: [64, 30], turns: 0.6, size: [1.4, 1.1], during: [0, 0.85]}
      glints: {image: art/particles/sparkle.png, count: 6, life: 0.6, spread: [56, 44], travel: [0, -12], fade: false, during: [0.5, 1]}
  punch:
    seconds: 0.6
    poses:
      lunge: {by: [26, -8], during: [0, 0.6]}
      knocked: {who: target, by: [-12, 0], during: [0.45, 1]}
    shakes:
      blow: {pixels: 3, during: [0.45, 0.9]}
    particles:
      fist: {image: art/particles/fist.png, frames: 1, tinted: true, offset: [-70, 14], travel: [62, -14], size: [1, 1.6], fade: false, during: [0.15, 0.5]}
      blow: {image: art/particles/impact.png, tinted: true, size: [1.5, 2], fade: false, during: [0.45, 0.85]}
      chips: {count: 7, radius: [8, 40], during: [0.5, 1]}
  pierce:
    seconds: 0.6
    sound: slash
    poses:
      thrust: {by: [24, -8], during: [0, 0.4]}
    particles:
      darts: {image: art/particles/dart.png, frames: 1, tinted: true, count: 4, life: 0.4, offset: [-70, 30], travel: [70, -30], spread: [16, 26], fade: false, during: [0.05, 0.8]}
      chips: {count: 8, life: 0.5, radius: [4, 30], during: [0.35, 1]}
  rush:
    seconds: 0.7
    poses:
      wind_up: {by: [-14, 4], during: [0, 0.4]}
      charge: {by: [136, -56], during: [0.3, 0.8]}
      knocked: {who: target, by: [-18, -4], during: [0.52, 1]}
    shakes:
      crash: {pixels: 5, during: [0.5, 1]}
    particles:
      wake: {at: user, to: target, count: 10, life: 0.6, spread: [30, 36], behind: true, during: [0.3, 0.75]}
      burst: {count: 10, radius: [6, 50], size: [1.5, 1], during: [0.55, 1]}
  surge:
    seconds: 1
    tints:
      wash: {strength: 0.35}
    poses:
      swept: {who: target, by: [-14, -6], during: [0.5, 1]}
    shakes:
      roar: {pixels: 2, during: [0.4, 1]}
    particles:
      crests: {image: art/particles/crest.png, frames: 1, tinted: true, at: user, to: target, count: 3, life: 0.7, size: [0.8, 1.5], opacity: 0.9, during: [0, 0.85]}
      spray: {count: 16, life: 0.6, radius: [10, 52], arc: 18, size: [1.4, 1], during: [0.5, 1]}
  blast:
    seconds: 1.1
    tints:
      dark: {colour: "181028", strength: 0.55}
      glare: {"on": target, strength: 0.8, during: [0.35, 0.9]}
    poses:
      swell: {size: 1.15, during: [0, 0.35]}
    shakes:
      boom: {pixels: 6, during: [0.35, 1]}
    particles:
      shot: {image: art/particles/glow.png, tinted: true, at: user, to: target, size: [0.6, 1.2], fade: false, during: [0.12, 0.38]}
      smoke: {image: art/particles/puff.png, tinted: true, count: 12, life: 0.6, radius: [4, 34], size: [1.4, 2], during: [0.36, 1]}
      ring: {image: art/particles/ring.png, tinted: true, size: [0.4, 3.4], during: [0.36, 0.8]}
      debris: {count: 14, radius: [8, 76], size: [2, 1], during: [0.38, 1]}
  lightning:
    seconds: 0.9
    tints:
      dark: {colour: "181028", strength: 0.7}
      glare: {"on": target, strength: 0.9, during: [0.3, 1]}
    shakes:
      crack: {pixels: 4, during: [0.3, 0.9]}
    particles:
      bolt: {image: art/particles/bolt.png, frames: 3, tinted: true, offset: [0, -28], fade: false, during: [0.3, 0.8]}
      arcs: {count: 12, life: 0.6, offset: [0, 16], radius: [6, 44], size: [1.4, 1], fade: false, during: [0.4, 1]}
  toll:
    seconds: 1.1
    sound: bell
    tints:
      wash: {strength: 0.2}
    poses:
      reel: {who: target, by: [3, 0], swings: 8, during: [0.4, 1]}
    particles:
      peals: {image: art/particles/ring.png, tinted: true, at: user, to: target, count: 5, life: 0.5, offset: [0, -10], size: [0.5, 1.8], during: [0.1, 1]}
      bell: {image: art/particles/bell.png, at: user, offset: [14, -48], sway: 5, during: [0, 0.85]}
  shout:
    seconds: 0.8
    poses:
      swell: {size: 1.15, by: [6, -2], during: [0, 0.5]}
      reel: {who: target, by: [4, 0], swings: 8, during: [0.4, 1]}
    shakes:
      din: {pixels: 2, during: [0.1, 0.9]}
    particles:
      waves: {image: art/particles/ring.png, tinted: true, at: user, to: target, count: 5, life: 0.5, size: [0.5, 2]}
      notes: {image: art/particles/note.png, tinted: true, count: 6, radius: [10, 44], size: [1.4, 1.4], during: [0.5, 1]}
  fumes:
    seconds: 1
    tints:
      coat: {"on": target, strength: 0.6, during: [0.4, 1]}
    poses:
      puff: {size: 1.08, during: [0, 0.35]}
    particles:
      drift: {image: art/particles/puff.png, tinted: true, at: user, to: target, count: 8, life: 0.6, spread: [10, 26], sway: 6, opacity: 0.85, during: [0, 0.65]}
      cloud: {image: art/particles/puff.png, tinted: true, count: 10, life: 0.6, spread: [56, 36], travel: [0, -10], size: [1.2, 1.8], opacity: 0.85, during: [0.35, 1]}
      motes: {count: 5, life: 0.6, spread: [56, 30], travel: [0, -20], during: [0.45, 1]}
  snare:
    seconds: 0.9
    poses:
      squeezed: {who: target, size: 0.82, swings: 2, during: [0.35, 1]}
    particles:
      line: {at: user, to: target, count: 8, life: 0.6, arc: 14, during: [0, 0.4]}
      coils: {image: art/particles/coil.png, frames: 1, tinted: true, count: 3, life: 0.75, offset: [0, 20], travel: [0, -32], size: [1.4, 0.8], during: [0.25, 1]}
  stare:
    seconds: 0.8
    tints:
      dark: {colour: "181028", strength: 0.5}
    poses:
      lean: {by: [8, -3], size: 1.08}
      quail: {who: target, by: [2, 0], size: 0.92, swings: 8, during: [0.35, 1]}
    particles:
      eyes: {image: art/particles/eye.png, frames: 1, tinted: true, at: user, count: 2, offset: [76, -40], radius: [18, 22], size: [0.9, 1.1]}
  summon:
    seconds: 0.9
    sound: charge
    tints:
      wash: {strength: 0.3, during: [0.3, 1]}
    poses:
      hop: {by: [0, -12], during: [0, 0.45]}
    particles:
      call: {at: user, count: 12, life: 0.6, travel: [0, -110], radius: [26, 8], turns: 1, during: [0, 0.8]}
      ring: {image: art/particles/ring.png, tinted: true, at: user, size: [0.5, 4], during: [0.2, 0.8]}
