animations:
  hit:
    seconds: 0.25
    shakes:
      knock: {pixels: 2}
    particles:
      star: {image: art/particles/impact.png, size: [1.2, 1.6], fade: false}
  hit_strong:
    seconds: 0.45
    tints:
      flash: {colour: ffffff, strength: 0.45, during: [0, 0.35]}
    shakes:
      knock: {pixels: 5}
    particles:
      ring: {image: art/particles/ring.png, size: [0.6, 2.4], during: [0, 0.7]}
      star: {image: art/particles/impact.png, colour: ffe070, size: [2, 2.4], fade: false, during: [0, 0.6]}
      glints: {image: art/particles/sparkle.png, count: 8, radius: [14, 56], size: [1.6, 1], fade: false}
  dust:
    seconds: 0.6
    particles:
      left: {image: art/particles/puff.png, colour: f0e8d8, count: 3, life: 0.8, offset: [-12, 18], spread: [16, 6], travel: [-22, -6], opacity: 0.9}
      right: {image: art/particles/puff.png, colour: f0e8d8, count: 3, life: 0.8, offset: [12, 18], spread: [16, 6], travel: [22, -6], opacity: 0.9}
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
  crystallize:
    seconds: 1.2
    tints:
      dark: {colour: "181028", strength: 0.6}
      hue: {strength: 0.4, during: [0.35, 0.9]}
    shakes:
      crack: {pixels: 2, during: [0.4, 0.7]}
    particles:
      closing: {image: art/particles/pane.png, frames: 1, tinted: true, count: 6, radius: [76, 16], turns: 0.4, size: [0.5, 0.9], during: [0, 0.45]}
      shards: {image: art/particles/shard.png, tinted: true, count: 16, radius: [10, 90], size: [2, 1.2], during: [0.4, 1]}
      ring: {image: art/particles/ring.png, tinted: true, size: [0.5, 4], during: [0.4, 0.8]}
  loom:
    seconds: 1.3
    tints:
      dusk: {colour: "302010", strength: 0.7}
    shakes:
      tremor: {pixels: 5, during: [0.25, 1]}
    particles:
      rubble: {image: art/particles/pebble.png, count: 14, life: 0.6, offset: [0, 24], spread: [120, 10], travel: [0, -70], during: [0.05, 0.9]}
      clouds: {image: art/particles/puff.png, colour: f0e0c0, count: 12, offset: [0, 16], radius: [10, 70], size: [1.4, 2], behind: true, during: [0.4, 1]}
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
  crystals:
    seconds: 4
    particles:
      halo: {image: art/particles/glow.png, tinted: true, count: 2, size: [2.4, 3], opacity: 0.6, behind: true}
      ring: {image: art/particles/shard.png, tinted: true, count: 6, radius: [42, 42], turns: 1, size: [1.3, 1.3], fade: false}
  dust_clouds:
    seconds: 3
    tints: {flush: {"on": target, colour: ffb030, strength: 0.15}}
    particles:
      halo: {image: art/particles/glow.png, colour: ffb030, count: 2, offset: [0, -8], size: [3, 4], opacity: 0.5, behind: true}
      clouds: {image: art/particles/puff.png, colour: e8d0a0, count: 7, life: 0.7, offset: [0, 22], spread: [84, 6], travel: [0, -10], size: [1, 1.4]}
