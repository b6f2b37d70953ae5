# Autumn's route. The sunken lane is a ditch to cross, and also the only road to the old bine.
maps:
  hoppers_holloway:
    name: Hoppers' Holloway
    style: wild
    music: hopping
    backdrop: hop_garden
    fast_travel: true
    may_shut_in: true
    legend:
      ".": grass
      ",": tall_grass
      "=": path
      "T": tree
      "b": bush
      "h": hedgerow
      "U": hollow
      "m": mire
      "X": cracked_rock
      "s": soil
      "p": hop_pole
      "C": cliff
      "F": cliff_face
      "O": cliff_cave
      "<": ledge_left
      "l": clover
      "*": flowers_red
      "+": flowers_white
    grid: |
      CCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCC
      CCCCCCCCCCCCCCCCCCCCCCCCFFFCCCCCCCCCCCCCCCCCCC
      CCCCCCFFFFFFFFFFFFFCCCCCFFFCCCCCFFFFFFFFFFFFFF
      CCCCCCFFFFFFOFFFFFFCCCCC...CCCCCFFFFFFFFFFFFFF
      CCCCCC......==..b..FFFFF...FFFFFh..........TTT
      FFFFFF......==..lllFFFFFFXFFFFFFh..........TTT
      FFFFFF......==.llll............bh.ssssssss..TT
      TTT....,,,,.===.lll..,,,,,,,,,..h.ppsssspp..TT
      TTT..,,,,,,,====......,,,,,,,...<.ssssssss..TT
      TTTT*,,,,,,,.======....*.,,.lll*<.ssssssss..TT
      TTTTT,,,,,,...==========....llllh...........TT
      TTTTT..,,,,......========...lll.h...+.......TT
      TTTTT.................====.TT...hhhhUUhhhhhhTT
      TTTTT.sssssssssssss.b..===...+...+.hUUh.....TT
      TTTTT.pppppsppppppp.....==.,,,,,,..hUUhmmmmmTT
      TTT.*.sssssssssssss....===.,,,,,,,.hUUhmmmmmTT
      TTT...sssssssssssss.T.====.,,,,,,,.hUUhmmmmmTT
      TTT...ppspppppspppp...===..,,,,,,,.hUUh..mmmTT
      TTTTThhhh.............==....,,,,,..hUU.....mTT
      UUUUUUUUhhh.....+.....==..b.....+..hUUh.....TT
      UUUUUUUUUUhhhThhh.hhh.==.hhhTTh*.hhhUUhhhhhhTT
      TTThhTUUUUUUUUUUUUUUUUUUUUUUUUhhhhUUUUUUUUUhTT
      TTT..hThUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUT
      TTT....hhhTThhhhh=hhh.==.hhhUUUUUUUUhhhhhUUUUU
      TTTT.............=.b..==...hhhhhhhhhh...hThUUU
      TTTTT............=....==.+.........*......hTTT
      TTTTT............=....==....*....ppppppspp.TTT
      TTT..............=....==.....*...sssssssss.TTT
      TTT.....===================......sssssssss.TTT
      TTT.lll...............==..*....*.ppppspppp..TT
      TTT.llll..............==.........sssssssss..TT
      TTTTlll..,,,,,,,,,lll.==..*.,,,..sssssssss..TT
      TTT.T...,,,,,,,,,,lll.==.,,,,,,,+ppspppppp..TT
      CCCCCCCC.,,,,,,,,,lll.==.b,,,,,.*...*.......TT
      CCCCCCCC.........+.l..==...,,,.....*....CCCCCC
      CCCCCCCCCCCCCCCCCCCC..==..CCCCCCCCCCCCCCCCCCCC
      CCCCCCCCCCCCCCCCCCCCCC==CCCCCCCCCCCCCCCCCCCCCC
      CCCCCCCCCCCCCCCCCCCCCC==CCCCCCCCCCCCCCCCCCCCCC
    stamps:
      plank: {at: [17, 21], grid: "H\nH", legend: {"H": lane_plank}, when: hop_plank_down}
    states:
      ripe: {when: season is autumn or year_turned, swap: {hop_pole: ripe_hop_pole, old_bine: ripe_old_bine}}
    props:
      oast: {at: [25, 26], terrain: oast}
      hut: {at: [7, 26], terrain: hoppers_hut}
      hut_2: {at: [9, 26], terrain: hoppers_hut}
      hut_3: {at: [11, 26], terrain: hoppers_hut}
      hut_4: {at: [13, 26], terrain: hoppers_hut}
      bin: {at: [27, 29], terrain: hop_bin}
      bin_2: {at: [15, 12], terrain: hop_bin}
      bin_3: {at: [40, 10], terrain: hop_bin}
      barrel: {at: [6, 26], terrain: barrel}
      cart: {at: [24, 31], terrain: cart}
      log: {at: [9, 29], terrain: log}
      pithead: {at: [15, 6], terrain: pithead}
      lantern: {at: [11, 4], terrain: mine_lantern}
      truck: {at: [14, 4], terrain: mine_cart}
      south_sign: {at: [21, 34], terrain: signpost}
      lane_sign: {at: [24, 24], terrain: sign}
      north_sign: {at: [14, 6], terrain: signpost}
      oak: {at: [19, 30], terrain: big_tree}
      pine: {at: [3, 1], terrain: hill_pine}
      pine_2: {at: [8, 1], terrain: hill_pine}
      pine_3: {at: [20, 1], terrain: hill_pine}
      pine_4: {at: [29, 2], terrain: hill_pine}
      pine_5: {at: [16, 1], terrain: hill_pine}
      pine_6: {at: [14, 37], terrain: hill_pine}
      pine_7: {at: [30, 37], terrain: hill_pine}
      pine_8: {at: [4, 35], terrain: hill_pine}
    spots:
      from_brassbridge: [22, 36]
      from_deepdelve: [12, 4]
      visitor: [5, 28]
      visitor_front: [5, 29]
    warps:
      to_brassbridge: {at: [22, 37], to: brassbridge, spot: from_deepdelve}
      to_brassbridge_2: {at: [23, 37], to: brassbridge, spot: from_deepdelve}
      to_deepdelve: {at: [12, 3], to: deepdelve, spot: from_brassbridge}
    pickups:
      behind_the_rock: {at: [25, 3], item: moss_stone}
      over_the_mire: {at: [42, 13], item: star_sphere, count: 2}
      between_the_rows: {at: [42, 30], item: barley_water, count: 2}
      west_rows: {at: [5, 15], item: gilded_sphere, count: 2}
      in_the_bin: {at: [15, 12], item: waking_root, hidden: true}
    encounters:
      strawk: {levels: [27, 31], weight: 22}
      nutbuster: {levels: [28, 31], weight: 18}
      cardigantula: {levels: [27, 30], weight: 18}
      ladybutton: {levels: [27, 30], weight: 18}
      spadger: {levels: [28, 31], weight: 12}
      taperial: {levels: [28, 31], weight: 14, when: night}
      vixweep: {levels: [29, 31], weight: 50, when: season is autumn}
      vestick: {levels: [28, 30], weight: 40, when: season is summer}
      chesterfoad: {levels: [29, 31], weight: 10, when: has badge slate_chime}
      hatstag: {levels: [30, 31], weight: 16, when: year_turned}
    npcs:
      south_sign: {at: [21, 34], dialogue: "“Hoppers' Holloway. Deepdelve, straight on and then straight down. Pickers wanted, any day now.”"}
      lane_sign: {at: [24, 24], dialogue: "“This lane has been worn twelve feet deep by people going to look at the hops.”"}
      north_sign: {at: [14, 6], dialogue: "“Deepdelve. Please keep your arms, legs and opinions inside the cage.”"}
      oast_door: {at: [26, 27], dialogue: "The kilns are lit, the floor is swept, and a very warm cat is all that has been dried."}
      plank: {at: [17, 20], prop: stump, when: not hop_plank_down, script: hop_plank}
      old_bine: {at: [38, 7], prop: old_bine, script: hop_old_bine}
      queenie: {at: [10, 27], look: granny, when: not hop_paid, script: hop_queenie}
      queenies_door: {at: [9, 26], when: hop_paid, dialogue: "Chalked on the door: “Gone home. Back next year, for THREE WEEKS.”"}
      fuggle: {at: [21, 24], look: farmer, facing: right, script: hop_fuggle}
      sid: {at: [15, 27], look: boy, script: hop_sid}
      stilts:
        at: [21, 18]
        facing: right
        trainer: hop_stilts
        sight: 3
        dialogue: I string the poles, on stilts. This is me without them. Go on, say it, everybody does.
      taster:
        at: [11, 6]
        facing: right
        trainer: hop_taster
        sight: 2
        dialogue: The brewery sent me to hurry things up. We've been making it out of nettles, and people have begun to notice.
      tally:
        at: [32, 29]
        facing: left
        trainer: hop_tally
        sight: 3
        dialogue: I'm ready for the rush. I've sharpened this pencil so often that I have to hold it with tweezers.
      sweethearts:
        at: [29, 12]
        facing: left
        trainer: hop_sweetheart
        sight: 3
        dialogue: It's only a hopping romance. They never last past the picking. We've two children, and I'm not taking any chances.

