# Summer's route. In the fold, the cheese goes right in summer, down and left against the ice, and down in summer again.
maps:
  high_summering:
    name: High Summering
    style: wild
    music: pasture
    backdrop: high_pasture
    fast_travel: true
    may_shut_in: true
    values: {waters: melt_waters}
    legend:
      ".": grass
      ",": tall_grass
      "=": path
      "P": pine
      "g": gentians
      "+": flowers_white
      "a": ash_drift
      "-": drift_path
      "C": drift_cliff
      "D": drift_tree
      "r": drift_basalt
      "n": snow_patch
      "_": snow_patch_path
      "N": snow_patch_pine
      ";": snow_patch_grass
      "F": pasture_crag
      "S": pasture_steps
      "v": ledge
      "w": drystone
      "W": snowy_drystone
      "c": cheese_stack
      "u": cheese_chute
      "i": old_ice
      "V": vine_shoot
      "L": lily_water
    grid: |
      NNNNNNNNNNNNNNNNNNNNNN__NNNNNNNNNNNNNNNNNNNNNN
      NNNNNNNNNNNNNNNNNNNNNN__NNNNNNNNNNNNNNNNNNNNNN
      NNnnnNNNNNnWnnnNNNNNnn__nNNNNNnnnnnNNNNNnnnNNN
      NNNnnnnnnnnWnNnnnnnnnn__nnnnnnnnnnnnnnnnnnnNNN
      NNNnnnnnnnnWnn;;;;;nnn___nnNnnnnnn;;;;nnnnNNNN
      NNNnnnnNnnnWn;;;;;;nnn____nnnnnnn;;;;;;;nnNNNN
      NNnnnnnnnnnWnn;;;;;nnnn_____nnnnn;;;;;;;;nNNNN
      NNNnnnnnnnnWnnnnnnnnnnnn_______nn;;;;;;;;nNNNN
      NNnnnnnnn..w...nnnnnnnnnnn______nn;;;;nnnn.PPP
      NNNnnnnnnngw.....nnnn.ggnnnnn____nnnnnnnnnnNNN
      NNNnnnnnnn.w..,,,,,.g..gnnnnnn___nnnnnnnNnnNNN
      NNNnnnnnn..w.,,,,,,,...gnnnnnnn__nnnnnNnnnnNNN
      PP.........w.,,,,,,.g.P..nnnnnn__nnnnnnnnnNNNN
      FFFFFVFFFvFFFFFFFFvvvFFFFFFFFFFSSFFFFFFFFFFFFF
      FFFFFVFFF+FFFFFFFFg..FFFFFFFFFFSSFFFFFFFFFFFFF
      PPP.....w....,,,...+...,,....iiiiii.......PPNP
      PPP..g..w...,,,,,,,..g,,,,,...iiii....LLLL.PPP
      PPP..g..i...,,,,,,,.g.,,,,,g+.===...LLLLLLLPPP
      PP......w...g,,,,....g.,,..g.====.g.LLL.gLLPPP
      PPwwwwwww............g.....=====....LLLLLLgPPP
      PP....g.....c......c.c..=======..g...LLLLLPPPP
      PPPPP.......c+....cc...======......P..LLLLPPPP
      PPP.wwwwwwww.+.=......g===gc.g........g...PPPP
      PPP..,,,...w...==...cg===....wwwwwwwwwww.PPPPP
      PP..,,,,,,,w.c..====.+===....w.........w...PPP
      PP..,,,,,,,.....g.g=====.....w...i...c.w...PPP
      PP..,,,,,,,g....g..g=====..c=...c......w...PPP
      PPP.,,,,,,,w.......====.=====w.........w...PPP
      PPPP,,,,,,,w....======.....g.w.c.......w..PPPP
      PPP..,,...g+.========...c....w......i..w.PPPPP
      PP..aaaaa.g.======wwwwwwww.c.w..i......w..PPPP
      PCaaaaaaaaa----..,,,,,,,,,...wwwuwwwwwww..PPPP
      PCaaaaaaaa----aaa,,,,,,,,,P....www.aaaaaa..PPP
      PCCaaDaaa----aaaa.,aaaaaaa..g...aaaaaaaaaaaCCP
      CCCaaaaaa---aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaCCC
      CCCCaaraa--aaaaDaaaaaaaaaaaaaaaaaaaaDaaaraaCCC
      CCaaaaaaa--aaraaaaaaaaraaaaDaaaaaaaaaaaaaaCCCC
      CCaaaaCCC--CaaaaaaCCCCCCaaaaaaCCCCCCaaaaaaCCCC
      CCCCCCCCC--CCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCC
      CCCCCCCCC--CCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCC
    props:
      shieling: {at: [13, 19], terrain: shieling}
      cheeses: {at: [17, 23], terrain: cheese_pile}
      cheeses_2: {at: [26, 24], terrain: cheese_pile}
      cheeses_3: {at: [9, 21], terrain: cheese_pile}
      cheeses_4: {at: [14, 27], terrain: cheese_pile}
      south_sign: {at: [12, 34], terrain: signpost}
      north_sign: {at: [25, 4], terrain: snow_sign}
      vent: {at: [19, 35], terrain: steam_vent}
      vent_2: {at: [31, 35], terrain: steam_vent}
      cairn: {at: [6, 8], terrain: cairn}
    spots:
      from_kiln_slopes: [9, 38]
      from_rimeside: [22, 1]
      visitor: [22, 18]
      visitor_front: [22, 19]
    warps:
      to_kiln_slopes: {at: [9, 39], to: kiln_slopes, spot: from_rimeside}
      to_kiln_slopes_2: {at: [10, 39], to: kiln_slopes, spot: from_rimeside}
      to_rimeside: {at: [22, 0], to: rimeside, spot: from_kiln_slopes}
      to_rimeside_2: {at: [23, 0], to: rimeside, spot: from_kiln_slopes}
    pickups:
      by_the_cairn: {at: [5, 6], item: dawn_root}
      on_the_tarn: {at: [40, 18], item: star_sphere, count: 2}
      in_the_frost: {at: [40, 5], item: grand_tonic, count: 2}
      in_the_ash: {at: [38, 35], item: cure_all}
      behind_the_cheese: {at: [12, 21], item: thick_cream, count: 2, hidden: true}
    encounters:
      dairox: {levels: [35, 39], weight: 24}
      dandelhare: {levels: [35, 39], weight: 18}
      billowhawk: {levels: [36, 39], weight: 16}
      mufflet: {levels: [35, 38], weight: 16}
      pressapin: {levels: [35, 38], weight: 12}
      lanteron: {levels: [37, 39], weight: 8, when: night}
      flarestalk: {levels: [37, 39], weight: 40, when: season is summer}
      duvetcub: {levels: [36, 39], weight: 50, when: season is winter}
      hatstag: {levels: [37, 39], weight: 10, when: has badge frost_chime}
      scarfermine: {levels: [38, 39], weight: 14, when: year_turned}
    entities:
      great_cheese:
        at: [31, 25]
        when: not summering_sent
        picture: great_cheese
        body: true
        pushable: {slides: true}
        talk: "Round the rind, in small capitals: “STILL UP HERE. ARE YOU STILL DOWN THERE? M.”"
      chute: {at: [32, 31], sensor: {of: pushable, script: summering_chute}}
    npcs:
      south_sign: {at: [12, 34], dialogue: "“High Summering, and the pass to Rimeside. Please shut the gate. Please take a cheese.”"}
      north_sign: {at: [25, 4], dialogue: "“Rimeside. If you have been given a cheese, we have one, thank you.”"}
      shieling: {at: [15, 21], dialogue: "The door opens an inch, and meets cheese."}
      marit: {at: [28, 25], look: herbalist, script: summering_marit}
      rennet: {at: [28, 28], look: father, facing: up, when: summering_sent, script: summering_rennet}
      herd_girl: {at: [29, 17], look: girl, facing: right, script: summering_herd_girl}
      caller:
        at: [14, 32]
        facing: left
        trainer: summering_caller
        sight: 5
        dialogue: "I CALL THE HERD HOME FROM THE NEXT VALLEY. THIS IS MY INDOOR VOICE."
      marker:
        at: [33, 12]
        facing: left
        trainer: summering_marker
        sight: 2
        dialogue: I put a peg in at the edge of the snow each morning. I began at Kiln Slopes. It's the only fence that was ever built by accident.
      grader:
        at: [8, 24]
        facing: right
        trainer: summering_grader
        sight: 3
        dialogue: I came up to judge the cheese. She makes them faster than I can have opinions.
      botanist:
        at: [17, 8]
        facing: down
        trainer: summering_botanist
        sight: 3
        dialogue: This gentian flowers for one week in the year. I've seen it a hundred and fifty weeks running, and I still cry.

