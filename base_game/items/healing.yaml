items:
  tonic:
    name: Tonic
    category: healing
    description: Bitter, red and good for you.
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
  grand_tonic:
    name: Grand Tonic
    category: healing
    description: Comes with its own spoon, and an apology.
    price: 800
    effect: Restores 150 HP.
    icon: art/items/grand_tonic.png
  barley_water:
    name: Barley Water
    category: healing
    description: Cloudy, cool and thought to build character.
    price: 180
    effect: Restores 35 HP.
    icon: art/items/barley_water.png
  pasty:
    name: Pasty
    category: healing
    description: Dinner at one end and pudding at the other.
    price: 450
    effect: Restores 90 HP.
    icon: art/items/pasty.png
  honey_cake:
    name: Honey Cake
    category: healing
    description: Nobody has ever felt poorly after the second slice.
    price: 1500
    effect: Fully heals and cures any status.
    icon: art/items/honey_cake.png
  elder_cordial:
    name: Elder Cordial
    category: healing
    description: Last June, in a bottle.
    price: 500
    effect: Restores 10 PP.
    icon: art/items/elder_cordial.png
  salve:
    name: Salve
    category: healing
    description: Beeswax and dock leaves.
    price: 150
    effect: Cures any status.
    icon: art/items/salve.png
  cure_all:
    name: Cure-All
    category: healing
    description: The label lists forty complaints, and is right about most.
    price: 400
    effect: Restores 40 HP and cures any status and cures confusion.
    icon: art/items/cure_all.png
  dock_leaf:
    name: Dock Leaf
    category: healing
    description: It always grows near whatever did it.
    price: 50
    effect: Cures poison.
    icon: art/items/dock_leaf.png
  cool_balm:
    name: Cool Balm
    category: healing
    description: Smells of cucumber and told-you-so.
    price: 60
    effect: Cures burn.
    icon: art/items/cool_balm.png
  mint_sprig:
    name: Mint Sprig
    category: healing
    description: Brings the feeling back, all at once.
    price: 60
    effect: Cures paralysis.
    icon: art/items/mint_sprig.png
  hand_bell:
    name: Hand Bell
    category: healing
    description: Good for one rude awakening.
    price: 60
    effect: Cures sleep.
    icon: art/items/hand_bell.png
  hot_brick:
    name: Hot Brick
    category: healing
    description: Wrapped in flannel, straight from the oven.
    price: 60
    effect: Cures freeze.
    icon: art/items/hot_brick.png
  waking_root:
    name: Waking Root
    category: healing
    description: One sniff is plenty.
    price: 600
    effect: Revives a fainted creature with half of its max HP.
    icon: art/items/waking_root.png
  dawn_root:
    name: Dawn Root
    category: healing
    description: Pulled at cockcrow, and still annoyed about it.
    price: 1800
    effect: Revives a fainted creature with 100% of its max HP.
    icon: art/items/dawn_root.png
