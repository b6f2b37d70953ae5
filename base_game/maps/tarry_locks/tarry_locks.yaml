# Spring's route. Beans climb the upper wall; the walled garden takes winter and then spring.
maps:
  tarry_locks:
    name: Tarry Locks
    style: wild
    music: towpath
    backdrop: towpath
    fast_travel: true
    may_shut_in: true
    values: {waters: canal_waters}
    legend:
      ".": grass
      ",": tall_grass
      ";": bank_reeds
      "=": path
      "T": tree
      "P": poplar
      "c": canal
      "B": brick_bridge
      "H": lock_walk
      "#": lock_wall
      "S": lock_steps
      "V": vine_shoot
      "v": ledge
      "h": hedgerow
      "w": water
      "~": still_water
      "o": wall_foot
      "r": pond_rock
      "m": mire
      "s": soil
      "b": cabbages
      "f": sunflower
      "l": clover
      "*": flowers_red
      "+": flowers_white
    grid: |
      TTTTTTTTTTTTTT==TTTTP.ccc.PTTTTTTTTTTTTTTTTT
      TTTTTTTTTTTTTT==TTTT..ccc..TTTTTTTTTTTTTTTTT
      TTTTTTTTTTTTTT==TTTTP.ccc.PTTTTTTTTTTTTTTTTT
      TTTTTTT.......==......ccc..........TTTTTTTTT
      TTTTTTmmmmm...===...P.ccc.P...,,,,,,...TTTTT
      TTTTTmm..mmm..=====...ccc...l.,,,,,,,,.TTTTT
      TTTTTmmmmmmm...=====..ccc.Plll,,,,,,,,.TTTTT
      TTTTTmmmmmmm.....====.ccc.llll,,,,,,,,.TTTTT
      TTTTTmmmmmmm......===.ccc.Plll,,,,,,...TTTTT
      TTTTT....,,,,,,....==.ccc.....*.....*..TTTTT
      TTTTT..,,,,,,,,....==.ccc.======......TTTTTT
      TTTTT...,,,,,,,....===HHH==....=.....TTTTTTT
      TTTT###########vvv####ccc######V##########TT
      TTTT###########...####ccc######V##########TT
      TTTTTT..........=.+...ccc.bbbbf=..Phf.wwwwTT
      TTTTT..ll.......=....Pccc.bbss.==..h*.wwwwTT
      TTTT..llf.......==....ccc...*...==.h..wwwwTT
      TTTT.lllf.....f..===..cccccccccc.=.h+*wwwwTT
      TTTT.lllll.==========.cccccccccc.=*h...wwwTT
      TTTT.P...+.........==.cccccccccc.=.h......TT
      TTTT............l..==.cccccccccc.=.h......TT
      TTTTT..,,,,,,.lllll==Pcccccccccc.=.hllllP.TT
      TTTTTTT,,,,,,..,,,.==.ccc.......==.hlllll.TT
      TTTTTTT,,,,,,.,,,,.==.ccc.=======..h.lllP.TT
      TTTTTTT,,,,,,..,,,.===HHH==........h..l...TT
      TTTT###############SS#ccc############V###vTT
      TTTT###############SS#ccc############V###.TT
      TTTTT..............==.ccc.......~~~~~o~~..TT
      TTTTT;;;;;..=========.ccc.;;;;.~~~~~~~~~..TT
      TTTT;;;;;;.==========.ccc;;;;;;~~~~~~~~~..TT
      TTTT;;;;;;.===.P.P.P.Pccc;;;;;;~~~~~~r~~..TT
      cccccccccccBBcccccccccccc.;;;;.~~~~~~~~~..TT
      cccccccccccBBcccccccccccc.;;;;.~~~~~~~~...TT
      cccccccccccBBcccccccccccc..;;.............TT
      TTTT..;;;;.===..................;;;;;;;..*TT
      TTTT..;;;;;====================.;;;;;;;...TT
      TTTTTTTTT;..====================.;;;;TTTTTTT
      TTTTTTTTT....;;;;TTTTTTT.....===.....TTTTTTT
      TTTTTTTTTTTTTTTTTTTTTTTTTTTTTT==TTTTTTTTTTTT
      TTTTTTTTTTTTTTTTTTTTTTTTTTTTTT==TTTTTTTTTTTT
    props:
      top_gates: {at: [22, 12], terrain: lock_gates}
      bottom_gates: {at: [22, 25], terrain: lock_gates}
      punctual: {at: [26, 17], terrain: narrowboat}
      lock_house: {at: [9, 15], terrain: whitewashed_house_tiled}
      tea_table: {at: [14, 19], terrain: round_table}
      bench: {at: [17, 20], terrain: bench}
      crates: {at: [25, 22], terrain: crate_stack}
      bollard: {at: [25, 16], terrain: bollard}
      bollard_2: {at: [32, 18], terrain: bollard}
      bollard_3: {at: [21, 18], terrain: bollard}
      willow: {at: [25, 27], terrain: willow}
      willow_2: {at: [38, 33], terrain: willow}
      willow_3: {at: [5, 34], terrain: willow}
      punt: {at: [16, 32], terrain: rowing_boat}
      lamp: {at: [13, 3], terrain: gas_lamp}
      lamp_2: {at: [16, 3], terrain: gas_lamp}
      candles: {at: [29, 34], terrain: marsh_candles}
      candles_2: {at: [32, 36], terrain: marsh_candles}
      south_sign: {at: [28, 34], terrain: signpost}
      north_sign: {at: [18, 5], terrain: signpost}
      gauge: {at: [21, 23], terrain: sign}
      top_paddle: {at: [25, 10], terrain: paddle_gear}
    spots:
      from_candlefen: [30, 38]
      from_brassbridge: [14, 1]
      by_the_boat: [31, 16]
      visitor: [6, 19]
      visitor_front: [7, 19]
    warps:
      to_candlefen: {at: [30, 39], to: candlefen, spot: from_brassbridge}
      to_candlefen_2: {at: [31, 39], to: candlefen, spot: from_brassbridge}
      to_brassbridge: {at: [14, 0], to: brassbridge, spot: from_candlefen}
      to_brassbridge_2: {at: [15, 0], to: brassbridge, spot: from_candlefen}
    pickups:
      in_the_mire: {at: [7, 5], item: storm_stone}
      reeds: {at: [5, 30], item: reed_sphere, count: 2}
      top_field: {at: [37, 5], item: big_tonic, count: 2}
      walled_garden: {at: [37, 21], item: honey_cake}
      cargo: {at: [25, 22], item: rain_stick, hidden: true}
    encounters:
      sudsel: {levels: [22, 26], weight: 24}
      wellyeft: {levels: [22, 26], weight: 20}
      linnen: {levels: [23, 26], weight: 20}
      lintlop: {levels: [22, 25], weight: 14}
      cannerel: {levels: [23, 26], weight: 10}
      wispret: {levels: [23, 26], weight: 14, when: night}
      skepress: {levels: [24, 26], weight: 50, when: season is spring}
      flaskin: {levels: [23, 25], weight: 40, when: season is winter}
      quilthog: {levels: [23, 26], weight: 10, when: has badge spark_chime or has badge page_chime}
      foldgull: {levels: [23, 26], weight: 20, when: year_turned}
    npcs:
      south_sign: {at: [28, 34], dialogue: "“Tarry Locks. Brassbridge by towpath, ten minutes. By boat, enquire.”"}
      north_sign: {at: [18, 5], dialogue: "“Candlefen, south. The steps are away being mended. Jump.”"}
      gauge: {at: [21, 23], dialogue: "“Depth today: not quite enough.” It has been painted on, and varnished."}
      lock_house: {at: [11, 17], dialogue: "The door is on the latch. Two cups are draining by the sink, and one has roses on."}
      dorcas: {at: [30, 16], look: mother, facing: right, script: tarry_dorcas}
      abel: {at: [15, 19], look: elder, when: not tarry_told, script: tarry_abel}
      abel_aboard: {at: [29, 16], look: elder, when: tarry_told, script: tarry_abel_aboard}
      feeder: {at: [37, 16], prop: paddle_gear, script: tarry_feeder}
      skimmer: {at: [33, 33], look: kid, facing: up, script: tarry_skimmer}
      roach:
        at: [10, 30]
        facing: right
        trainer: tarry_roach
        sight: 2
        dialogue: "It's a match, and it ends at the close of the season. I'm a quarter of an ounce ahead, and I daren't go home."
      legger:
        at: [21, 9]
        facing: down
        trainer: tarry_legger
        sight: 2
        dialogue: I lie on my back and walk boats through the tunnel. No boats, so I've been trying it upright. What do you think?
      halter:
        at: [14, 22]
        facing: right
        trainer: tarry_halter
        sight: 3
        dialogue: My Dairox tows the boats. She's had three years off, and she's started having ideas.
      regatta:
        at: [29, 5]
        facing: down
        trainer: tarry_regatta
        sight: 3
        dialogue: We hold the Summer Cup until the summer's over. We've had it engraved right round to the handle.

