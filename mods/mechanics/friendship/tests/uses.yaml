# How a game uses friendship: in a move, an item and an evolution.
moves:
  devotion: {name: Devotion, category: physical, pp: 20, effect: Power is the user's Friendship / 2.5.}

items:
  biscuit: {name: Biscuit, category: medicine, price: 30, effect: Raises Friendship by 10.}

patch:
  values:
    friendship_stride: {start: 4}
  creatures:
    sprout:
      evolutions:
        by_friendship: {into: bloom, when: creature.friendship >= 160}
