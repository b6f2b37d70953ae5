abilities:
  hover:
    name: Hover
    effect: The holder is immune to Ground moves.
  finesse:
    name: Finesse
    effect: If the move's base power is 60 or less, power is multiplied by 1.5.
  grit:
    name: Grit
    effect: If the holder has a status, its Attack is multiplied by 1.5.
  last_spark:
    name: Last Spark
    effect: If the holder's HP is 1/3 or less, its Attack and Sp. Atk are multiplied by 1.5 for Fire moves.
  brawn:
    name: Brawn
    effect: The holder's Attack is doubled.
  insulated:
    name: Insulated
    effect: The attacker's Attack and Sp. Atk are halved for Fire or Ice moves.
  specialist:
    name: Specialist
    effect: The same-type bonus is multiplied by 4/3 for same-type moves.
  deadeye:
    name: Deadeye
    effect: If the hit is critical, damage is multiplied by 1.5.
  persistent:
    name: Persistent
    effect: Damage is doubled for resisted moves.
  pristine:
    name: Pristine
    effect: If the holder is at full HP, damage taken is halved.
  dampen:
    name: Dampen
    effect: Damage taken from super-effective moves is reduced by 25%.
