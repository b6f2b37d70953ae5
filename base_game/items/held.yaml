items:
  lucky_acorn:
    name: Lucky Acorn
    category: held
    description: Give it to a creature to hold.
    price: 400
    effect: At the end of each turn, heals the holder by 1/16 of its max HP.
    icon: art/items/lucky_acorn.png
  coal_charm:
    name: Coal Charm
    category: held
    description: The first lump over the doorstep at New Year.
    price: 800
    effect: Power is multiplied by 1.2 for Fire moves.
    icon: art/items/coal_charm.png
  shell_charm:
    name: Shell Charm
    category: held
    description: The sea is in it, some way off.
    price: 800
    effect: Power is multiplied by 1.2 for Water moves.
    icon: art/items/shell_charm.png
  leaf_charm:
    name: Leaf Charm
    category: held
    description: Caught before it touched the ground.
    price: 800
    effect: Power is multiplied by 1.2 for Grass moves.
    icon: art/items/leaf_charm.png
  copper_coil:
    name: Copper Coil
    category: held
    description: Off a tram, which is managing without.
    price: 800
    effect: Power is multiplied by 1.2 for Electric moves.
    icon: art/items/copper_coil.png
  bramble_vest:
    name: Bramble Vest
    category: held
    description: Worn with the prickles out, ideally.
    price: 1200
    effect: When hit by a contact move, the attacker loses 1/8 of its max HP.
    icon: art/items/bramble_vest.png
  plum:
    name: Plum
    category: held
    description: For later.
    price: 120
    effect: When the holder's HP falls to 1/2 or less, heals the holder by 1/4 of its max HP. Used up.
    icon: art/items/plum.png
  sour_cherry:
    name: Sour Cherry
    category: held
    description: It takes the mind off anything.
    price: 120
    effect: On getting a status, cures the holder's status. Used up.
    icon: art/items/sour_cherry.png
  lucky_button:
    name: Lucky Button
    category: held
    description: It hangs by one thread, and always has.
    price: 600
    effect: If the holder is at full HP, it survives a knockout with 1 HP. Used up.
    icon: art/items/lucky_button.png
  running_socks:
    name: Running Socks
    category: held
    description: They have to be caught before they can be washed.
    price: 1200
    effect: The holder's Speed is multiplied by 1.25.
    icon: art/items/running_socks.png
  spectacles:
    name: Spectacles
    category: held
    description: Somebody else's, but they help.
    price: 1000
    effect: The holder's Sp. Atk is multiplied by 1.1. The accuracy of the holder's moves is multiplied by 1.1.
    icon: art/items/spectacles.png
  lead_weight:
    name: Lead Weight
    category: held
    description: From a sash window, which now won't stay up.
    price: 900
    effect: The holder's Attack is multiplied by 1.25. The holder's Speed is halved.
    icon: art/items/lead_weight.png
  sundial:
    name: Sundial
    category: held
    description: Pocket size. It makes an afternoon go further.
    price: 900
    effect: Extends sun by 3 turns.
    icon: art/items/sundial.png
  rain_stick:
    name: Rain Stick
    category: held
    description: Turn it over, and bring the washing in.
    price: 900
    effect: Extends rain by 3 turns.
    icon: art/items/rain_stick.png
  horseshoe:
    name: Horseshoe
    category: held
    description: Points up, or the luck runs out.
    price: 1000
    effect: The holder's critical hit ratio is raised by 1 stage.
    icon: art/items/horseshoe.png
  quills_pencil:
    name: Quill's Pencil
    category: held
    description: Sharpened for three years, in case anything happened.
    price: 3000
    effect: Power is multiplied by 1.2. The accuracy of the holder's moves is multiplied by 1.2.
    icon: art/items/quills_pencil.png
