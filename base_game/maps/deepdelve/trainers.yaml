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
