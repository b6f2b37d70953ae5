# Held items that only the chimes lead to.
items:
  pressed_leaf:
    name: Pressed Leaf
    category: held
    price: 1200
    description: It has kept Mrs Dewberry's place for three years.
    effect: Extends autumn by 3 turns.
    icon: seasons/pressed_leaf.png
  snow_globe:
    name: Snow Globe
    category: held
    price: 1200
    description: It has not settled yet.
    effect: Extends winter by 3 turns.
    icon: seasons/snow_globe.png
  catkin:
    name: Catkin
    category: held
    price: 1200
    description: Nobody has told it that spring is over.
    effect: Extends spring by 3 turns.
    icon: seasons/catkin.png
  sun_bonnet:
    name: Sun Bonnet
    category: held
    price: 1200
    description: Plaited in a shed, in perfect silence.
    effect: Extends summer by 3 turns.
    icon: seasons/sun_bonnet.png
  tea_tray:
    name: Tea Tray
    category: held
    price: 1200
    description: It has already survived a well.
    effect: The holder's Defense is multiplied by 1.2. The holder's Speed is multiplied by 1.1.
    icon: seasons/tea_tray.png

speakers:
  merrow: sailor
  mr_dogear: scholar
  mrs_dewberry: picnicker
