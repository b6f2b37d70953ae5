item_categories:
  medicine: Medicine
  traps: Traps
  tools: Tools

items:
  potion: {name: Potion, category: medicine, price: 50, effect: Restores 20 HP.}
  antidote: {name: Antidote, category: medicine, price: 50, effect: Cures any status.}
  berry:
    name: Berry
    category: medicine
    price: 20
    effect: At the end of each turn, heals the holder by 1/16 of its max HP.
  # It never fails.
  net: {name: Net, category: traps, price: 100, effect: Catches a wild creature with a bonus of 10.}
  sun_stone: {name: Sun Stone, category: tools, price: 500}