trainers:
  summering_caller:
    name: Caller Halloo
    look: musician
    ai: medium
    prize: 800
    team:
      dairox: {creature: dairox, level: 38}
      billowhawk: {creature: billowhawk, level: 38}
    beaten: "WELL PLAYED. DON'T TELL ANYONE THAT I LOST."
  summering_marker:
    name: Surveyor Thaw
    look: skier
    ai: hard
    prize: 840
    team:
      scarfermine: {creature: scarfermine, level: 39}
      flarestalk: {creature: flarestalk, level: 39}
    beaten: Ninety pegs to Rimeside. I'd be obliged if you would hurry.
  summering_grader:
    name: Judge Truckle
    look: merchant
    ai: hard
    prize: 840
    team:
      chesterfoad: {creature: chesterfoad, level: 39}
      apothecobra: {creature: apothecobra, level: 40}
    beaten: Firm, a little sharp, and a long finish. Highly commended.
  summering_botanist:
    name: Stayer Vetch
    look: stayer
    ai: medium
    prize: 820
    double: true
    team:
      dandelhare: {creature: dandelhare, level: 39}
      broochbug: {creature: broochbug, level: 39}
    beaten: It's never set seed, of course. There's only ever been the one.

speakers:
  marit: herbalist
  rennet: father
  elsa: girl

quests:
  summering_cheese:
    name: Word by cheese
    entries:
      roll: {when: summering_asked, place: high_summering, text: "Roll Marit's cheese down the chute in the fold at High Summering. Old ice stops it, except in summer."}
    done: summering_sent

patch:
  battle_entries:
    ring_summer: {trainers: {add: [summering_marker]}}
    ring_spring: {trainers: {add: [summering_botanist]}}
