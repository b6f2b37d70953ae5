# The setting, the knobs, and the hook that sees each creature as it is made.
values:
  shuffle:
    of: setting
    name: Shuffle creatures
    description: Each species is swapped for another of like strength, in the same way throughout one playthrough.
    options:
      never: {name: "Off"}
      wild: {name: Wild ones}
      all: {name: All}
  # Species are swapped within bands of this many points of base stats. A huge number mixes them all.
  band: {start: 50, least: 1}
  # A species that the story needs: it stays itself, and stands in for no other.
  unshuffled: {of: species, holds: flag}

hooks:
  swap:
    on: creature_made
    when: >-
      not creature.unshuffled and (shuffle >= wild and creature.purpose is wild
      or shuffle is all and (creature.purpose is trainer or creature.purpose is starter))
    script: swap
