game:
  title: Tiny Game
  theme:
    font: pixel
    panel: panel
    button: button
    dark: dark
    alert: pixel_kit:art/ui/alert.png
    shadow: pixel_kit:art/ui/shadow.png
    stand_in: pixel_kit:art/ui/stand_in.png
    pickup: parcel
    backdrop: meadow
  start: {map: field, spot: start, look: hero, name: Robin, money: 1000, script: opening}
  # An hour takes a minute.
  clock: {day_minutes: 24}

maps:
  # It has no wild creatures, so that walking is never interrupted. A bed can patch some in.
  field:
    name: Field
    style: wild
    legend: {".": grass, ",": tall_grass, "~": water, "T": tree}
    grid: |
      TTTTTTTTTTTT
      T..........T
      T..........T
      T..........T
      T..........T
      T,,,....~~~T
      T,,,....~~~T
      TTTTTTTTTTTT
    spots: {start: [5, 3], meadow: [2, 5], shore: [7, 5]}
    npcs:
      nurse: {at: [1, 1], look: keeper, script: nurse_talk}
      rival: {at: [10, 1], look: ranger, trainer: rival, sight: 0, dialogue: Ready?}

trainers:
  rival:
    name: Rival
    look: ranger
    ai: easy
    prize: 100
    team:
      first: {creature: sprout, level: 5}
      second: {creature: flurry, level: 5}
    beaten: You win.
