trainers:
  thistle_pim:
    name: Pim
    look: rival
    ai: easy
    music: rival
    prize: 100
    team:
      lead: {creature: pinhog, level: 3}
