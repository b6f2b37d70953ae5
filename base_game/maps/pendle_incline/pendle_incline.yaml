# Winter's route. In the flooded pit, the frost that makes the ice also turns two rocks into footholds.
# From the pit's mouth, the log is up, right, down, right, up and left.
maps:
  pendle_incline:
    name: Pendle Incline
    style: wild
    music: incline
    backdrop: slate_quarry
    fast_travel: true
    may_shut_in: true
    values: {waters: mine_waters}
    legend:
      ".": slate_ground
      ":": scree
      "t": quarry_turf
      ",": quarry_heather
      "=": slate_path
      "C": slate_cliff
      "F": slate_face
      "S": slate_steps
      "O": slate_adit
      "v": slate_ledge
      "I": incline_rails
      "k": slate_fence
      "q": slate_stack
      "r": quarry_rock
      "P": quarry_pine
      "Q": spoil_heap
      "~": still_water
      "o": pond_rock
      "X": cracked_rock
      "i": old_ice
    grid: |
      CCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCQCCCCCC
      CCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCC
      CCCCFFFFFFFFFFCCCCCFFFFFFFFFFFCCFFFFFFCCCC
      QCCCFFFOFFFFFFFFFFFFFFFFFFFFFFCCFFFFFFCCCC
      CCCC...=.:::r:FFFFF.....qtttt.CC......CPCC
      CCQC...==:::::.........tttttttCC......CCCC
      CCCC....===::...........ttttt.FFFF.FFFCCCC
      CCCC.ttt..====..........ttttt.FFFFiFFFCCCC
      CCCC.tttt....===========..............CCCP
      CCCC.ttttt,,,,,,tt.kIk.=====..:::::.FCCPCC
      CCPCCC..,,,,,,,,tt.kIk.=====..r:::::FCCCCC
      CCCCCCC.tt,,,,,tt..kIk....==..:::::..CCCCC
      CCCCCFFFFFFFFFFFFCCCICCFFFSFFFFFFvvvFFCCCC
      CCCCCFFFFFFFFFFFFCCCICCFFFSFFFFFF...FFCCCC
      CCPCCo~~~~~~X~~oCCCCICCFFF=FFF.r......CCCC
      CCCCC~~~~~~~~~~~CQCCICCFFFXFFF:::.ttt.FCCP
      CCCCC~~~~~~~~~~~CPCCICC...==.::::t,,ttFCCC
      CCCCC~~~~~~o~~~~CCCCICC...==..::t,,,,ttCPC
      CCCCC~~~~~~~~X~~CCCCICCq..===...t,,,,,tCCC
      CPCCC~~~~o~~~~~~CCCCICCq..===...t,,,,,tCCP
      CQCCC~~~~~~o~~~~CPCCICC....===..t,,,,,tCCC
      CQCCCo~~~~~~~~ooCCCCICC....======,,,,,tCPC
      CCCCCCCCCk.kCCCCCCCCICC,,,,,======,ttrtCCC
      CCQPCCCCC...CCCCQCCCICC,,,,,...===....CCCC
      CCCCCPCCC...CCCCCCCCICC,,,,,....==....CPCC
      CCCCCCCCC...CCCCCCCCICC.,,,.....==....CQCC
      CCCCFFFFFF.FFFFFFFFFIFFFFFFFFvvFSSFFFFCCCC
      CCCCFFOFFFXFFFFFFFFFIFFFFFFFF..FSSFFFFCCCC
      CCPC..==.....qqq.q.kIk..........==..qqCCPC
      CCCCq.==...........kIk..........==....CCCC
      QCCC..===....q.....kIk.........===....CCCC
      QCCC..====.............kk..k======:::qCCPC
      PCCC...====..............========:::::CCCC
      CCCC::::======================..::::::CCCC
      CCPC::::.==================ttt...:::r:CPCQ
      CCCC.r::ttt,,,,,,tt:::..tt,,,,t...::::CCCC
      CCQC..::,,,,,,,,,,tt:::t,,,,,,t....CCCCCQC
      CCCCCCCFt,,,,,,,,,tt:r..t,,,,,t..CCCQCCCCC
      CPCCCCC..tttttttt.CCCCC.....tt...CPCCCCCPC
      CPQCPCCCCCCCCCCCCCCPCCCCCCCCCCCCCCCCCCCCCC
      CCPCCCPCCCCCCCCCCPCCCCPPPCCCCCPCCCCCCCCCCC
      CCCCCCCCCQCQCCCCCCCCCCCCPCCCCCCCCCCCCCCCCC
    props:
      drum_house: {at: [19, 6], terrain: drum_house}
      cottage: {at: [23, 28], terrain: roofless_cottage, when: not pendle_served}
      roofed_cottage: {at: [23, 28], terrain: roofed_cottage, when: pendle_served}
      truck: {at: [18, 31], terrain: mine_cart}
      truck_2: {at: [22, 7], terrain: mine_cart}
      tools: {at: [16, 28], terrain: mine_tools}
      lantern: {at: [5, 28], terrain: mine_lantern}
      lantern_2: {at: [8, 4], terrain: mine_lantern}
      barrel: {at: [28, 30], terrain: barrel}
      south_sign: {at: [9, 30], terrain: signpost}
      incline_sign: {at: [18, 9], terrain: sign}
      north_sign: {at: [6, 5], terrain: signpost}
    spots:
      from_deepdelve: [6, 28]
      from_kiln_slopes: [7, 4]
      visitor: [34, 31]
      visitor_front: [34, 32]
    warps:
      to_deepdelve: {at: [6, 27], to: deepdelve, spot: from_kiln_slopes}
      to_kiln_slopes: {at: [7, 3], to: kiln_slopes, spot: from_deepdelve}
    triggers:
      arrival: {when: not pendle_arrived and not kiln_arrived, script: pendle_arrival}
    pickups:
      behind_the_ice: {at: [36, 4], item: rime_stone}
      pit_mouth: {at: [9, 24], item: hot_brick, count: 2}
      east_gallery: {at: [37, 17], item: grand_tonic}
      in_the_heather: {at: [9, 37], item: gilded_sphere, count: 2}
      in_the_truck: {at: [22, 7], item: lead_weight, hidden: true}
    encounters:
      amethermit: {levels: [31, 35], weight: 24}
      anvilet: {levels: [31, 35], weight: 20}
      gallivane: {levels: [33, 35], weight: 14}
      terracko: {levels: [31, 34], weight: 18}
      billowhawk: {levels: [32, 35], weight: 12}
      dousemouse: {levels: [32, 35], weight: 14, when: night}
      mufflet: {levels: [32, 35], weight: 50, when: season is winter}
      dandelhare: {levels: [32, 35], weight: 40, when: season is spring}
      quilthog: {levels: [32, 35], weight: 10, when: has badge glass_chime}
      wadergator: {levels: [32, 35], weight: 16, when: year_turned}
    entities:
      yard_log: {prefab: slate_log, at: [15, 31]}
      pit_log: {prefab: slate_log, at: [8, 18]}
      top_log: {prefab: slate_log, at: [27, 5]}
    npcs:
      south_sign: {at: [9, 30], dialogue: "“Pendle Incline. Kiln Slopes, by the steps. Roofs supplied, weather permitting.”"}
      incline_sign: {at: [18, 9], dialogue: "“Riding the incline is strictly forbidden. Lean back, and keep your knees together.”"}
      north_sign: {at: [6, 5], dialogue: "“Kiln Slopes, through the hill. If the handrail is warm, you are going the right way.”"}
      wystan: {at: [16, 31], look: mechanic, facing: left, script: pendle_wystan}
      mrs_pendle: {at: [26, 31], look: granny, script: pendle_mistress}
      rockman: {at: [28, 16], look: miner, facing: left, script: pendle_rockman}
      duchess:
        at: [34, 28]
        facing: left
        trainer: pendle_duchess
        sight: 2
        dialogue: Slates come as Duchesses, Countesses and Wide Ladies. I sort them. I've been slapped twice for talking shop.
      brakes:
        at: [14, 6]
        facing: down
        trainer: pendle_brakes
        sight: 5
        dialogue: Brakesman. Thirty years of stopping things. Let's see if I've still got it.
      fossil:
        at: [33, 15]
        facing: down
        trainer: pendle_fossil
        sight: 3
        dialogue: This fern has waited three hundred million years. I find it a great help, when people go on about the summer.
      roofer:
        at: [23, 36]
        facing: up
        trainer: pendle_roofer
        sight: 1
        dialogue: I've done sixty roofs since it last rained, and not had one complaint. I mean to keep it that way.

