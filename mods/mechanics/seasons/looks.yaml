# The priority puts a rung season over any of a game's own states, which show again when it ends.
map_states:
  spring_outdoors: {when: season is spring, priority: 1, styles: [wild, roads], palette: spring, weather: spring_air}
  spring_inside: {like: spring_outdoors, styles: [cave, indoor], palette: spring_inside, weather: spring_light}
  spring_underground: {like: spring_inside, styles: [cave], weather: cave_drips}
  summer_outdoors: {when: season is summer, priority: 1, styles: [wild, roads], palette: summer, weather: summer_air}
  summer_inside: {like: summer_outdoors, styles: [cave, indoor], palette: summer_inside, weather: summer_light}
  autumn_outdoors: {when: season is autumn, priority: 1, styles: [wild, roads], palette: autumn, weather: autumn_air}
  autumn_inside: {like: autumn_outdoors, styles: [cave, indoor], palette: autumn_inside, weather: autumn_light}
  winter_outdoors: {when: season is winter, priority: 1, styles: [wild, roads], palette: winter, weather: winter_air}
  winter_inside: {like: winter_outdoors, styles: [cave, indoor], palette: winter_inside, weather: winter_light}

animations:
  # Each of these four serves the map and the battle.
  spring_air:
    palette: spring
    seconds: 6
    tints: {fresh: {colour: ffd8ec, strength: 0.08}}
    particles:
      blossom: {image: "pixel_kit:art/particles/petal.png", colour: ffb8d8, at: screen, count: 40, travel: [70, 50], sway: 10}
  summer_air:
    palette: summer
    seconds: 6
    tints: {heat: {colour: ffe070, strength: 0.14}}
    particles:
      beams: {image: art/sunbeam.png, at: screen, count: 7, travel: [14, 0]}
      pollen: {image: "pixel_kit:art/particles/sparkle.png", colour: fff8c0, at: screen, count: 20, life: 0.4, travel: [6, -20]}
  autumn_air:
    palette: autumn
    seconds: 5
    tints: {rust: {colour: f07820, strength: 0.14}}
    particles:
      red: {image: "pixel_kit:art/particles/petal.png", colour: d04828, at: screen, count: 22, travel: [110, 110], sway: 12}
      gold: {image: "pixel_kit:art/particles/petal.png", colour: ffc040, at: screen, count: 22, travel: [70, 120], sway: 14}
  winter_air:
    palette: winter
    like: "pixel_kit:snow"
    tints: {chill: {colour: c8dcff, strength: 0.14}}

  # Nothing falls under a roof.
  spring_light:
    seconds: 8
    tints: {light: {colour: e8ffd0, strength: 0.1}}
    particles:
      motes: {colour: ffd8ec, at: screen, count: 12, travel: [10, -24], sway: 6}
  summer_light:
    like: spring_light
    tints: {light: {colour: ffd860, strength: 0.12}}
    particles:
      motes: {colour: fff8c0}
      beams: {image: art/sunbeam.png, at: screen, count: 3, travel: [8, 0], size: [0.7, 0.7]}
  autumn_light: {like: spring_light, tints: {light: {colour: f08030, strength: 0.12}}, particles: {motes: {colour: ffd890, travel: [10, 30]}}}
  winter_light:
    seconds: 6
    tints: {light: {colour: a8c8ff, strength: 0.16}}
    particles:
      glints: {image: "pixel_kit:art/particles/sparkle.png", colour: e8f4ff, at: screen, count: 24, life: 0.2}
  cave_drips:
    like: spring_light
    particles:
      drips: {image: "pixel_kit:art/particles/drop.png", colour: c8ecff, at: screen, count: 40, life: 0.06, travel: [0, 60], size: [0.5, 0.5]}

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
