# A valley that needs each season to get through, and how a game tunes the pack.
items:
  hand_bell: {name: Hand Bell, script: choose_season}
  frost_bell: {name: Frost Bell, script: ring_winter}
  show_pear: {name: Show Pear}

moves:
  first_frost: {name: First Frost, category: status, effect: Starts winter.}
abilities:
  evergreen: {name: Evergreen, effect: "When winter starts, raises the holder's Defense."}

trainers:
  ringer:
    name: Ringer
    ai: hard
    team: {first: {creature: pebble, level: 20, moves: [tackle]}, second: {creature: pebble, level: 20, moves: [tackle]}}

patch:
  screens:
    chimes: {rows: {winter: {when: &winter has item frost_bell}}}
  battle_entries:
    ring_winter: {when: *winter, trainers: [ringer]}
  maps:
    field:
      warps: {valley: {at: [10, 3], to: valley, spot: door}}
      stamps:
        island: {at: [2, 2], legend: {"~": still_water, ".": grass}, grid: "~~~\n~.~\n~~~"}

maps:
  valley:
    name: Valley
    # Each season shuts the way that the last one opened. The player can always ring it again.
    may_shut_in: true
    legend: {".": grass, ",": tall_grass, "T": tree, "~": still_water, "x": thicket, "#": cliff_face, "v": vine_shoot}
    grid: |
      TTTTTTTTTTTTTTTTTTTTTTTTTTTT
      T.................TTTTTT...T
      T.................TTTTTT...T
      T.................T######v#T
      T.................x..~~~...T
      T.................x..~~~...T
      T.................T..~~~...T
      T........,,,......T..~~~...T
      T........,,,......T..~~~...T
      TTTTTTTTTTTTTTTTTTTTTTTTTTTT
    spots: {door: [2, 2], brambles: [17, 4], bank: [20, 5], cliff: [25, 4]}
    warps: {out: {at: [1, 1], to: field, spot: start}}
    encounters:
      flurry: {levels: [2, 3], when: season is winter}
    entities:
      pears: {prefab: fruit_tree, at: [16, 2]}
      prize_pears: {prefab: fruit_tree, at: [16, 8], values: {fruit: show_pear}}
    npcs:
      bellfounder: {at: [7, 1], look: elder, script: bellfounder}
      hermit: {at: [26, 1], look: keeper, script: hermit}
