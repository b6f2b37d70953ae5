# `tallgrass test FOLDER --game GAME` plays each of these in the real game, with no window.

A Lookalike can be met in battle:
  given:
    party: [{creature: lookalike}]
  steps:
    - meet: {creature: lookalike}
      says: Lookalike
      in_battle: true
