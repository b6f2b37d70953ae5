# Each category is a pocket of the bag.
item_categories:
  food: Food
  baskets: Baskets

# A script's `shop bun basket` would sell these at their prices. An `icon` gives one a picture.
items:
  bun:
    name: Honey Bun
    category: food
    description: Still warm.
    price: 50
    effect: Restores 20 HP.
  basket:
    name: Basket
    category: baskets
    description: A tired creature cannot resist the cushion.
    price: 100
    effect: Catches a wild creature.
