maps:
  yard:
    name: Windfall Farm
    style: wild
    legend:
      ".": grass
      ",": tall_grass
      "=": path
      "P": poplar
      "h": hedge
      "A": apple_tree
      "~": water
      "v": ledge
      "s": sign
    grid: |
      PPPPPPPPPPPPPPPPPPPP
      P..................P
      P..............A...P
      P..................P
      P.......s..........P
      P...================
      P......=...........P
      P......=...vvvvvv..P
      P.~~~..=...........P
      P.~~~~.=...,,,,,...P
      P..~~~....,,,,,,,..P
      P.......A..,,,,,...P
      P..................P
      PhhhhhhhhhhhhhhhhhhP
    props:
      farmhouse: {at: [2, 2], terrain: house_red}
    spots:
      doorstep: [4, 5]
      lane: [18, 5]
    warps:
      to_orchard: {at: [19, 5], to: orchard, spot: entrance}
    encounters:
      russetuft: {levels: [2, 4], weight: 3}
      dewdawdle: {levels: [2, 3], weight: 1}
    pickups:
      lunch: {at: [17, 2], item: turnover}
    npcs:
      grower: {at: [7, 4], look: grower, script: grower_talk}
      signpost: {at: [8, 4], dialogue: "East: the orchard. Please do not race the fruit."}

  orchard:
    name: The Orchard
    style: wild
    tiled: maps/orchard.tmx
    encounters:
      russetuft: {levels: [3, 5]}

trainers:
  scrumper:
    name: Odo
    look: kid
    ai: easy
    prize: 60
    team:
      first: {creature: russetuft, level: 4}
    beaten: Fine. It was a bit sour anyway.

quests:
  harvest:
    name: The runaway harvest
    entries:
      asked: {when: set_out, text: Find out who is leading the apples astray in the orchard.}
    done: harvest_saved
