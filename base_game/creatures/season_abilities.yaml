# Second abilities that answer to a season. Each does a little all year, so that it is never a blank.
abilities:
  rise_and_shine:
    name: Rise and Shine
    effect: The holder cannot be put to sleep. While the weather is spring, the holder's Speed is doubled and its Sp. Atk is multiplied by 1.3.
  mad_as_march:
    name: Mad as March
    effect: The holder cannot be confused. When spring starts, raises the holder's Sp. Atk and Speed by 1 stage.
  spring_bulbs:
    name: Spring Bulbs
    effect: Damage taken from Grass moves is halved. When spring starts, raises the holder's Attack and Defense by 1 stage.

  busy_season:
    name: Busy Season
    effect: The holder cannot be paralyzed. While the weather is summer, priority is raised by 1.
  sun_baked:
    name: Sun-baked
    effect: The holder cannot be burned. While the weather is summer, the holder's Defense and Sp. Def are multiplied by 1.5.
  close_weather:
    name: Close Weather
    effect: The accuracy of the holder's moves is multiplied by 1.1. When summer starts, raises the holder's Sp. Atk by 2 stages.

  nut_hoard:
    name: Nut Hoard
    effect: The holder takes no damage from weather. When autumn starts, raises the holder's Attack by 2 stages.
  leaf_pile:
    name: Leaf Pile
    effect: The holder takes no damage from weather. While the weather is autumn, damage taken is reduced by 1/3.
  equinox_gale:
    name: Equinox Gale
    effect: The holder's Speed cannot be lowered. While the weather is autumn, power is multiplied by 1.3.

  hibernator:
    name: Hibernator
    effect: The holder cannot be frozen. At the end of each turn, if the weather is winter, heals the holder by 1/5 of its max HP.
  winter_woollens:
    name: Winter Woollens
    effect: Damage taken from Ice moves is halved. When winter starts, raises the holder's Defense and Sp. Def by 1 stage.
  long_evenings:
    name: Long Evenings
    effect: The holder is immune to flinching. While the weather is winter, power is multiplied by 1.4.
