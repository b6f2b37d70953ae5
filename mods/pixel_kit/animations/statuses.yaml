# Loops for a creature with a status.
animations:
  burning:
    seconds: 1.6
    particles:
      flames: {image: art/particles/flame.png, count: 6, life: 0.55, offset: [0, 8], spread: [52, 24], travel: [0, -18], size: [1.4, 1]}
  bubbling:
    seconds: 2
    tints: {sickly: {"on": target, strength: 0.2}}
    particles:
      bubbles: {image: art/particles/bubble.png, count: 4, life: 0.5, spread: [40, 20], travel: [0, -22], fade: false}
  sparking:
    seconds: 1.5
    poses: {twitch: {who: target, by: [2, 0], swings: 4, during: [0, 0.2]}}
    particles:
      sparks: {image: art/particles/spark.png, count: 6, life: 0.35, spread: [60, 44], size: [1.4, 1.4], fade: false}
  dozing:
    seconds: 2.4
    particles:
      snores: {image: art/particles/doze.png, tinted: true, count: 3, offset: [22, -22], travel: [16, -22], sway: 3, size: [1, 1.6]}
  frozen:
    seconds: 2
    tints: {ice: {"on": target, strength: 0.55}}
    particles:
      glints: {image: art/particles/sparkle.png, count: 4, life: 0.4, spread: [44, 40], fade: false}
  dizzy:
    seconds: 1.4
    particles:
      stars: {image: art/particles/star.png, count: 4, offset: [0, -30], radius: [18, 18], turns: 1, fade: false}
  sprouting:
    seconds: 2.5
    particles:
      leaves: {image: art/particles/leaf.png, count: 4, life: 0.8, offset: [0, 16], spread: [44, 8], travel: [0, -6]}
  marked:
    seconds: 2
    particles:
      motes: {image: art/particles/sparkle.png, tinted: true, count: 3, life: 0.7, radius: [26, 26], turns: 0.4, fade: false}
  nodding:
    seconds: 3
    poses: {nod: {who: target, by: [0, 3]}}
    particles:
      yawns: {image: art/particles/ring.png, count: 2, offset: [16, -12], travel: [12, -22], size: [0.1, 0.3]}
  dripping:
    seconds: 1.4
    tints: {wet: {"on": target, colour: 3878d8, strength: 0.25}}
    particles:
      puddle: {image: art/particles/puddle.png, frames: 1, colour: 78b8f8, offset: [0, 23], size: [2, 2], fade: false, opacity: 0.8, behind: true}
      drops: {image: art/particles/drop.png, count: 5, life: 0.5, offset: [0, -4], spread: [44, 16], travel: [0, 24], size: [0.7, 0.7]}
  tied:
    seconds: 1.6
    poses: {strain: {who: target, size: 0.95}}
    particles:
      upper: {image: art/particles/coil.png, frames: 1, colour: d8a860, offset: [0, 2], sway: 1, fade: false}
      lower: {image: art/particles/coil.png, frames: 1, colour: d8a860, offset: [0, 11], sway: 1, fade: false}
  hiccuping:
    seconds: 1.5
    poses: {jump: {who: target, by: [0, -5], during: [0, 0.12]}}
    particles:
      hic: {image: art/particles/puff.png, offset: [22, -14], travel: [10, -14], during: [0.03, 0.6]}
