# One creature in 512 is rare. Recolouring works on any game's pictures.
attributes:
  colouring:
    name: Colour
    kind: choice
    options:
      usual: {name: Usual, weight: 511, hidden: true}
      rare:
        name: Rare
        mark: art/star.png
        # Turning the hue leaves greys as they are, so the tint gilds those.
        recolour: {hue: 180, brightness: 1.15, tint: fff0c8}

values:
  rare_rerolls: {most: 100, description: "Further chances that a wild creature, a gift or an egg gets to be rare."}

hooks:
  reroll: {on: creature_made, when: rare_rerolls and creature.purpose is not trainer, script: roll_again}
  announce: {on: creature_met, when: creature.colouring is rare, script: announce_rare}
