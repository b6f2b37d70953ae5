trainers:
  tansy:
    name: Scout Tansy
    look: kid
    ai: easy
    prize: 100
    team:
      lead: {creature: thimbit, level: 3}
      second: {creature: wickwing, level: 4}
    beaten: New rule. People who beat me may cross. And if they're hurt they go west, to the laundry. It's free.
  meadow_picnicker:
    name: Picnicker Peg
    look: picnicker
    ai: easy
    prize: 90
    team:
      lead: {creature: puffleret, level: 4}
    beaten: I'd offer you an egg sandwich, but I like you.
  meadow_painter:
    name: Painter Umber
    look: painter
    ai: easy
    prize: 100
    team:
      lead: {creature: peglet, level: 5}
    beaten: I have a whole tube of orange at home. Some nights I take the cap off and just look.
  meadow_reaper:
    name: Reaper Hob
    look: farmer
    ai: medium
    prize: 120
    team:
      lead: {creature: pinhog, level: 5}
      second: {creature: thimbit, level: 5}
    beaten: Cut down in my prime. Nice to see it happen to something.
  meadow_twins:
    name: Nan and Ned
    plural: true
    look: girl
    other_looks: [boy]
    ai: easy
    double: true
    prize: 130
    team:
      lead: {creature: puffleret, level: 5}
      second: {creature: peglet, level: 5}
    beaten: That was Ned's half that lost.
  bram:
    name: Ranger Bram
    look: ranger
    ai: medium
    double: true
    prize: 300
    team:
      lead: {creature: geodab, level: 7, moves: [bunt, lid_down]}
      second: {creature: wickwing, level: 6}
