maps:
  thimble_meadow:
    name: Thimble Meadow
    style: wild
    music: meadow
    backdrop: meadow
    fast_travel: true
    landing: south_gate
    legend:
      ".": grass
      ",": tall_grass
      "=": path
      "~": water
      "o": lily_pad
      "#": planks
      "T": tree
      "P": pine
      "b": bush
      "r": rock
      "f": fence
      "*": flowers_red
      "'": flowers_white
      "l": lavender
      "c": clover
      "s": sign
      "v": ledge
      "H": hedgerow
      "w": wheat
      "C": cliff
      "F": cliff_face
      "S": cliff_stairs
      "O": cliff_cave
      "u": sunflower
      "t": stump
      "I": standing_stone
      "x": straw_bale
    grid: |
      TTTTTTTTTTTTCCCCCCCCCCCCCCCCCCCCCCCCCCCCCTTTTTTTTT
      TTTTTTTTTTTTCCCCCCCCCCCCCCCCCCCCCCCCCCCCCTTTTTTTTT
      TTTTTTTTTTTTTTCCCCCFFFFFFFFFFFFFFCCCCCCTTTTTTTTTTT
      TTTTTTTTTTTTTTTTTTTFFFFFFFOFFFFFF.TTTTTTT..TTTTTTT
      TTTT.......TTTTTPP......s.=.''.....PPTTT.....TTTTT
      TTT.....I...TTT.......*...==.'...b...PT,,,,,..TTTT
      TTT..cccccc..TT..,,,,,.**.==ccccc.....,,,,,,,..TTT
      TTT..Ic*c*cI..T..,,,,,,,,.===cccc.....,,,,,,,...TT
      TTTT..ccccccc.T..,,,,,,,,.==========..,,,,,,,...TT
      TTTTlccc*ccc.TT..,,,,,,,...==========..,,,,l....TT
      TTTTlcIcccI..TTTT.,,,,l........r..===.'..l.l.l..TT
      TTTT...cc..............lll.........==.'..l...lTTTT
      TTTTF......FFFFvvvvFF..........FFFFSSFFFFFFFFFTTTT
      TTTTTFFFFFFFFFF....FFFFFFFFFFFFFFFFSSFFFFFFFFFTTTT
      TTTTTFFFFFFF'.......FFFFFFFFFFFF...==......TTTTTTT
      TTTTTTT.....''................*..b.==H....xTTTTTTT
      TTTTT.....'...*.*.t....,.,,,,,.....==HwwwwwTTTTTTT
      TTTTT........b.**...,,,,,,,,,,.*...==Hwwwwwww..TTT
      TTTTT.........TTT.......,,,,..=======.wwwwwww...TT
      TTTTT.uu...ux.TT...==================.wwwwwww...TT
      TTTT.....=.....T..==============,,.....fffffu...TT
      TTT......===......===.,,,....T..,,,'............TT
      TT.........=========..,,,,,,.T.,,,,,....~~~....TTT
      TT.....ll..''.'..s==.,,,,,,,ccc,,,,,..~~~~~~~.TTTT
      TT....bl..........===.....ccccc,,,,,.~~~~~~~~~~~TT
      TTTT..........r'**=========cccc,,,,,.~~~~T..~~~~~T
      TTTTTTT.......*....=========..b.....r~o~~'...~~~~T
      ~~~~~~~~~~TTT.**.....'b..===.........~~~~~'.~~o~~T
      ~~~~~~~~~~~~o~~~~~~..'''..==...~~~~~~~~~~~~~~~~~TT
      TTTTTTTT~~~~~~~~~~~~~~~~~~##~~~~~~~~~~~o~~~~~~~~~~
      TTTTTTTTT........~~~~~~~~~##~~~~~TTTTT~~~~~~o~~~~~
      TTTTTTT*....,,....TrT'....==..*.........~~TTTTTTTT
      TTT....*.,,,,,,,...TT.....==s*.*.,,,,,..*.TTTTTTTT
      TTT..r..,,,,,,,,,.b..'======*,,,,,,,,,,,..**..TTTT
      TTT....,,,,,,,,,,,...=======,,,,,,,,,,,.*..*...TTT
      TTT....,,,,,,,,,,,...===.......,,,,,,,,..b.....TTT
      TTTT...,,,,,,,,,,....==='..''t..,,,,,,........TTTT
      TTTTT........ccccccT.====...'....ll'cccc....TTTTTT
      TTTTTTT.b....cccccT**.===.'.HHHHHl.lccccccTTTTTTTT
      TTTTTTTTTTTTT........*.==s........'.ccccTTTTTTTTTT
      TTTTTTTTTTTTT......fff.==.fffTTT.....TTTTTTTTTTTTT
      TTTTTTTTTTTTTTTTTTTTTTT==TTTTTTTTTTTTTTTTTTTTTTTTT
      TTTTTTTTTTTTTTTTTTTTTTT==TTTTTTTTTTTTTTTTTTTTTTTTT
      TTTTTTTTTTTTTTTTTTTTTTT==TTTTTTTTTTTTTTTTTTTTTTTTT
    props:
      wash_house: {at: [8, 18], terrain: cottage_small}
      line_west: {at: [7, 23], terrain: bunting_pole}
      line_one: {at: [8, 23], terrain: bunting}
      line_two: {at: [9, 23], terrain: bunting}
      line_three: {at: [10, 23], terrain: bunting}
      line_east: {at: [11, 23], terrain: bunting_pole}
      haystack: {at: [39, 14], terrain: haystack}
      scarecrow: {at: [41, 17], terrain: scarecrow}
      oak: {at: [16, 31], terrain: big_tree}
      picnic_blossom: {at: [39, 36], terrain: blossom_tree}
      ring_blossom: {at: [10, 4], terrain: blossom_tree}
      hill_oak: {at: [31, 4], terrain: big_tree}
      hilltop_pine: {at: [21, 1], terrain: pine}
      hilltop_stone: {at: [29, 1], terrain: standing_stone}
      hilltop_bush: {at: [31, 0], terrain: bush}
      quills_log: {at: [26, 37], terrain: log}
      brams_log: {at: [29, 6], terrain: log}
    spots:
      south_gate: [23, 42]
      by_quill: [24, 38]
      wash_house_step: [9, 20]
      hollow_step: [26, 4]
      before_bram: [26, 6]
      visitor: [7, 36]
      visitor_front: [8, 36]
    warps:
      south_left: {at: [23, 43], to: home_town, spot: north_gate}
      south_right: {at: [24, 43], to: home_town, spot: north_gate}
      wash_house: {at: [9, 19], to: wash_house, spot: door}
      hollow: {at: [26, 3], to: glimmer_hollow, spot: mouth}
    gates:
      hollow:
        at: [26, 3]
        terrain: gate
        until: beat bram
        dialogue: "“Glimmer Hollow. Shut, on account of knocking. Apply to Ranger Bram, by the log.”"
    triggers:
      quill: {at: [23, 41], size: [2, 1], when: not has item almanac, script: meadow_quill}
    pickups:
      west_grass: {at: [6, 32], item: tonic, count: 2}
      east_grass: {at: [42, 34], item: sphere, count: 2}
      wheat: {at: [43, 17], item: barley_water}
      hilltop: {at: [44, 6], item: early_sphere}
      island: {at: [43, 26], item: lucky_acorn}
      stump: {at: [29, 36], item: dock_leaf, hidden: true}
      tallest_stone: {at: [8, 5], item: moss_stone, hidden: true}
    encounters:
      thimbit: {levels: [2, 5], weight: 30}
      peglet: {levels: [3, 5], weight: 25}
      puffleret: {levels: [3, 5], weight: 18}
      wickwing: {levels: [3, 5], weight: 17}
      pinhog: {levels: [4, 6], weight: 10}
      oddsock: {levels: [5, 7], weight: 10, when: night}
    npcs:
      quill: {at: [25, 38], facing: left, look: almanac, when: not beat bram, script: meadow_quill_again}
      tansy:
        at: [28, 28]
        facing: left
        trainer: tansy
        dialogue: Halt! Nobody crosses my bridge without a match. It's a rule. I made it this morning.
      picnicker:
        at: [37, 37]
        facing: left
        trainer: meadow_picnicker
        sight: 3
        dialogue: We said we'd pack up when it turned chilly. That was three years ago. Fight me, I can't feel my legs.
      painter:
        at: [21, 21]
        facing: left
        trainer: meadow_painter
        sight: 3
        dialogue: Stand still, you're the first thing I've seen all year that isn't green.
      reaper:
        at: [39, 17]
        facing: down
        trainer: meadow_reaper
        sight: 2
        dialogue: Nearly ripe, this wheat. I've sharpened my scythe so often it's a butter knife.
      twins:
        at: [24, 12]
        facing: up
        trainer: meadow_twins
        sight: 3
        dialogue: I'm ten minutes older, so I do the talking. We fight two at once.
      other_twin: {at: [25, 12], facing: up, look: boy, name: Ned, dialogue: "Nan does the talking. I did find something behind the tallest stone in the ring, and put it back. Don't tell Nan."}
      bram: {at: [28, 6], facing: left, look: ranger, script: meadow_bram}
      larkin: {at: [12, 23], facing: left, look: mother, script: meadow_larkin}
      shepherd: {at: [31, 20], look: herbalist, moves: turn, script: meadow_herbalist}
      primrouse: {at: [8, 8], prop: resting_primrouse, when: year_turned and not primrouse_caught, script: meadow_primrouse}
      ring_stone: {at: [10, 10], dialogue: "Worn letters: “Spring waits here. She will come when Winter has had his turn, and not before.”"}
      gate_sign: {at: [25, 39], dialogue: "“Thimble Meadow. Creatures in the long grass will come at you if you get close. Most give up if you keep walking.”"}
      bridge_sign: {at: [28, 32], dialogue: "In crayon: “RULE 1. If a walker SEES you, you have to battle. RULE 2. No catching other people's.”"}
      wash_sign: {at: [17, 23], dialogue: "“West: Larkin's Laundry. Walkers aired and pressed, no charge.”"}
      hollow_sign: {at: [24, 4], dialogue: "“Glimmer Hollow, for Honeywick. Please leave the dark as you would wish to find it.”"}
