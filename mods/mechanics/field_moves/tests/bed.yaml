# A quarry with one of each piece, and a dark cave below it.
dormancies:
  shell: {name: Shell, hides: true, description: Something sleeps inside.}

patch:
  moves:
    rock_throw: {values: {field_use: push}}
    leaf_cut: {values: {field_use: cut}}
    spores: {values: {field_use: light}}
  maps:
    field:
      warps: {quarry: {at: [10, 3], to: quarry, spot: door}}

maps:
  quarry:
    name: Quarry
    legend: {".": grass, "T": tree, "*": ice}
    grid: |
      TTTTTTTTTTTTT
      T.....T.....T
      T.....T.***.T
      T.....T.***.T
      T.......***.T
      T.....T.....T
      TTT.TTTTTTT.T
      TTT.TTTTTTT.T
    spots: {door: [1, 4]}
    warps:
      cave: {at: [11, 7], to: cave, spot: door}
      out: {at: [3, 7], to: field, spot: start}
    entities:
      crate: {prefab: push_crate, at: [2, 2]}
      boulder: {prefab: push_boulder, at: [2, 3]}
      first_plate: {prefab: pressure_plate, at: [4, 2]}
      second_plate: {prefab: pressure_plate, at: [3, 3]}
      filler: {prefab: push_crate, at: [11, 4]}
      hole: {prefab: pit, at: [11, 6]}
      tree: {prefab: sapling, at: [5, 1]}
    gates:
      bars: {at: [6, 4], terrain: gate, until: map.plates >= 2}
  cave:
    name: Cave
    style: indoor
    darkness: 95%
    legend: {".": cave_floor, "#": cave_wall}
    grid: |
      #############
      #...........#
      #...........#
      #...........#
      #...........#
      #...........#
      #############
    spots: {door: [6, 3]}
    warps: {out: {at: [1, 1], to: quarry, spot: door}}
