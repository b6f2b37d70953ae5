At the day care, the egg is of the female's line:
  given:
    party: [{creature: flurry}, {creature: bloom, attributes: {gender: female}}]
    stashes: {day_care: [{creature: toadstool, attributes: {gender: male}}]}
  steps:
    - talk: keeper
    - choose: Leave a creature
    - choose: Bloom
    - walk: [left]
      stashes: {nest: [{creature: sprout, dormant: egg}]}

At the day care, two females leave no egg:
  given:
    party: [{creature: flurry}, {creature: bloom, attributes: {gender: female}}]
    stashes: {day_care: [{creature: sprout, attributes: {gender: female}}]}
  steps:
    - talk: keeper
    - choose: Leave a creature
    - choose: Bloom
    - walk: [left]
      stashes: {nest: []}
