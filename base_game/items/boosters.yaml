items:
  pepper:
    name: Pepper
    category: boosters
    description: For use in battle, at arm's length.
    price: 200
    effect: Raises Attack and Sp. Atk by 1 stage.
    icon: art/items/pepper.png
  mustard:
    name: Mustard
    category: boosters
    description: A little on the side of the plate is plenty.
    price: 250
    effect: Raises Attack by 2 stages.
    icon: art/items/mustard.png
  oak_bark:
    name: Oak Bark
    category: boosters
    description: To be chewed slowly, with a stiff upper lip.
    price: 200
    effect: Raises Defense by 2 stages.
    icon: art/items/oak_bark.png
  ginger:
    name: Ginger
    category: boosters
    description: Goes straight to the head and lights the lamps.
    price: 250
    effect: Raises Sp. Atk by 2 stages.
    icon: art/items/ginger.png
  thick_cream:
    name: Thick Cream
    category: boosters
    description: Very little gets through it, spoons included.
    price: 200
    effect: Raises Sp. Def by 2 stages.
    icon: art/items/thick_cream.png
  quick_tea:
    name: Quick Tea
    category: boosters
    description: Drunk standing up, with one arm in a coat.
    price: 200
    effect: Raises Speed by 2 stages.
    icon: art/items/quick_tea.png
  eyebright:
    name: Eyebright
    category: boosters
    description: A small flower that makes everything look nearer.
    price: 150
    effect: Raises accuracy by 2 stages.
    icon: art/items/eyebright.png
  whetstone:
    name: Whetstone
    category: boosters
    description: Three strokes a side, and mind your thumb.
    price: 250
    effect: From now on, the critical hit ratio is raised by 2 stages.
    icon: art/items/whetstone.png
