# A row of beds, of which one starts ripe, and a fruit of the game's own.
items:
  plum: {name: Plum, category: fruit, values: {grows_for: 1, crop: 2}}

hooks:
  tally: {on: harvested, when: item is plum, script: tally}

patch:
  maps:
    field:
      entities:
        bed: {prefab: fruit_bed, at: [4, 2]}
        wild_bed: {prefab: fruit_bed, at: [6, 2], values: {planted: sloe}}