prefabs:
  slate_log:
    picture: slate_log
    body: true
    talk: {script: pendle_log}
    states:
      split: {when: entity.split, picture: split_log, talk: "It has opened like a book, and every page is a roof."}

trainers:
  pendle_duchess:
    name: Sorter Peerage
    look: clerk
    ai: medium
    prize: 720
    team:
      amethermit: {creature: amethermit, level: 34}
      monoclemur: {creature: monoclemur, level: 35}
    beaten: I only said I'd had a Narrow Viscountess on my bench all morning.
  pendle_brakes:
    name: Brakesman Scotch
    look: guard
    ai: hard
    prize: 760
    team:
      bunkerpede: {creature: bunkerpede, level: 35}
      turretle: {creature: turretle, level: 35}
    beaten: Runaway! Runaway on the top level! Oh, I've always wanted to shout that.
  pendle_fossil:
    name: Collector Frond
    look: scholar
    ai: hard
    prize: 740
    team:
      vixweep: {creature: vixweep, level: 35}
      amethermit: {creature: amethermit, level: 36}
    beaten: In the long run this will be a very thin line, and I shall be in it.
  pendle_roofer:
    name: Stayer Batten
    look: stayer
    ai: medium
    prize: 740
    double: true
    team:
      gallivane: {creature: gallivane, level: 35}
      origannet: {creature: origannet, level: 35}
    beaten: Some of them are mostly painted on.

speakers:
  wystan: mechanic
  mrs_pendle: granny
  idris: miner

quests:
  pendle_three_winters:
    name: Three winters
    entries:
      logs: {when: pendle_asked, place: pendle_incline, text: "Ring winter at Wystan's three logs on Pendle Incline, and tap them: in the yard, in the flooded pit, and at the top."}
      split: {when: pendle_winters >= 3, place: pendle_incline, text: "Tell Mrs Pendle, at the cottage with no roof, that Wystan has served three winters."}
    done: pendle_served

patch:
  battle_entries:
    ring_winter: {trainers: {add: [pendle_brakes]}}
    ring_spring: {trainers: {add: [pendle_fossil]}}
