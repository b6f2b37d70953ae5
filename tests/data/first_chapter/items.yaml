item_categories:
  healing: Healing
  spheres: Spheres
  boosters: Boosters
  stones: Stones
  key_items: Key items

items:
  tonic:
    name: Tonic
    category: healing
    description: Bitter, green and good for you.
    price: 100
    effect: Restores 20 HP.
    icon: art/items/tonic.png
  big_tonic:
    name: Big Tonic
    category: healing
    description: The same taste, for longer.
    price: 300
    effect: Restores 60 HP.
    icon: art/items/big_tonic.png
  salve:
    name: Salve
    category: healing
    description: Beeswax and dock leaves.
    price: 150
    effect: Cures any status.
    icon: art/items/salve.png
  waking_root:
    name: Waking Root
    category: healing
    description: One sniff is plenty.
    price: 600
    effect: Revives a fainted creature with half of its max HP.
    icon: art/items/waking_root.png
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
  pepper:
    name: Pepper
    category: boosters
    description: For use in battle, at arm's length.
    price: 200
    effect: Raises Attack and Sp. Atk by 1 stage.
    icon: art/items/pepper.png
  lucky_acorn:
    name: Lucky Acorn
    category: boosters
    description: Give it to a creature to hold.
    price: 400
    effect: At the end of each turn, heals the holder by 1/16 of its max HP.
    icon: art/items/lucky_acorn.png
  kiln_stone:
    name: Kiln Stone
    category: stones
    description: It has never quite cooled. A well-grown Cinderam would know what to do with it.
    price: 2000
    icon: art/items/kiln_stone.png
  raft:
    name: Raft
    category: key_items
    description: It folds. Walk into the water, and it does the rest.
    icon: art/items/raft.png

patch:
  terrains:
    water: {needs: raft, ride: "pixel_kit:art/ui/raft.png"}
