trainers:
  summit_climber:
    name: Climber Wyn
    look: hiker
    ai: medium
    prize: 900
    team:
      rhinanvil: {creature: rhinanvil, level: 58}
      eiderbear: {creature: eiderbear, level: 59}
    beaten: "Still there. Marvellous."

  summit_painter:
    name: Painter Isolde
    look: painter
    ai: hard
    prize: 900
    team:
      quillamari: {creature: quillamari, level: 59}
      broochbug: {creature: broochbug, level: 59}
    beaten: "It was the clouds I couldn't do. I think they need to be going somewhere."

  summit_gardener:
    name: Stayer Ambrose
    look: stayer
    ai: lookahead
    prize: 920
    team:
      strigarden: {creature: strigarden, level: 60}
      vixweep: {creature: vixweep, level: 59}
    beaten: "Save the seed? ...Nobody said. Does that work? Would they be the same ones?"

  summit_twins:
    name: Stayer Enid
    look: stayer
    ai: hard
    prize: 920
    double: true
    team:
      skepress: {creature: skepress, level: 60}
      chesterfoad: {creature: chesterfoad, level: 60}
    beaten: "She did say I could have the top bunk."

  summit_ringer:
    name: Ringer Tobit
    look: elder
    ai: lookahead
    prize: 940
    team:
      gallivane: {creature: gallivane, level: 60}
      wadergator: {creature: wadergator, level: 60}
      dousemouse: {creature: dousemouse, level: 61}
    beaten: "That'll do. Pull from the knees, and let go when it wants to go up. That's the whole art, letting go."

  summit_pim:
    name: Pim
    look: rival
    ai: lookahead
    prize: 1400
    music: rival
    team:
      billowhawk: {creature: billowhawk, level: 61, item: sour_cherry}
      nutbuster: {creature: nutbuster, level: 61}
      latherott: {creature: latherott, level: 61}
      bobbineer: {creature: bobbineer, level: 62, item: horseshoe}
      quilthog: {creature: quilthog, level: 63, item: bramble_vest}

  hester:
    name: Hester Vane
    look: hester
    ai: search
    prize: 3000
    rank: leader
    music: final_battle
    team:
      dandelhare: {creature: dandelhare, level: 63, item: leaf_charm, moves: [green_shoots, gale_warning, hay_fever, gone_to_seed]}
      bobbineer: {creature: bobbineer, level: 63, item: horseshoe, moves: [stitch_in_time, full_pelt, kitchen_sink, morris_step]}
      gallivane: {creature: gallivane, level: 64, item: copper_coil, moves: [bolt_from_the_blue, squall, cockcrow, sheet_lightning]}
      lanteron: {creature: lanteron, level: 64, item: spectacles, moves: [gas_mantle, witching_hour, lead_astray, bonfire_night]}
      grandortoise:
        creature: grandortoise
        level: 66
        nickname: Mr Tuesday
        item: lucky_button
        moves: [slow_and_steady, pendulum, borrowed_time, brass_band]
        lines:
          called: "{creature}"
          enter: "{creature} steps forward. It takes a little while."
          leave: "{creature} goes back to Hester for a sit down."
          faint: "{creature} stops."
    cues:
      tuesday: {when: "on entry, if the holder is Grandortoise", script: summit_tuesday_steps_in}
      not_today: {when: "when its HP falls below 1/2, if the holder is Grandortoise", script: summit_not_today}

  hester_rematch:
    name: Hester Vane
    look: hester
    ai: search
    prize: 3000
    rank: leader
    music: final_battle
    team:
      dandelhare: {creature: dandelhare, level: 71, item: leaf_charm}
      bobbineer: {creature: bobbineer, level: 71, item: horseshoe}
      gallivane: {creature: gallivane, level: 72, item: copper_coil}
      lanteron: {creature: lanteron, level: 72, item: coal_charm}
      cathedrab: {creature: cathedrab, level: 72, item: lucky_acorn}
      monoclemur: {creature: monoclemur, level: 74, item: spectacles}

  summit_pim_rematch:
    name: Pim
    look: rival
    ai: lookahead
    prize: 1700
    rank: leader
    music: rival
    team:
      billowhawk: {creature: billowhawk, level: 69, item: running_socks}
      nutbuster: {creature: nutbuster, level: 69, item: plum}
      latherott: {creature: latherott, level: 69, item: shell_charm}
      scarfermine: {creature: scarfermine, level: 69}
      bobbineer: {creature: bobbineer, level: 70, item: horseshoe}
      quilthog: {creature: quilthog, level: 72, item: bramble_vest}

  summit_corin_rematch:
    name: Corin Ash
    look: stayer_captain
    ai: boss
    prize: 1600
    rank: leader
    double: true
    music: stayers
    team:
      origannet: {creature: origannet, level: 68, item: shell_charm}
      cardigantula: {creature: cardigantula, level: 69, item: lucky_acorn}
      ovenclaw: {creature: ovenclaw, level: 69, item: plum}
      trawlodon: {creature: trawlodon, level: 70, item: horseshoe}
