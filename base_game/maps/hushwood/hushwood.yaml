maps:
  hushwood:
    name: Hushwood
    style: wild
    music: forest
    backdrop: forest
    weather: fireflies
    fast_travel: true
    legend:
      "T": forest_tree
      "P": forest_pine
      ".": forest_floor
      "=": forest_path
      ",": ferns
      "*": bluebells
      "m": mushrooms
      "M": giant_mushroom
      "~": forest_pool
      "v": forest_ledge
      "b": bramble
      "s": forest_stump
      "S": forest_stone
      ":": leaf_litter
    grid: |
      TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTPPPPPPPPPPPPPPPPPPPPPPPTTT
      TTTTTTTTTTTTTTTTTTTTTTTTTTTTTPPPPPPPPPPPPPPPPPPPPPPPPPTT
      TTTT.TTTTTTTTTTTTTTTTTTTTTTPPPPPPPPPPPPPPPPPPPPPPPPPPPTT
      TTP..M**TTTTTTTTTTTTTTTTTPPPPPPPPPPP...*.**PPPPPPPPPPPPT
      TTPMm.mMTTTTTTTTTT,m.TTTTPPPPPPPPPP..S:::::S..PPPPPPPPPP
      TP......m.T..*,,,,,,,,,,TPPPPPPPPPPPm:::::::*.PPPPPPPPPP
      PP.Mm.m..mm...,,,,,,,,,,b*PPPPPPPPPP=.:::::.PPP...PPPPPP
      PPP*..M..mmmm..,,,,,,,.M.b.PPPPPPPP*=.S...S..PP...PPPPPP
      PPP.....TTTT...,,,,,......mTTPPPPPP==....*.*.P*.=.PPPTTT
      PPPPPPPPTTTTT.s......T....TTTTTPPP.=.PPP.PTTTT..=...TTTT
      PPPPPPPPTTTTT...=========...TTTTTT==*PPTTTTTTT..=...TTTT
      PPPPPPPPTTTTT..============*m***.*=..TTTTTTTTT..========
      PPPPPPPPTTTT..====.....=====S...S*=..TTTTTTTTT..========
      PPPPPPPPTTTT*====..TTT...===**..*==,mTTTTTTTTT*.==..*..T
      PPPPPP..TTT..===..TTTTT...==.....=,,TTTP...*....==.TTTTT
      PPPPP...*TT.===..TTTTT....==*....=,,TTTP.......===.TTTTT
      PPPPP.,,,.*.===*TTTTTT...*===....=,,,TTP...PTm.===.TTTTT
      PPPP.,,,,,.===..Ts....TT**====...=,,.TPP...PT.===..TTTTT
      PPP..,,,,,,,,=*T*..*.*..*.*========*PPPPvvvP..===.TTTTTT
      PPP,,,,,,,,,,,,T*.~~~~...***=======.PPPP..mP..==.,,,M.TT
      TTPP,,,,,,,,,,TT.~~~~~~......*...==.PPPP.,.T..==,,,,.*TT
      TTTP.,,,,,,,,,T*.~~~~~~*..*.TTTT*==.PPPP,,,...==,,,,,.TT
      TTTTb...,,.==,T...~~~~*...*.TTTT.==.PPPP,,,...,,,,,,,,TT
      TTTTTb...T.==.TTT**.*..*T...TTTT.==*TPPP,,,*,,,,,,,,,,TT
      TTTTTT*TTT.==*TTT*....M.Tm.*TTTT.==.TTTP,,,T,,,,,,,,,.TT
      TTTTTTTTTT.==.TTTT..m..TT...TTTT*==.TTTP...T*.=,,,,,*TTT
      TTTTTTTTT..==.TTTTTTTTTTTvvvTTTTm==.,,,,,..T..==.*TTTTTT
      TTTTTTT.T.===.TTTTTTTTTTT..*TTTT.===,,,,,....===.TTTTTTT
      TTT.....m====.TTTTTTTTTTT...TTTT.====T,,....s===.TTTTTTT
      TTT.....====..TTTTTT..TTT..*TTTT..====.....====..TTTTTTT
      ===========...TTTTT*..*m....TT.....===========.*TTTTTTTT
      ==========....TTT**.........T.......=========..TTTPPPPPT
      T...,,,,.====..............TT..b.....,,,,.....TTTPPPPPPP
      TTTTTTTm....==......=.....TTTT.b...,,,,,T,,~~~.TPPPPPPPP
      TTTTTTTT....*========....s.TTTTTb,,,,,,,,,~~~~~..PPPPPPP
      TTTTTTTTTTTTT.*.........s.*TTTTTTT,,,,,,,,,~~~*..PPPPPPP
      TTTTTTTTTTTTTTT...........mTTTTTTTTTTTTTTM......PPPPPPPP
      TTTTTTTTTTTTTTTT....**...TTTTTTTTTTTTTTTT......PPPPPPPPP
      TTTTTTTTTTTTTTTTTm..TTTTTTTTTTTTTTTTTTTTTTP*..PPPPPPPPPP
      TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTPPPPPPPPPPPP
    props:
      maze_arch: {at: [47, 6], terrain: maze_arch}
      ancient_oak: {at: [29, 14], terrain: ancient_oak}
      cottage_small: {at: [19, 31], terrain: cottage_small}
      forest_log: {at: [23, 32], terrain: forest_log}
      forest_log_2: {at: [18, 36], terrain: forest_log}
      forest_log_3: {at: [34, 32], terrain: forest_log}
      forest_log_4: {at: [4, 28], terrain: forest_log}
      barrel: {at: [22, 32], terrain: barrel}
      cart: {at: [16, 32], terrain: cart}
      forest_sign: {at: [6, 29], terrain: forest_sign}
      forest_sign_2: {at: [50, 10], terrain: forest_sign}
      forest_sign_3: {at: [35, 11], terrain: forest_sign}
    spots:
      from_honeywick: [1, 30]
      from_port_marl: [54, 11]
      maze_step: [48, 8]
      cottage_step: [20, 33]
      visitor: [23, 35]
      visitor_front: [22, 35]
      pim_leaves: [55, 12]
    warps:
      to_honeywick: {at: [0, 30], to: honeywick, spot: from_hushwood}
      to_port_marl: {at: [55, 11], to: port_marl, spot: from_hushwood}
      to_honeywick_2: {at: [0, 31], to: honeywick, spot: from_hushwood}
      to_port_marl_2: {at: [55, 12], to: port_marl, spot: from_hushwood}
      maze: {at: [48, 7], to: maze_hedges, spot: gate}
      cottage: {at: [20, 32], to: hush_cottage, spot: door}
    triggers:
      arrival: {at: [2, 29], size: [1, 4], when: not hush_entered, script: hush_arrival}
      first_sweeping: {at: [8, 24], size: [8, 1], when: hush_swept == 0, script: hush_first_sweeping}
      second_sweeping: {at: [31, 23], size: [6, 1], when: hush_swept == 1, script: hush_second_sweeping}
      pim: {at: [52, 11], size: [1, 3], when: not hush_pim_beaten, script: hush_pim}
    pickups:
      fairy_ring: {at: [5, 5], item: lucky_button}
      ring_moss: {at: [3, 5], item: moth_sphere, count: 2, hidden: true}
      west_ferns: {at: [4, 18], item: barley_water, count: 2}
      north_ferns: {at: [20, 5], item: fine_sphere, count: 2}
      pool_side: {at: [17, 17], item: eyebright, hidden: true}
      south_ferns: {at: [36, 34], item: dock_leaf, count: 3}
      east_ferns: {at: [52, 23], item: waking_root}
      above_the_ledge: {at: [41, 16], item: plum, count: 2}
      hollow_stone: {at: [43, 4], item: hot_brick, hidden: true}
      woodpile: {at: [26, 28], item: oak_bark}
    encounters:
      besomkit: {levels: [11, 15], weight: 24}
      tuffoad: {levels: [11, 15], weight: 24}
      purlspin: {levels: [11, 14], weight: 20}
      crackerel: {levels: [12, 16], weight: 20}
      knobfawn: {levels: [13, 17], weight: 12}
      radowl: {levels: [12, 14], weight: 3}
      oddsock: {levels: [13, 16], weight: 10, when: night}
      wickwing: {levels: [12, 15], weight: 10, when: night}
    npcs:
      west_sign:
        at: [6, 29]
        dialogue: "“Hushwood. Please do not slam, sneeze or sing. The leaves are hanging on as it is.”"
      east_sign: {at: [50, 10], dialogue: "“Port Marl, straight on. You may now cough.”"}
      hollow_sign:
        at: [35, 11]
        dialogue: "“Frost Hollow, north. Cold in all weathers. Milk left here is left at the owner's risk.”"
      oak: {at: [30, 15], script: hush_oak}
      leaf_watcher: {at: [32, 16], look: stayer, facing: left, script: hush_leaf_watcher}
      seed_bed: {at: [40, 4], prop: forest_stump, when: not planted_seeds or not year_turned, script: hush_seed_bed}
      sunflower:
        at: [40, 4]
        prop: sunflower
        when: planted_seeds and year_turned
        dialogue: "Jory's sunflower has come up, entirely out of season. It leans east, towards the sea."
      sheafowl: {at: [30, 17], prop: straw_bale, when: year_turned and not sheafowl_caught, script: hush_sheafowl}
      pim: {at: [53, 11], look: rival, facing: left, when: not hush_pim_beaten, script: hush_pim}
      besom: {at: [49, 15], prop: bramble, when: hush_swept >= 2 and not hush_besomkit_joined, script: hush_besomkit}
      tickner: {at: [47, 8], look: guard, script: maze_tickner}
      woodcutter: {at: [24, 34], look: farmer, facing: left, script: hush_woodcutter}
      listener: {at: [24, 20], look: musician, facing: left, script: hush_listener}
      ivy:
        at: [12, 25]
        facing: left
        trainer: hush_ivy
        sight: 3
        dialogue:
          - "Shh! This is a whispering match. If yours roars, you forfeit."
      morel:
        at: [16, 9]
        facing: down
        trainer: hush_morel
        dialogue:
          - "Three years I've waited for mushroom season. I have begun looking at my Tuffoad in a way that it doesn't like."
      purl:
        at: [14, 14]
        facing: left
        trainer: hush_purl
        sight: 3
        dialogue:
          - "I started this scarf for the coming winter, and nobody told me to stop. You're standing on it."
      stitchers:
        at: [25, 9]
        facing: down
        trainer: hush_stitchers
        sight: 3
        dialogue:
          - "Eleven thousand leaves we've sewn back on, my wife and I. She's up the tree."
          - "It's our honeymoon till the end of summer, and we don't care for your chime."
      conker:
        at: [35, 25]
        facing: left
        trainer: hush_conker
        sight: 3
        dialogue:
          - "I'm conker champion of the whole wood. Undefeated three years!"
          - "There haven't been any conkers. Fight me anyway."
      linnet:
        at: [41, 28]
        facing: down
        trainer: hush_linnet
        dialogue:
          - "Stand still, you're in my picture. Oh, you've moved. Now I shall have to paint a battle."
      alder:
        at: [45, 21]
        facing: right
        trainer: hush_alder
        dialogue:
          - "I count the deer for the parish. Same forty every day. Let me count yours for a change."
