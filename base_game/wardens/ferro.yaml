# What is kept in builds up, and cracks. He rings winter to cool his own.
values:
  glow: {of: fighter, name: Glow, most: 3, show: bar, hide_at_start: true, announce: false}

fields:
  hot_glass:
    name: Hot Glass
    group: room
    animation: embers
    effect: >-
      After using a damaging move, unless the weather is winter, raises the holder's Glow by 1.
      If the holder's Glow is 2, power is multiplied by 1.3.
      At the end of each turn, if the holder's Glow is 3, the holder loses 1/2 of its max HP and resets the holder's Glow.
      On exit, resets the holder's Glow.
    start_line: The furnace door swings open.
    hurt_line: "{creature} cracks with the heat!"
    end_line: The heat goes up the chimney.
  cracked_open:
    name: Cracked Open
    group: aura
    animation: burning
    effect: Power is multiplied by 1.25. Damage taken is multiplied by 1.5.
    start_line: Light pours out of the crack. It will hit harder, and be hit harder.

formats:
  annealing:
    name: Annealing
    description: Each attack adds Glow. The third hits harder, and cracks whoever made it. Switching cools a creature, and nothing heats in winter.
    fields: [hot_glass]

trainers:
  ferro:
    name: Warden Ferro
    look: ferro
    ai: boss
    prize: 2600
    rank: leader
    music: warden_battle
    format: annealing
    commander: ferro_orders
    items: {big_tonic: 1}
    in_order: true
    team:
      kilnhorn: {creature: kilnhorn, level: 43, item: lucky_button, moves: [hot_poker, flint_strike]}
      flarestalk: {creature: flarestalk, level: 43, item: lucky_button, moves: [catherine_wheel, hot_poker, splinter]}
      pressapin: {creature: pressapin, level: 43, item: plum, moves: [scorch_mark, tuning_fork, flint_sparks]}
      amphoragon: {creature: amphoragon, level: 46, item: lucky_button, moves: [glaze, slurry, flint_sparks, potters_wheel]}
    tactics:
      leave_a_mark: {when: it is the user's first turn, move: splinter}
    cues:
      opening: {when: at the start of the battle, script: ferro_opens}
      flinch: {when: "at the end of each turn, if the holder's Glow is 2 and the holder is not relented", script: ferro_loses_nerve}
      crack: {when: "on entry, if the holder is the last of its party", script: kiln_ferro_crack}
