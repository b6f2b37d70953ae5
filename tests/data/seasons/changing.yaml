tracks:
  warm: {seed: 1}
  cold: {seed: 2}
  alarm: {seed: 3}

terrains:
  red_tree: {like: tree, sprites: ["pixel_kit:art/props/blossom_tree.png"]}

prefabs:
  crate: {picture: rock, body: true, pushable: true}

map_states:
  winter: {when: winter, styles: [wild], swap: {water: ice, tall_grass: grass}, music: cold}
  autumn: {when: autumn, maps: [pond], swap: {tree: red_tree, grass: sand}}

maps:
  pond:
    name: Pond
    music: warm
    legend: &legend
      {".": grass, ",": tall_grass, "T": tree, "~": water, "=": path, "i": ice, "v": ledge, "^": ledge_up, "#": rock}
    grid: |
      TTTTTTTTTTTTT
      T...........T
      T.~~~~~.....T
      T.~~.~~.....T
      T.~~~~~.....T
      T...........T
      T=TTTTTTTTTTT
    spots: {door: [1, 5], thin_ice: [6, 2]}
    warps:
      out: {at: [1, 6], to: field, spot: start}
      hole: {at: [6, 4], to: pond, spot: thin_ice}
    props:
      snowman: {at: [10, 1], terrain: rock, when: winter and map.built}
    stamps:
      wall: {at: [9, 1], grid: "#\n#\n#\n#\n#", when: walled}
    npcs:
      skater: {at: [2, 4], look: kid, dialogue: Wheee.}
    entities:
      crate: {prefab: crate, at: [7, 2]}
    states:
      storm: {when: storm, music: alarm, weather: snow, backdrop: cave, darkness: 60%}
      calm: {when: calm, weather: null}

  lock:
    name: Lock
    style: indoor
    legend: *legend
    grid: |
      TTTTTTTTT
      T.....T.T
      T.TTTTT.T
      T.......T
      TTTTTTT.T
    warps:
      near: {at: [7, 4], to: field, spot: start}
      far: {at: [1, 1], to: field, spot: start}
    gates:
      bar: {at: [5, 3], terrain: gate, until: opened}
    stamps:
      flood: {at: [2, 3], grid: "~~~", when: flooded}

  vault:
    name: Vault
    legend: *legend
    grid: T.T..
    warps: {out: {at: [4, 0], to: field, spot: start}}
    stamps: {door: {at: [2, 0], grid: ".", when: opened}}

  cell:
    like: pond
    may_shut_in: true

  meadow:
    name: Meadow
    legend: *legend
    grid: |
      ..............
      ..........,,,,
      ..........,,,,
      ..............
    encounters: {sprout: {levels: [2, 2]}}
    npcs:
      walker: {at: [0, 3], look: kid, moves: patrol, route: [[0, 3], [6, 3]]}
    stamps:
      hedge: {at: [3, 2], grid: "T\nT", when: walled}
