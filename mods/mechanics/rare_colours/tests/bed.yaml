# Rare creatures made common, so that scenarios meet them.
specs:
  gleaming: {creature: pebble, level: 11, attributes: {colouring: rare}}
patch:
  attributes:
    colouring: {options: {usual: {weight: 9}}}
  creatures:
    toadstool: {odds: {colouring: {rare: 1}}}
    flurry: {odds: {colouring: {usual: 1}}}
    crag:
      variants: {colouring: {rare: {recolour: {tint: ffc040}}}}
  maps:
    field:
      encounters:
        toadstool: {levels: [3, 3]}
