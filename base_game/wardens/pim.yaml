# Pim's habit is rushing in. It grows up a little in each battle.
fields:
  me_first:
    name: Me First
    group: aura
    animation: breeze
    effect: >-
      If it is the holder's first turn, priority is raised by 1.
      After using a move, if it is the holder's first turn, the holder loses 1/8 of its max HP.
    start_line: Pim's side always gets the first move in, and always trips.
    hurt_line: "{creature} trips over its own hurry."
    end_line: Pim counts to three. It takes some doing.
  running_start:
    name: Running Start
    group: aura
    animation: breeze
    effect: If it is the holder's first turn, priority is raised by 1 and power is multiplied by 1.2.
    start_line: Each of Pim's gets its first move in first, and hard. Nobody trips.
    end_line: Pim stands perfectly still.
  staying_put:
    name: Staying Put
    group: room
    animation: slow_room
    effect: The holder cannot escape. The holder's stats cannot be raised. The holder's stats cannot be lowered.
    start_line: Nobody may switch, and no stat may change.
    end_line: Things are allowed to happen again.
  after_you:
    name: After You
    group: aura
    animation: cool_screen
    effect: Priority is lowered by 1. If the holder was hit this turn, power is multiplied by 1.5.
    start_line: Pim's side goes last, and hits back harder if it is hit.

formats:
  rushing_in:
    name: Me first
    description: Each of Pim's moves first on its first turn, and trips.
    second_side: {fields: [me_first]}
  run_up:
    name: A running start
    description: Each of Pim's moves first on its first turn, and hits harder.
    second_side: {fields: [running_start]}
  being_nine:
    name: Good at nine
    description: Nobody may switch, and no stat may change.
    fields: [staying_put]

trainers:
  thistle_pim:
    name: Pim
    look: rival
    ai: easy
    music: rival
    format: rushing_in
    prize: 100
    team:
      lead: {creature: pinhog, level: 3}
    cues:
      trip: {when: at the end of each turn, script: pim_trips}

  hush_pim:
    name: Pim
    look: rival
    ai: hard
    prize: 340
    music: pim_battle
    format: rushing_in
    in_order: true
    team:
      linnen: {creature: linnen, level: 12}
      crackerel: {creature: crackerel, level: 12}
      pinhog: {creature: pinhog, level: 15, item: plum}
    cues:
      opening: {when: at the start of the battle, script: pim_whispers}
      turn: {when: &last "on entry, if the holder is the last of its party", script: pim_looks_first}

  brass_pim:
    name: Pim
    look: rival
    ai: hard
    music: pim_battle
    format: run_up
    prize: 600
    in_order: true
    team:
      linnen: {creature: linnen, level: 26}
      quilthog: {creature: quilthog, level: 26}
      nutbuster: {creature: nutbuster, level: 28}
    cues:
      opening: {when: at the start of the battle, script: pim_laces}
      turn: {when: *last, script: pim_shares_cake}

  delve_pim:
    name: Stayer Pim
    look: stayer
    ai: hard
    prize: 1100
    music: stayers
    format: being_nine
    in_order: true
    team:
      billowhawk: {creature: billowhawk, level: 35}
      nutbuster: {creature: nutbuster, level: 35}
      quilthog: {creature: quilthog, level: 37, item: plum}
    cues:
      opening: {when: at the start of the battle, script: pim_stays}
      turn: {when: *last, script: pim_is_overruled}

  summit_pim:
    name: Pim
    look: rival
    ai: hard
    prize: 1400
    music: pim_battle
    format: run_up
    in_order: true
    team:
      billowhawk: {creature: billowhawk, level: 50, item: sour_cherry}
      nutbuster: {creature: nutbuster, level: 50}
      latherott: {creature: latherott, level: 50}
      bobbineer: {creature: bobbineer, level: 51, item: horseshoe}
      quilthog: {creature: quilthog, level: 53, item: lucky_button}
    cues:
      opening: {when: at the start of the battle, script: pim_consults_chart}
      turn: {when: *last, script: pim_waits}
