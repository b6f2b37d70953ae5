maps:
  hill:
    name: Windy Hill
    style: wild
    legend:
      ".": grass
      ",": tall_grass
      "=": path
      "v": ledge
      "T": tree
      "r": rock
      "b": bush
      "'": flowers_white
    grid: |
      TTTTTTTTTTTTTTTTTTTTTTTTTT
      TTTTTTTTTTTTTTTTTTTTTTTTTT
      TTTTTTTT..'.....'.TTTTTTTT
      TTTTTTT..r.===.....TTTTTTT
      TTTTTTT.'..===..'..TTTTTTT
      TTTTTTTvvvvr=rvvvvvTTTTTTT
      TTT.........=..........TTT
      TT..,,,,,...=...b.......TT
      TT.,,,,,,,..=....,,,,,..TT
      TT.,,,,,,,..=...,,,,,,,.TT
      TT..,,,,,...=...,,,,,,,.TT
      TT.r......'.=....,,,,,..TT
      TTT....b....=..'.......TTT
      TTTTTTTTTTTT=TTTTTTTTTTTTT
      TTTTTTTTTTTT=TTTTTTTTTTTTT
    spots:
      foot: [12, 13]
      below_top: [12, 6]
    warps:
      to_village: {at: [12, 14], to: village, spot: north_road}
    # Who lives in the tall grass. A greater `weight` makes one more common.
    encounters:
      acornub: {levels: [2, 4], weight: 3}
      mizzlehop: {levels: [2, 4], weight: 2}
      dawnpeep: {levels: [3, 4], weight: 1}
    pickups:
      picnic: {at: [21, 6], item: bun, count: 2}
    # It bars the way until its condition holds, which the hook below sees to.
    gates:
      top_gate:
        at: [12, 5]
        terrain: gate
        until: made_a_catch
        dialogue: "A note on the gate: “Catch a creature first. I only battle people with friends. Juno.”"
    npcs:
      # A trainer battles whoever comes into view. `then` runs once the player has won.
      juno:
        at: [12, 3]
        look: ranger
        trainer: juno
        sight: 2
        dialogue: Yes, I took the bell. I wanted one lie-in! Beat me, and you can have it.
        then: ending

trainers:
  juno:
    name: Juno
    look: ranger
    ai: easy
    prize: 100
    team:
      first: {creature: acornub, level: 3}
      second: {creature: mizzlehop, level: 4}
    beaten: All right, I'm up. I'm up.

# A hook runs a script whenever something happens, on any map.
hooks:
  first_catch: {"on": catch, script: note_catch}

# The notebook shows the last entry that holds.
quests:
  bell:
    name: The missing bell
    main: true
    entries:
      asked: {when: set_out, place: hill, text: Catch a creature on Windy Hill.}
      caught: {when: made_a_catch, place: hill, text: See who is at the top of the hill.}
    done: bell_found
