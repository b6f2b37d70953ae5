moves:
  last_rep:
    name: Last Rep
    type: fighting
    category: physical
    power: 120
    accuracy: 100
    pp: 5
    tags: [contact]
    effect: Lowers the user's Defense and Sp. Def by 1 stage each.
  protein_punch:
    name: Protein Punch
    type: fighting
    category: physical
    power: 75
    accuracy: 100
    pp: 10
    tags: [contact, punch]
    effect: Drains half the damage dealt.
  flying_hurdle:
    name: Flying Hurdle
    type: fighting
    category: physical
    power: 130
    accuracy: 90
    pp: 10
    tags: [contact]
    effect: If it misses, the user loses half its max HP.
  lean_on:
    name: Lean On
    type: fighting
    category: physical
    power: 80
    accuracy: 100
    pp: 10
    tags: [contact]
    effect: Uses the user's Defense instead of its Attack.
  tit_for_tat:
    name: Tit for Tat
    type: fighting
    category: physical
    accuracy: 100
    pp: 20
    priority: -5
    tags: [contact]
    effect: Fails unless the user was hit this turn. Deals damage equal to twice the damage the user took this turn.
  glaziers_chop:
    name: Glazier's Chop
    type: fighting
    category: physical
    power: 75
    accuracy: 100
    pp: 15
    tags: [contact]
    effect: Breaks the target's screens.
  battle_hum:
    name: Battle Hum
    type: fighting
    category: special
    power: 80
    pp: 20
    tags: [sound]
    effect: Never misses.
  warm_up_set:
    name: Warm-Up Set
    type: fighting
    category: status
    pp: 20
    effect: Raises the user's Attack and Defense by 1 stage.
  not_so_fast:
    name: Not So Fast
    type: fighting
    category: physical
    power: 60
    accuracy: 100
    pp: 10
    priority: 3
    tags: [contact]
    animation: punch
    effect: Fails unless the target is about to use a priority move. Makes the target flinch.
  spinning_plates:
    name: Spinning Plates
    type: fighting
    category: physical
    power: 20
    accuracy: 90
    pp: 10
    animation: volley
    effect: Hits 3 times. Each hit can miss. Power is 20 * the number of this hit.
