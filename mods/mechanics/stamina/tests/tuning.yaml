# How a game gives a move its own cost, and uses Stamina in effect text.
moves:
  heave: {name: Heave, category: physical, power: 10, costs: {stamina: 36}}
  wear_down: {name: Wear Down, category: status, effect: The target loses 20 Stamina.}
trainers:
  heaver: {name: Heaver, ai: hard, team: {only: {creature: flurry, level: 40, moves: [heave]}}}
