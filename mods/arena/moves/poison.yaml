moves:
  brine_spray:
    name: Brine Spray
    type: poison
    category: special
    power: 90
    accuracy: 100
    pp: 10
    effect: 30% chance to poison the target.
  vinegar_bite:
    name: Vinegar Bite
    type: poison
    category: physical
    power: 80
    accuracy: 100
    pp: 15
    tags: [contact, bite]
    effect: 30% chance to badly poison the target.
  aftertaste:
    name: Aftertaste
    type: poison
    category: special
    power: 65
    accuracy: 100
    pp: 10
    effect: Power doubles if the target is poisoned.
  paint_stripper:
    name: Paint Stripper
    type: poison
    category: special
    power: 50
    accuracy: 100
    pp: 15
    effect: Resets the target's stat changes.
  off_milk:
    name: Off Milk
    type: poison
    category: status
    accuracy: 90
    pp: 10
    effect: Badly poisons the target. Never misses if the user is Poison type.
  nettle_bed:
    name: Nettle Bed
    type: poison
    category: status
    pp: 20
    effect: Scatters Nettles.
  heady_whiff:
    name: Heady Whiff
    type: poison
    category: status
    accuracy: 100
    pp: 10
    effect: Suppresses the target's ability and confuses it.
  unwelcome_mat:
    name: Unwelcome Mat
    type: poison
    category: physical
    power: 65
    accuracy: 100
    pp: 15
    tags: [contact]
    animation: snare
    effect: If the target came in this turn, power doubles.
  sal_volatile:
    name: Sal Volatile
    type: poison
    category: status
    pp: 1
    animation: fumes
    effect: Revives a fainted creature with 1/4 of its max HP.
  back_of_the_fridge:
    name: Back of the Fridge
    type: poison
    category: special
    power: 70
    accuracy: 100
    pp: 15
    animation: fumes
    effect: 30% chance to either poison the target (50%), or confuse it (40%), or freeze it (10%).
