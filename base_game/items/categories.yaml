item_categories:
  healing: Healing
  spheres: Spheres
  boosters: Boosters
  stones: Stones
  held: Held items
  key_items: Key items