trainers:
  tarry_roach:
    name: Angler Roach
    look: fisher
    ai: medium
    prize: 520
    team:
      cannerel: {creature: cannerel, level: 25}
      wellyeft: {creature: wellyeft, level: 25}
    beaten: The other fellow's just round the bend. We send each other cards.
  tarry_legger:
    name: Legger Shanks
    look: sailor
    ai: hard
    prize: 560
    team:
      mitprawn: {creature: mitprawn, level: 23}
      spadger: {creature: spadger, level: 23}
    beaten: It'll never catch on. You can see where you're going, and it spoils the surprise.
  tarry_halter:
    name: Carter Halter
    look: farmer
    ai: medium
    prize: 540
    team:
      dairox: {creature: dairox, level: 27}
    beaten: Yesterday she put the rope on me. We got as far as the bridge.
  tarry_regatta:
    name: Stayer Rowlock
    look: stayer
    ai: medium
    prize: 560
    double: true
    team:
      sudsel: {creature: sudsel, level: 26}
      linnen: {creature: linnen, level: 26}
      jellamp: {creature: jellamp, level: 25}
    beaten: We only won because the other boat stopped to help us.

speakers:
  dorcas: mother
  abel: elder
  ducks: kid

quests:
  tarry_punctual:
    name: Not quite enough water
    entries:
      feeder: {when: tarry_asked, place: tarry_locks, text: "Look at the feeder in the walled garden at Tarry Locks. Cross the pond below it in winter, and climb in spring."}
      cosy: {when: tarry_cosy, place: tarry_locks, text: "The feeder was stopped with a tea cosy. Show it to Abel, outside the lock house."}
    done: tarry_told

patch:
  battle_entries:
    ring_spring: {trainers: {add: [tarry_legger]}}
    ring_summer: {trainers: {add: [tarry_regatta]}}
