trainers:
  honey_dairymaid:
    name: Dairymaid Tess
    look: cook
    ai: medium
    prize: 190
    team:
      lead: {creature: churnling, level: 9}
    beaten: No use crying over it. That's the first thing they teach you.
  honey_scrumper:
    name: Scrumper Jack
    look: boy
    ai: hard
    prize: 200
    team:
      lead: {creature: peglet, level: 8}
      second: {creature: thimbit, level: 9}
    beaten: You never saw me. I was never up that tree, and I didn't fall out of it.
  honey_bird_scarer:
    name: Crow-boy Rook
    look: farmer
    ai: lookahead
    prize: 220
    team:
      lead: {creature: pinhog, level: 10}
      second: {creature: trowole, level: 10}
    beaten: Last night it waved. I waved back. You have to, don't you?
  honey_stayers:
    name: Mabel and Col
    plural: true
    look: stayer
    other_looks: [stayer]
    ai: medium
    double: true
    music: stayers
    prize: 240
    team:
      lead: {creature: puffleret, level: 8}
      second: {creature: churnling, level: 7}
  honey_smoker:
    name: Beekeeper Veil
    look: herbalist
    ai: medium
    prize: 200
    team:
      lead: {creature: dibbee, level: 8}
      second: {creature: wickwing, level: 8}
    beaten: Stung. The palm's behind me, and the arrow will let you out.
  honey_potting_boy:
    name: Pot-boy Crock
    look: boy
    ai: medium
    prize: 200
    team:
      lead: {creature: ladybutton, level: 9}
    beaten: Once you've had the roses, don't leave by the near arrow. There's a sprinkler. I've been damp since I was hired.
  honey_under_gardener:
    name: Gardener Fern
    look: gardener
    ai: hard
    prize: 220
    team:
      lead: {creature: puffleret, level: 7}
      second: {creature: dibbee, level: 8}
    beaten: Go and ask her, then. She's been hoping somebody would, and dreading it.
  # Ladybutton buttons up and holds the door, Wickwing scorches, and Dibbee dances before it stings.
