prefabs:
  pet: {everywhere: true, when: has_pet, picture: {creature: sprout}, follow: player}

maps:
  north:
    name: North Road
    music: warm
    legend: &legend
      {".": grass, ",": tall_grass, "T": tree, "~": water, "=": path, "i": ice, "v": ledge, "^": ledge_up, "w": deep}
    grid: |
      TTTTTTTTTTTTTTTT
      T.=............T
      T.=............T
      T.=............T
      T.=..i.........T
      T.=v.i.w~......T
    joins:
      down: {to: south, edge: down, offset: -2}
    npcs:
      stroller: {at: [13, 2], look: kid, moves: wander}

  south:
    name: South Town
    music: cold
    legend: *legend
    grid: |
      TTT.=.vi.w~.......TT
      T...=..i.w~........T
      T...=..............T
      T...=..............T
      T...=..........,,,,T
      T...=..........,,,,T
      TTTTTTTTTTTTTTTTTTTT
    encounters: {sprout: {levels: [2, 2]}}
    npcs:
      guard: {at: [12, 0], look: ranger, when: not map.relieved, dialogue: Halt.}
    triggers:
      welcome: {script: count_entry}
      doorstep: {at: [4, 0], script: note_order}
      turnstile: {at: [14, 0], script: turn_back}
    stamps:
      rubble: {at: [13, 0], grid: T, when: map.blocked}

terrains:
  deep: {like: water, joins: [water], needs: potion}

patch:
  terrains:
    water: {joins: [deep]}
