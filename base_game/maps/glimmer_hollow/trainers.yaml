trainers:
  hollow_rambler:
    name: Rambler Gil
    look: hiker
    ai: easy
    prize: 140
    team:
      lead: {creature: trowole, level: 7}
    beaten: Warm work. I shall have to go further in.
  hollow_fiddler:
    name: Fiddler Reel
    look: musician
    ai: medium
    prize: 160
    team:
      lead: {creature: wickwing, level: 7}
      second: {creature: oddsock, level: 7}
    beaten: Well played. Well played. You see? Late.
  hollow_geologist:
    name: Doctor Shale
    look: scholar
    ai: medium
    prize: 170
    team:
      lead: {creature: geodab, level: 6}
      second: {creature: thimbit, level: 7}
    beaten: Over in an instant. But then, so are mountains. Take a Geodab to Honeywick. Bugs can't abide a pebble.
  hollow_dipper:
    name: Bather Dunk
    look: swimmer
    ai: hard
    prize: 180
    team:
      lead: {creature: puffleret, level: 8}
      second: {creature: pinhog, level: 8}
    beaten: Paddle away. Watch out for falling pennies.