trainers:
  hop_stilts:
    name: Stringer Lofty
    look: gardener
    ai: hard
    prize: 640
    team:
      cardigantula: {creature: cardigantula, level: 30}
      strawk: {creature: strawk, level: 31}
    beaten: You thought I'd be taller. There. It's better out.
  hop_taster:
    name: Brewer Wort
    look: cook
    ai: medium
    prize: 660
    team:
      brewlusc: {creature: brewlusc, level: 31}
      chesterfoad: {creature: chesterfoad, level: 31}
    beaten: It's not the taste so much. It's the rash.
  hop_tally:
    name: Tallyman Notch
    look: clerk
    ai: hard
    prize: 640
    team:
      foliworm: {creature: foliworm, level: 30}
      monoclemur: {creature: monoclemur, level: 32}
    beaten: One. Oh, that was nice. I'd forgotten what it was like to write one down.
  hop_sweetheart:
    name: Stayer Maisie
    look: stayer
    ai: medium
    prize: 660
    double: true
    team:
      skepress: {creature: skepress, level: 31}
      broochbug: {creature: broochbug, level: 31}
    beaten: He says he'd stop on anyway. He's built a porch. But they all say that.

speakers:
  queenie: granny
  fuggle: farmer
  sid: boy

quests:
  hop_first_bushel:
    name: The first bushel
    entries:
      bine: {when: hop_asked, place: hoppers_holloway, text: "Ring autumn in Hoppers' Holloway, and walk along the sunken lane, east and then north, to the old bine."}
      picked: {when: hop_picked, place: hoppers_holloway, text: "Take the hops to Queenie, at the tin huts in the south-west of Hoppers' Holloway."}
    done: hop_paid

patch:
  battle_entries:
    ring_autumn: {trainers: {add: [hop_stilts]}}
    ring_summer: {trainers: {add: [hop_sweetheart]}}
