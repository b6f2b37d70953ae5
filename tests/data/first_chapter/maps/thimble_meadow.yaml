maps:
  thimble_meadow:
    name: Thimble Meadow
    style: wild
    fast_travel: true
    landing: south_gate
    legend:
      ".": grass
      ",": tall_grass
      "=": path
      "~": water
      "o": lily_pad
      "T": tree
      "b": bush
      "r": rock
      "f": fence
      "*": flowers_red
      "'": flowers_white
      "s": sign
      "v": ledge
    grid: |
      TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
      TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
      TTTT..,,,..TTT...'...TT.~~~~~~TT
      TTT..,,,,,..TT.......'..~~o~..TT
      TT..,,,,,,,....====.....~~~~~~TT
      TT..,,,,,,,..======..r...~~o~~TT
      TT...,,,,,..===.......,,...~~~TT
      TTb....,...===..b....,,,,,..*.TT
      TTT..r.....==.......,,,,,,,...TT
      TTTT....'..==..'....,,,,,,,,..TT
      TTT........==........,,,,,,..TTT
      TTvvvvvffff==fffffT....,,...TTTT
      TT.'.......==....TT........TTTTT
      TTT........===..TTTTTTTTTTTTTTTT
      TTTTTTTT....===..TTTTTTTTTTTTTTT
      TTTTTTTTTT...===...TTTTTTTTTTTTT
      TTTTTTTTTTTb..==....TTTTTTTTTTTT
      TTTT..TTTTT...==..'..TT....TTTTT
      TTT.,,,...*...==.......,,,...TTT
      TT.,,,,,,.....==.....,,,,,,,..TT
      TT.,,,,,,,....==....,,,,,,,,..TT
      TT..,,,,,,...===....,,,,,,,..bTT
      TTr..,,,....===.......,,,,....TT
      TT..........==...*'.........'.TT
      TTT..'*.....===......r.......TTT
      TTTT.....b...===s.......TT..TTTT
      TTTTTTT.......==....TTTTTTTTTTTT
      TTTTTTTTTTTTTT==TTTTTTTTTTTTTTTT
    props:
      blossom: {at: [19, 2], terrain: blossom_tree}
      oak: {at: [2, 8], terrain: big_tree}
      hollow: {at: [14, 2], terrain: cave_mouth}
    spots:
      south_gate: [14, 26]
      hollow_step: [15, 4]
    warps:
      south_left: {at: [14, 27], to: home_town, spot: north_gate}
      south_right: {at: [15, 27], to: home_town, spot: north_gate}
      hollow: {at: [15, 3], to: glimmer_hollow, spot: mouth}
    gates:
      hollow:
        at: [15, 3]
        terrain: gate
        until: has badge meadow
        dialogue: "“Glimmer Hollow. Badge holders only. By order, R. Bram.”"
    pickups:
      under_the_ledge: {at: [2, 12], item: tonic, count: 2}
      island: {at: [29, 3], item: lucky_acorn}
      by_the_rock: {at: [21, 24], item: fine_sphere, hidden: true}
    encounters:
      thimbit: {levels: [2, 4], weight: 50}
      wickwing: {levels: [2, 4], weight: 35}
      radowl: {levels: [4, 5], weight: 10, when: night}
      geodab: {levels: [3, 5], weight: 15}
    npcs:
      meadow_sign:
        at: [16, 25]
        dialogue: "Thimble Meadow. Wild creatures will come at you if you get close. Most give up if you run."
      tansy:
        at: [18, 16]
        facing: left
        trainer: tansy
        sight: 6
        dialogue: Halt! Nobody crosses my meadow without a match. It's a rule. I made it this morning.
      bram:
        at: [18, 4]
        facing: left
        trainer: bram
        sight: 3
        dialogue: Two at once, or not at all. Mine sulk if they have to take turns.
        then: bram_beaten

trainers:
  tansy:
    name: Scout Tansy
    look: kid
    ai: easy
    prize: 120
    team:
      lead: {creature: thimbit, level: 3}
      second: {creature: wickwing, level: 4}
    beaten: New rule. People who beat me may cross. And they have to be nice about it.
  bram:
    name: Ranger Bram
    look: ranger
    rank: leader
    ai: medium
    double: true
    prize: 300
    team:
      lead: {creature: geodab, level: 6}
      second: {creature: wickwing, level: 6}
    beaten: Well fought. They will sulk all the same.
