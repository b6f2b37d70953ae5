trainers:
  delve_hob:
    name: Trucker Sprag
    look: miner
    ai: easy
    prize: 640
    team:
      coalouse: {creature: coalouse, level: 32}
      anvilet: {creature: anvilet, level: 32}
    beaten: Follow the rails west and then north, and you'll come to Faith. Everyone does, my mother said.
  delve_merrin:
    name: Hewer Merrin
    look: brawler
    ai: medium
    prize: 660
    team:
      spadger: {creature: spadger, level: 33}
      nutbuster: {creature: nutbuster, level: 32}
    beaten: The seam's ahead on points as well.
  delve_twins:
    name: Day Shift Dob
    look: miner
    ai: medium
    prize: 660
    double: true
    team:
      stockturne: {creature: stockturne, level: 32}
      amethermit: {creature: amethermit, level: 33}
    beaten: He leaves me notes. Lovely handwriting. I think we'd get on.
  delve_sedge:
    name: Geologist Sedge
    look: scholar
    ai: hard
    prize: 660
    team:
      amethermit: {creature: amethermit, level: 33}
      turretle: {creature: turretle, level: 33}
    beaten: The long summer will come to a line about as thick as a hair. I find that restful.
  delve_ludo:
    name: Bandsman Ludo
    look: musician
    ai: easy
    prize: 660
    team:
      cagenary: {creature: cagenary, level: 33}
      stockturne: {creature: stockturne, level: 32}
    beaten: I've been practising carols for three years. I'm getting worryingly good.
  delve_perch:
    name: Angler Perch
    look: fisher
    ai: medium
    prize: 660
    team:
      cannerel: {creature: cannerel, level: 32}
      wadergator: {creature: wadergator, level: 33}
    beaten: It's all meltwater, from Rimeside. Somebody's snowman, this was. There's a parcel on the island, if you've a raft.
  delve_ivy:
    name: Inspector Tappet
    look: mechanic
    ai: lookahead
    prize: 680
    team:
      amperboar: {creature: amperboar, level: 33}
      bobbineer: {creature: bobbineer, level: 34}
    beaten: There's nothing wrong with Doris, mechanically. Try manners.
  delve_ashlar:
    name: Mason Ashlar
    look: miner
    ai: hard
    prize: 680
    team:
      amethermit: {creature: amethermit, level: 34}
      coalouse: {creature: coalouse, level: 34}
    beaten: Dagna's gate takes more than a dozen hundredweight, but it won't have the three-tub. They fell out.
  delve_quoin:
    name: Mason Quoin
    look: brawler
    ai: hard
    prize: 680
    double: true
    team:
      spadger: {creature: spadger, level: 34}
      anvilet: {creature: anvilet, level: 34}
    beaten: Dagna's gate takes just twice what Ashlar's does. She says it's the only way to get any peace.
  delve_bather:
    name: Stayer Wade
    look: stayer
    ai: medium
    prize: 680
    team:
      latherott: {creature: latherott, level: 34}
      ovenclaw: {creature: ovenclaw, level: 33}
  delve_pim:
    name: Stayer Pim
    look: stayer
    ai: lookahead
    prize: 1100
    music: rival
    team:
      billowhawk: {creature: billowhawk, level: 35}
      nutbuster: {creature: nutbuster, level: 35}
      quilthog: {creature: quilthog, level: 37, item: plum}
  dagna:
    name: Warden Dagna
    look: dagna
    ai: boss
    prize: 2200
    rank: leader
    music: warden_battle
    items: {big_tonic: 1}
    team:
      coalouse: {creature: coalouse, level: 42, item: lucky_button, moves: [tip_the_load, millstone, woodworm, cobble]}
      spadger: {creature: spadger, level: 43, item: plum, moves: [furrow, fisticuffs, call_a_spade, molehill]}
      amethermit: {creature: amethermit, level: 43, item: bramble_vest, moves: [show_the_inside, facet, millstone, cobble]}
      bunkerpede: {creature: bunkerpede, level: 45, item: lucky_acorn, moves: [couple_up, millstone, woodworm, spinning_jenny]}
    tactics:
      strew_the_floor: {when: the turn number is 1, move: tip_the_load}
      crack_open: {when: the user is at full HP and the user's Attack stage is at most 0, move: show_the_inside}
      take_on_load: {when: the user is at full HP and the user's Attack stage is at most 0, move: couple_up}
