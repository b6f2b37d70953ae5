animations:
  hit:
    seconds: 0.25
    shakes:
      knock: {pixels: 2}
    particles:
      star: {image: art/particles/impact.png, size: [1.2, 1.6], fade: false}
  sparkles:
    seconds: 0.7
    particles:
      glints: {image: art/particles/sparkle.png, tinted: true, count: 12, life: 0.45, spread: [56, 44], travel: [0, -14], fade: false}
  rise:
    seconds: 0.6
    particles:
      arrows: {image: art/particles/up.png, tinted: true, count: 9, life: 0.5, offset: [0, 14], spread: [56, 20], travel: [0, -36]}
  sink:
    seconds: 0.6
    particles:
      arrows: {image: art/particles/down.png, tinted: true, count: 9, life: 0.5, offset: [0, -22], spread: [56, 20], travel: [0, 36]}
  guard:
    seconds: 0.5
    particles:
      shell: {image: art/particles/ring.png, colour: a0f0ff, count: 2, life: 0.8, size: [1.3, 1.7]}
      pane: {image: art/particles/pane.png, colour: a0f0ff, offset: [30, -4]}
  pop:
    seconds: 0.4
    particles:
      ring: {image: art/particles/ring.png, size: [0.2, 1.6]}
      glints: {image: art/particles/sparkle.png, colour: ffe890, count: 8, radius: [6, 44], fade: false}
  caught:
    seconds: 0.7
    particles:
      stars: {image: art/particles/star.png, count: 5, offset: [0, 10], radius: [2, 24], arc: 20, size: [1, 0.6]}
  transform:
    seconds: 1.2
    tints:
      dark: {colour: "181028", strength: 0.6}
    shakes:
      burst: {pixels: 3, during: [0.4, 0.8]}
    particles:
      gather: {image: art/particles/glow.png, tinted: true, count: 12, radius: [80, 4], turns: 0.5, size: [0.3, 0.6], during: [0, 0.42]}
      rings: {image: art/particles/ring.png, tinted: true, count: 3, life: 0.7, size: [0.5, 4], during: [0.4, 1]}
      glints: {image: art/particles/sparkle.png, count: 14, radius: [10, 80], size: [2, 1], fade: false, during: [0.4, 1]}
  gather:
    seconds: 1
    particles:
      motes: {image: art/particles/sparkle.png, tinted: true, count: 20, radius: [110, 10], turns: 0.3, life: 0.9}
      rings: {image: art/particles/ring.png, tinted: true, count: 2, size: [4, 0.6], opacity: 0.4}
  aura:
    seconds: 1.6
    particles:
      halo: {image: art/particles/glow.png, tinted: true, count: 2, size: [2, 3], opacity: 0.5, behind: true}
      glints: {image: art/particles/sparkle.png, tinted: true, count: 8, life: 0.5, spread: [64, 44], travel: [0, -24], fade: false}
