item_categories:
  pouch: Pouch
  satchel: Satchel

items:
  moss_cake:
    name: Moss Cake
    category: pouch
    description: It was a plain cake when it came down here.
    effect: Restores 15 HP.
    icon: art/items/moss_cake.png
  soup:
    name: Flask of Soup
    category: pouch
    description: The flavour is green.
    effect: Restores 30 HP.
    icon: art/items/soup.png
  pickle:
    name: Dread Pickle
    category: pouch
    description: It could wake the dead. That is how they get the staff.
    effect: Revives a fainted creature with half of its max HP.
    icon: art/items/pickle.png
  jar:
    name: Jar
    category: pouch
    description: Monsters like a room of their own. Tired ones like it more.
    effect: Catches a wild creature.
    icon: art/items/jar.png
  parcel:
    name: Parcel
    category: satchel
    description: To the Occupier, the Very Bottom. Signature required.
    script: shake_parcel
    icon: art/items/parcel.png
  letter:
    name: Scented Letter
    category: satchel
    description: To Marrow, B3, east wing. It smells of lilies and dust.
    icon: art/items/letter.png
  brass_key:
    name: Brass Key
    category: satchel
    description: Seized by Customs from the door that it opens.
    icon: art/items/brass_key.png
  iron_key:
    name: Iron Key
    category: satchel
    description: Slightly chewed by a hero, to see if it was gold.
    icon: art/items/iron_key.png
