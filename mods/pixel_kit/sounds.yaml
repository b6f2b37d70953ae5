sounds:
  # Menus. These are heard the most, so they are the softest.
  cursor:
    volume: 0.3
    layers:
      - {wave: triangle, notes: [A5], seconds: 0.045}
  confirm:
    volume: 0.3
    layers:
      - {wave: square, notes: [E5, B5], seconds: 0.055}
  cancel:
    volume: 0.4
    layers:
      - {wave: triangle, notes: [E5, A4], seconds: 0.06}
  refuse:
    volume: 0.4
    layers:
      - {wave: square, notes: [D3, D3], seconds: 0.09}
      - {wave: square, notes: [Eb3, Eb3], seconds: 0.09, volume: 0.6}
  item:
    volume: 0.6
    layers:
      - {wave: square, notes: [G5, A5, B5], seconds: 0.08}
      - {wave: square, notes: [D6], delay: 0.24, seconds: 0.4, vibrato: 0.15}
      - {wave: triangle, notes: [G4, B4], seconds: 0.24}
  save:
    volume: 0.55
    layers:
      - {wave: triangle, notes: [F5, C6, A5], seconds: 0.09}
      - {wave: sine, notes: [F6], delay: 0.27, seconds: 0.45}

  # The map.
  bump:
    volume: 0.5
    layers:
      - {wave: triangle, notes: [E3], seconds: 0.1, slide: -9}
      - {wave: noise, notes: [C3], seconds: 0.04, volume: 0.4}
  door:
    volume: 0.5
    layers:
      - {wave: noise, notes: [G5], seconds: 0.03, volume: 0.6}
      - {wave: noise, notes: [C4], delay: 0.09, seconds: 0.14}
      - {wave: triangle, notes: [A3], delay: 0.09, seconds: 0.12, slide: -7}
  alert:
    volume: 0.6
    layers:
      - {wave: square, notes: [B5], seconds: 0.05, slide: 3}
      - {wave: square, notes: [F6], delay: 0.06, seconds: 0.24}
      - {wave: triangle, notes: [B5], delay: 0.06, seconds: 0.24, volume: 0.6}
  encounter:
    volume: 0.7
    layers:
      - {wave: square, notes: [A4, Eb5, A5, Bb4, E5, Bb5, B4, F5, B5, C5, F#5, C6], seconds: 0.045}
      - {wave: noise, notes: [C4], seconds: 0.6, slide: 30, volume: 0.6}

  # Battle.
  send_out:
    volume: 0.6
    layers:
      - {wave: noise, notes: [C6], seconds: 0.07, volume: 0.7}
      - {wave: triangle, notes: [G4], seconds: 0.2, slide: 19}
      - {wave: sine, notes: [D6, G6], delay: 0.15, seconds: 0.08, volume: 0.5}
  hit:
    volume: 0.8
    layers:
      - {wave: noise, notes: [G5], seconds: 0.15, slide: -18}
      - {wave: triangle, notes: [G3], seconds: 0.12, slide: -14, volume: 0.8}
  hit_strong:
    layers:
      - {wave: noise, notes: [E6, C6], seconds: 0.08, slide: -12}
      - {wave: noise, notes: [G5], delay: 0.14, seconds: 0.3, slide: -30}
      - {wave: square, notes: [C4], seconds: 0.32, slide: -26}
  hit_weak:
    volume: 0.5
    layers:
      - {wave: noise, notes: [G4], seconds: 0.08, slide: -8, volume: 0.7}
      - {wave: sine, notes: [A3], seconds: 0.08, slide: -6}
  faint:
    volume: 0.7
    layers:
      - {wave: square, notes: [E5], seconds: 0.6, slide: -30, vibrato: 0.8}
      - {wave: noise, notes: [E3], delay: 0.5, seconds: 0.18, volume: 0.5}
  raise:
    volume: 0.5
    layers:
      - {wave: triangle, notes: [C5, E5, G5, C6], seconds: 0.09, slide: 5}
  lower:
    volume: 0.5
    layers:
      - {wave: triangle, notes: [C6, Ab5, F5, C5], seconds: 0.09, slide: -5}
  status:
    volume: 0.55
    layers:
      - {wave: sawtooth, notes: [F#4, F4], seconds: 0.2, vibrato: 1.5}
      - {wave: sine, notes: [C5, B4], seconds: 0.2, vibrato: 1.5, volume: 0.6}
  heal:
    volume: 0.6
    layers:
      - {wave: sine, notes: [C5, E5, G5, B5, D6, G6], seconds: 0.09}
      - {wave: sine, notes: [C5, E5, G5, B5, D6, G6], delay: 0.135, seconds: 0.09, volume: 0.35}
      - {wave: triangle, notes: [C4], seconds: 0.75, volume: 0.5}
  escape:
    volume: 0.55
    layers:
      - {wave: noise, notes: [C5, E5, G5, C6, E6], seconds: 0.06, volume: 0.7}
      - {wave: triangle, notes: [E4], seconds: 0.34, slide: 22}

  # Catching.
  throw:
    volume: 0.5
    layers:
      - {wave: sine, notes: [C5], seconds: 0.35, slide: 16}
      - {wave: noise, notes: [C5], seconds: 0.3, slide: 20, volume: 0.5}
  shake:
    volume: 0.55
    layers:
      - {wave: triangle, notes: [D4, A3], seconds: 0.08, slide: -3}
      - {wave: noise, notes: [C6], seconds: 0.02, volume: 0.5}
  caught:
    volume: 0.75
    layers:
      - {wave: noise, notes: [C7], seconds: 0.025, volume: 0.6}
      - {wave: square, notes: [A5, F5, G5, A5, Bb5, G5], delay: 0.12, seconds: 0.1}
      - {wave: square, notes: [C6], delay: 0.72, seconds: 0.6, vibrato: 0.15}
      - {wave: square, notes: [A5], delay: 0.72, seconds: 0.6, volume: 0.5}
      - {wave: triangle, notes: [F3, C4, F4, F3], delay: 0.12, seconds: 0.3, volume: 0.7}

  # Growing.
  level_up:
    volume: 0.7
    layers:
      - {wave: square, notes: [D5, F#5, A5, F#5, B5], seconds: 0.07}
      - {wave: square, notes: [D6], delay: 0.35, seconds: 0.45, vibrato: 0.15}
      - {wave: triangle, notes: [D4, F#4], seconds: 0.35, volume: 0.7}
  evolve:
    volume: 0.75
    layers:
      - {wave: triangle, notes: [C5, G5, C6, D5, A5, D6, E5, B5, E6, F#5, C#6, F#6], seconds: 0.09}
      - {wave: sawtooth, notes: [G3], seconds: 1.08, slide: 12, vibrato: 0.3, volume: 0.5}
      - {wave: square, notes: [G6], delay: 1.08, seconds: 0.8, vibrato: 0.15, volume: 0.7}
      - {wave: square, notes: [B5], delay: 1.08, seconds: 0.8, volume: 0.6}
      - {wave: triangle, notes: [G4], delay: 1.08, seconds: 0.8, volume: 0.7}

  # Steps are heard hundreds of times, so they are barely there.
  step:
    volume: 0.1
    layers:
      - {wave: noise, notes: [C4], seconds: 0.035, slide: -6}
  jump:
    volume: 0.4
    layers:
      - {wave: triangle, notes: [G4], seconds: 0.16, slide: 12}
  push:
    volume: 0.6
    layers:
      - {wave: noise, notes: [E2], seconds: 0.3, vibrato: 3, attack: 0.03, fade: 0.1}
      - {wave: triangle, notes: [A2, G2], seconds: 0.15, slide: -2, volume: 0.6}
  miss:
    volume: 0.4
    layers:
      - {wave: noise, notes: [C6], seconds: 0.22, slide: -20}
  guard:
    volume: 0.55
    layers:
      - {wave: sine, notes: [E6], seconds: 0.3, vibrato: 0.3}
      - {wave: square, notes: [B5], seconds: 0.06, volume: 0.5}
  badge:
    volume: 0.75
    layers:
      - {wave: square, notes: [G5, C6, E6, D6, F6, A6], seconds: 0.12}
      - {wave: square, notes: [G6], delay: 0.72, seconds: 0.8, vibrato: 0.15}
      - {wave: triangle, notes: [C4, F4, G4, C5], seconds: 0.36, volume: 0.7}
  step_grass:
    volume: 0.1
    layers:
      - {wave: noise, notes: [A6], seconds: 0.07, slide: -5}
      - {wave: noise, notes: [D6], delay: 0.04, seconds: 0.06, volume: 0.5}
  step_wood:
    volume: 0.16
    layers:
      - {wave: triangle, notes: [A3], seconds: 0.05, slide: -4}
      - {wave: noise, notes: [G4], seconds: 0.015, volume: 0.5}
  step_stone:
    volume: 0.11
    layers:
      - {wave: noise, notes: [E6], seconds: 0.02, slide: -8}
      - {wave: sine, notes: [F5], seconds: 0.025, slide: -3, volume: 0.4}
  step_snow:
    volume: 0.12
    layers:
      - {wave: noise, notes: [C5, G4, D5, A4], seconds: 0.025}
  step_water:
    volume: 0.14
    layers:
      - {wave: noise, notes: [G5], seconds: 0.11, slide: 8}
      - {wave: sine, notes: [E5], delay: 0.03, seconds: 0.05, slide: 9, volume: 0.6}

  # A bell is its partials: hum, prime, minor third, fifth and octave, the high ones dying first.
  bell:
    volume: 0.7
    layers:
      - {wave: sine, notes: [A4], seconds: 2, volume: 0.4, fade: 0.01}
      - {wave: sine, notes: [A5], seconds: 1.7, fade: 0.005}
      - {wave: sine, notes: [C6], seconds: 1.1, volume: 0.45, fade: 0.005}
      - {wave: sine, notes: [E6], seconds: 0.7, volume: 0.25, fade: 0.005}
      - {wave: sine, notes: [A6], seconds: 0.9, volume: 0.6, fade: 0.005}
      - {wave: sine, notes: [E7], seconds: 0.3, volume: 0.3, fade: 0.005}
      - {wave: noise, notes: [C7], seconds: 0.015, volume: 0.5}
  great_bell:
    layers:
      - {wave: sine, notes: [D3], seconds: 5, volume: 0.7, fade: 0.02}
      - {wave: sine, notes: [D4], seconds: 4.6, fade: 0.01}
      - {wave: sine, notes: [F4], seconds: 3.6, volume: 0.6, fade: 0.01}
      - {wave: sine, notes: [A4], seconds: 2.4, volume: 0.3, fade: 0.01}
      - {wave: sine, notes: [D5], seconds: 3, volume: 0.8, fade: 0.005, vibrato: 0.04}
      - {wave: sine, notes: [A5], seconds: 1.4, volume: 0.45, fade: 0.005}
      - {wave: sine, notes: [Eb6], seconds: 0.7, volume: 0.3, fade: 0.005}
      - {wave: noise, notes: [G5], seconds: 0.05, volume: 0.8}
  lever:
    volume: 0.6
    layers:
      - {wave: noise, notes: [C6, D6, E6, F6], seconds: 0.045, volume: 0.5, fade: 0.01}
      - {wave: square, notes: [G3], delay: 0.22, seconds: 0.12, slide: -8}
      - {wave: noise, notes: [C4], delay: 0.22, seconds: 0.1}

  # Moves.
  flame:
    volume: 0.7
    layers:
      - {wave: noise, notes: [C3], seconds: 0.6, slide: 16, attack: 0.12, fade: 0.2}
      - {wave: noise, notes: [C7, G6, E7, A6, D7, F6], delay: 0.1, seconds: 0.08, volume: 0.5, fade: 0.001}
      - {wave: sawtooth, notes: [A2], seconds: 0.5, slide: 5, vibrato: 1, attack: 0.1, volume: 0.25}
  splash:
    volume: 0.65
    layers:
      - {wave: noise, notes: [C6], seconds: 0.4, slide: -14, attack: 0.02}
      - {wave: sine, notes: [G4], seconds: 0.08, slide: -10, volume: 0.6}
      - {wave: sine, notes: [G5, D6, A5, F6], delay: 0.14, seconds: 0.07, slide: 6, volume: 0.4}
  rustle:
    volume: 0.5
    layers:
      - {wave: noise, notes: [A6, E6, C7, G6, D7, A6], seconds: 0.07, attack: 0.025, fade: 0.3}
      - {wave: noise, notes: [C5], seconds: 0.45, slide: 10, attack: 0.1, volume: 0.4}
  zap:
    volume: 0.6
    layers:
      - {wave: sawtooth, notes: [E6, A5, G6, C6, F6, B5, A6, D6], seconds: 0.04, slide: -18, fade: 0.5}
      - {wave: square, notes: [B2], seconds: 0.34, volume: 0.6, fade: 0.4}
      - {wave: noise, notes: [C8], seconds: 0.3, volume: 0.5}
  frost:
    volume: 0.55
    layers:
      - {wave: sine, notes: [B7, F#7, A7, E7, G7, D7, F#7, B6], seconds: 0.055}
      - {wave: noise, notes: [C8], seconds: 0.55, slide: -8, attack: 0.1, volume: 0.5}
      - {wave: triangle, notes: [B5], delay: 0.3, seconds: 0.35, volume: 0.5}
  rumble:
    volume: 0.9
    layers:
      - {wave: noise, notes: [C2], seconds: 0.8, vibrato: 5, attack: 0.05, fade: 0.25}
      - {wave: triangle, notes: [A2, F2, G2, E2, F2], seconds: 0.15, slide: -5, volume: 0.7}
      - {wave: noise, notes: [C4, G3, D4], delay: 0.1, seconds: 0.2, volume: 0.5, fade: 0.01}
  gust:
    volume: 0.55
    layers:
      - {wave: noise, notes: [C4], seconds: 0.4, slide: 20, attack: 0.25, fade: 0.8}
      - {wave: noise, notes: [G5], delay: 0.3, seconds: 0.45, slide: -18, attack: 0.08}
      - {wave: sine, notes: [E5], seconds: 0.7, slide: 7, vibrato: 0.6, attack: 0.3, volume: 0.3}
  buzz:
    volume: 0.5
    layers:
      - {wave: sawtooth, notes: [G3], seconds: 0.5, slide: 4, vibrato: 1, attack: 0.06, fade: 0.5}
      - {wave: sawtooth, notes: [Ab3], seconds: 0.5, slide: 4, vibrato: 0.6, attack: 0.06, fade: 0.5}
  bubble:
    volume: 0.55
    layers:
      - {wave: sine, notes: [C4, G4, D4, B4, F4, D5], seconds: 0.075, slide: 12}
      - {wave: sine, notes: [A5, E5, C6], delay: 0.11, seconds: 0.12, slide: 7, volume: 0.3, fade: 0.005}
  thump:
    volume: 0.9
    layers:
      - {wave: sine, notes: [F3], seconds: 0.22, slide: -22}
      - {wave: noise, notes: [G3], seconds: 0.09, slide: -10, volume: 0.7}
  chime:
    volume: 0.5
    layers:
      - {wave: sine, notes: [E6], seconds: 0.7, vibrato: 0.2, fade: 0.02}
      - {wave: sine, notes: [G#6], delay: 0.09, seconds: 0.7, vibrato: 0.2, fade: 0.02}
      - {wave: sine, notes: [A#6], delay: 0.18, seconds: 0.7, vibrato: 0.2, fade: 0.02}
      - {wave: sine, notes: [D#7], delay: 0.27, seconds: 0.6, volume: 0.6, fade: 0.02}
  wail:
    volume: 0.55
    layers:
      - {wave: sine, notes: [A4], seconds: 0.32, slide: 9, vibrato: 0.5, attack: 0.15, fade: 1}
      - {wave: sine, notes: [F#5], delay: 0.29, seconds: 0.6, slide: -11, vibrato: 0.9, attack: 0.03, fade: 0.2}
      - {wave: triangle, notes: [C5], delay: 0.2, seconds: 0.7, slide: -8, vibrato: 0.7, attack: 0.2, volume: 0.5}
  clang:
    volume: 0.75
    layers:
      - {wave: square, notes: [F#4], seconds: 0.3, volume: 0.6, fade: 0.01}
      - {wave: sine, notes: [C6], seconds: 0.6, fade: 0.01}
      - {wave: sine, notes: [F6], seconds: 0.5, volume: 0.8, fade: 0.01}
      - {wave: sine, notes: [C#7], seconds: 0.35, volume: 0.6, fade: 0.01}
      - {wave: noise, notes: [C7], seconds: 0.04}
  slash:
    volume: 0.65
    layers:
      - {wave: noise, notes: [C8], seconds: 0.18, slide: -26, attack: 0.04}
      - {wave: sawtooth, notes: [A6], delay: 0.02, seconds: 0.1, slide: -20, volume: 0.3}
  charge:
    volume: 0.5
    layers:
      - {wave: sawtooth, notes: [C3], seconds: 0.7, slide: 24, vibrato: 0.4, attack: 0.4, fade: 1}
      - {wave: sine, notes: [G4], seconds: 0.7, slide: 24, attack: 0.5, fade: 1, volume: 0.6}
