specs:
  odd_terracko: {creature: terracko, level: 34, attributes: {colouring: rare}}

items:
  test_tile:
    name: Test Tile
    category: key_items
    description: Every colour that autumn is not. Creatures in rare colours turn up eight times as often.
    icon: art/pastimes/test_tile.png

patch:
  scripts:
    announce_rare: {replace: rare_seen}
