abilities:
  banked_coals:
    name: Banked Coals
    effect: If the holder's HP is 1/3 or less, power is multiplied by 1.5 for Fire moves.
  full_boil:
    name: Full Boil
    effect: When its HP falls to 1/2 or less, raises the holder's Sp. Atk by 1 stage.
  deep_roots:
    name: Deep Roots
    effect: At the end of each turn, if the holder's HP is 1/2 or less, heals the holder by 1/16 of its max HP.
  pluck:
    name: Pluck
    effect: When a foe lowers its stats, raises the holder's Attack by 1 stage.
  hot_wax:
    name: Hot Wax
    effect: When hit by a contact move, 10% chance to burn the attacker.
  hard_case:
    name: Hard Case
    effect: If the holder is at full HP, it survives a knockout with 1 HP.
