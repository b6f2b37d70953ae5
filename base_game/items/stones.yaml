items:
  kiln_stone:
    name: Kiln Stone
    category: stones
    description: It has never quite cooled. A Vestick, or a well-grown Cinderam, would know what to do with it.
    price: 2000
    icon: art/items/kiln_stone.png
  tide_stone:
    name: Tide Stone
    category: stones
    description: Damp twice a day. It gives a Pailpet grand ideas.
    price: 2000
    icon: art/items/tide_stone.png
  moss_stone:
    name: Moss Stone
    category: stones
    description: It has never rolled anywhere. A Puffleret would go to seed on it.
    price: 2000
    icon: art/items/moss_stone.png
  storm_stone:
    name: Storm Stone
    category: stones
    description: Your hair leans towards it. So does a Jellamp.
    price: 2000
    icon: art/items/storm_stone.png
  rime_stone:
    name: Rime Stone
    category: stones
    description: Furred with frost in any weather. A Mufflet would wrap itself round it.
    price: 2000
    icon: art/items/rime_stone.png
  gloam_stone:
    name: Gloam Stone
    category: stones
    description: It is always about eight in the evening inside. A Wispret might be brave near it.
    price: 2000
    icon: art/items/gloam_stone.png
  bell_stone:
    name: Bell Stone
    category: stones
    description: It hums when tapped. A Ladybutton would wear it for best.
    price: 2000
    icon: art/items/bell_stone.png
