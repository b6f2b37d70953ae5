trainers:
  summit_climber:
    name: Climber Wyn
    look: hiker
    ai: medium
    prize: 900
    team:
      rhinanvil: {creature: rhinanvil, level: 51}
      eiderbear: {creature: eiderbear, level: 52}
    beaten: "Still there. Marvellous."

  summit_painter:
    name: Painter Isolde
    look: painter
    ai: hard
    prize: 900
    team:
      quillamari: {creature: quillamari, level: 51}
      broochbug: {creature: broochbug, level: 51}
    beaten: "It was the clouds I couldn't do. I think they need to be going somewhere."

  summit_gardener:
    name: Stayer Ambrose
    look: stayer
    ai: lookahead
    prize: 920
    team:
      strigarden: {creature: strigarden, level: 53}
      vixweep: {creature: vixweep, level: 52}
    beaten: "Save the seed? ...Nobody said. Does that work? Would they be the same ones?"

  summit_twins:
    name: Stayer Enid
    look: stayer
    ai: hard
    prize: 920
    double: true
    team:
      skepress: {creature: skepress, level: 53}
      chesterfoad: {creature: chesterfoad, level: 53}
    beaten: "She did say I could have the top bunk."

  summit_ringer:
    name: Ringer Tobit
    look: elder
    ai: lookahead
    prize: 940
    team:
      gallivane: {creature: gallivane, level: 53}
      wadergator: {creature: wadergator, level: 53}
      dousemouse: {creature: dousemouse, level: 54}
    beaten: "That'll do. Pull from the knees, and let go when it wants to go up. That's the whole art, letting go."

  hester_rematch:
    name: Hester Vane
    look: hester
    ai: search
    prize: 3000
    rank: leader
    music: final_battle
    team:
      dandelhare: {creature: dandelhare, level: 64, item: leaf_charm}
      bobbineer: {creature: bobbineer, level: 64, item: horseshoe}
      gallivane: {creature: gallivane, level: 65, item: copper_coil}
      lanteron: {creature: lanteron, level: 65, item: coal_charm}
      cathedrab: {creature: cathedrab, level: 65, item: lucky_acorn}
      monoclemur: {creature: monoclemur, level: 67, item: spectacles}

  summit_pim_rematch:
    name: Pim
    look: rival
    ai: lookahead
    prize: 1700
    rank: leader
    music: pim_battle
    format: run_up
    team:
      billowhawk: {creature: billowhawk, level: 62, item: running_socks}
      nutbuster: {creature: nutbuster, level: 62, item: plum}
      latherott: {creature: latherott, level: 62, item: shell_charm}
      scarfermine: {creature: scarfermine, level: 62}
      bobbineer: {creature: bobbineer, level: 63, item: horseshoe}
      quilthog: {creature: quilthog, level: 65, item: bramble_vest}

  summit_corin_rematch:
    name: Corin Ash
    look: stayer_captain
    ai: boss
    prize: 1600
    rank: leader
    double: true
    music: stayers
    team:
      origannet: {creature: origannet, level: 61, item: shell_charm}
      cardigantula: {creature: cardigantula, level: 62, item: lucky_acorn}
      ovenclaw: {creature: ovenclaw, level: 62, item: plum}
      trawlodon: {creature: trawlodon, level: 63, item: horseshoe}
