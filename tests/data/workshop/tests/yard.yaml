terrains:
  ice: {like: grass, carries: onward}
prefabs:
  crate: {picture: rock, body: true, pushable: true, talk: {dialogue: It is heavy.}}
maps:
  # The keeper is behind a counter, below a ledge and beyond ice.
  yard:
    name: Yard
    style: wild
    legend: {".": grass, "T": tree, "v": ledge, "i": ice, "c": counter}
    grid: |
      TTTTTTTTT
      T.......T
      T.......T
      TvTTTTTTT
      T.iii.c.T
      TTTTTTTTT
    spots: {gate: [1, 1], corner: [7, 2]}
    warps: {out: {at: [7, 1], to: field, spot: start}}
    npcs:
      keeper: {at: [7, 4], look: keeper, dialogue: You made it.}
    entities:
      box: {prefab: crate, at: [3, 1]}
      lamp: {picture: lamp, at: [5, 2], when: map.lit}
  # Over the pier would be the shorter way round the trees.
  dock:
    name: Dock
    style: wild
    legend: {".": grass, "T": tree}
    grid: |
      .T.
      .T.
      .T.
      ...
    joins: {north: {to: pier, edge: up}}
  pier:
    name: Pier
    style: wild
    legend: {".": grass}
    grid: |
      ...
