items:
  sphere:
    name: Sphere
    category: spheres
    description: Seed-glass in a wicker nest. Tired creatures like it best.
    price: 100
    effect: Catches a wild creature.
    icon: art/items/sphere.png
  fine_sphere:
    name: Fine Sphere
    category: spheres
    description: Lined with thistledown.
    price: 300
    effect: Catches a wild creature with a bonus of 2.
    icon: art/items/fine_sphere.png
  gilded_sphere:
    name: Gilded Sphere
    category: spheres
    description: The gilt does nothing, but creatures like to be asked nicely.
    price: 700
    effect: Catches a wild creature with a bonus of 3.
    icon: art/items/gilded_sphere.png
  star_sphere:
    name: Star Sphere
    category: spheres
    description: Blown on a clear night, with some of it left inside.
    price: 1500
    effect: Catches a wild creature with a bonus of 4.
    icon: art/items/star_sphere.png
  reed_sphere:
    name: Reed Sphere
    category: spheres
    description: Woven wet, and never quite dries.
    price: 350
    effect: >-
      If the target is Water or Earth type, catches a wild creature with a bonus of 3.5; otherwise catches a wild
      creature.
    icon: art/items/reed_sphere.png
  moth_sphere:
    name: Moth Sphere
    category: spheres
    description: There is a small light on inside.
    price: 350
    effect: >-
      If the target is Bug or Spirit type, catches a wild creature with a bonus of 3.5; otherwise catches a wild
      creature.
    icon: art/items/moth_sphere.png
  dozy_sphere:
    name: Dozy Sphere
    category: spheres
    description: Stuffed with hops and lavender.
    price: 350
    effect: If the target is asleep, catches a wild creature with a bonus of 4; otherwise catches a wild creature.
    icon: art/items/dozy_sphere.png
  early_sphere:
    name: Early Sphere
    category: spheres
    description: Best thrown before the introductions.
    price: 450
    effect: If the turn number is 1, catches a wild creature with a bonus of 4; otherwise catches a wild creature.
    icon: art/items/early_sphere.png
