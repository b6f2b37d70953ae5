# A weight rolls until something stops it, and the season decides what does.
# Each bay is entered round a corner, so that no weight can be rolled out of it.
maps:
  foundry_shop:
    <<: &foundry
      style: indoor
      music: foundry_hum
      backdrop: foundry
      weather: foundry_dust
      darkness: 25%
      shade: "301828"
      may_shut_in: true
      values: {keeps_season: true}
    name: The Old Foundry
    legend: &legend
      "_": foundry_mass
      "#": foundry_wall
      "W": foundry_window
      ".": foundry_floor
      ":": foundry_loam
      ",": swarf
      "*": sunlit_slab
      "~": foundry_melt
      "=": foundry_bridge
      "E": foundry_door
      "<": foundry_steps_up
      ">": foundry_steps_down
      "o": bell_mould
      "c": cracked_bell
      "w": still_water
      "t": thicket
      "m": mire
      "s": elder_seedling
      "V": vine_shoot
    grid: |
      ____________________________
      _##W###W##W#___##W###W###W#_
      _###########___############_
      _o..ww..mm..___c.>..c.,,,,c_
      _ottwwtttco____......,,,,,,_
      _...ww..o..____::.....,,,,,_
      _...ww.....____:::.....,,,._
      _...ww.....____o::...c....._
      _#.####W#####__##.####....c_
      _c...........____._____,,,._
      _.o..::::....####._____,,,,_
      _...::::::........_____,,.._
      _....::::....._________c..._
      _c...........c______________
      ______E_____________________
      ____________________________
    props:
      desk: {at: [8, 9], terrain: desk}
      stove: {at: [11, 9], terrain: stove}
      anvil: {at: [3, 13], terrain: anvil}
      sacks: {at: [11, 13], terrain: sacks}
      lamp: {at: [19, 3], terrain: mine_lantern}
    spots:
      door: [6, 13]
      bay: [2, 7]
      stairhead: [17, 4]
      hoist_top: [10, 12]
    warps:
      out: {at: [6, 14], to: kiln_slopes, spot: foundry_step}
      down: {at: [17, 3], to: foundry_floor, spot: stairfoot}
    triggers:
      hum: {when: not foundry_entered, script: foundry_entered}
    entities:
      weight: {prefab: foundry_weight, at: [2, 5], when: not foundry_shop_open}
      well: {prefab: foundry_well, at: [11, 3], talk: A round well with a chain in it. It is just the size of that weight., sensor: {of: pushable, script: foundry_shop_sunk}}
    gates:
      door: {at: [17, 8], terrain: iron_gate, until: foundry_shop_open, dialogue: "The door hangs on a chain, like a sash window. Its weight is lying about in the next room."}
    encounters: &wild
      anvilet: {levels: [34, 36], weight: 28}
      pressapin: {levels: [35, 38], weight: 20}
      bunkerpede: {levels: [36, 38], weight: 14}
      cagenary: {levels: [35, 37], weight: 8}
      rhinanvil: {levels: [38, 39], weight: 4}
      broochbug: {levels: [35, 37], weight: 24, when: season is spring}
      flarestalk: {levels: [36, 38], weight: 24, when: season is summer}
      gallivane: {levels: [36, 38], weight: 24, when: season is autumn}
      samovarch: {levels: [37, 38], weight: 8, when: season is winter}
      dousemouse: {levels: [36, 38], weight: 16, when: foundry_stilled}
    pickups:
      scrap_corner: {at: [26, 12], item: grand_tonic, count: 2}
    npcs:
      tolland: {at: [7, 11], look: mechanic, script: foundry_tolland}
      daybook: {at: [5, 9], prop: lectern, script: foundry_daybook_shop}
      dross:
        at: [20, 5]
        facing: left
        sight: 3
        trainer: foundry_dross
        dialogue: I came for the scrap. I've asked him four times what he wants for it, and he says it's ten past two.

  foundry_floor:
    <<: *foundry
    name: The Casting Floor
    darkness: 30%
    legend: *legend
    grid: |
      ______________________________
      _#W#W###_#########_##########_
      _#####V#_####.####_##########_
      _ooo...._..m.w..m._.........>_
      _o......_.....w*.._~~~~~~~=~~_
      _..::..._......m.._.........._
      _.::::.._........._c,,,...,,,_
      _.::::.._........._,,,,,..,,,_
      _..::...#####.#####,,,.....,._
      _.............o..o####.######_
      _.<.....::::.o....####._______
      _......::::::.........._______
      _c..oo..::::....oc____________
      ______________________________
    props:
      furnace: {at: [19, 3], terrain: furnace}
      furnace_2: {at: [22, 3], terrain: furnace}
      anvil: {at: [21, 3], terrain: anvil}
      lamp: {at: [8, 9], terrain: mine_lantern}
      lamp_2: {at: [16, 9], terrain: mine_lantern}
    spots:
      stairfoot: [3, 10]
      bay: [13, 7]
      vine_foot: [6, 3]
      stairhead: [27, 3]
    warps:
      up: {at: [2, 10], to: foundry_shop, spot: stairhead}
      vine: {at: [6, 2], to: foundry_loft, spot: hatch}
      down: {at: [28, 3], to: foundry_pit, spot: stairfoot}
    entities:
      weight: {prefab: foundry_weight, at: [14, 5], when: not foundry_floor_open}
      dropped: {prefab: foundry_weight, at: [15, 4], when: foundry_dropped and not foundry_floor_open}
      well:
        prefab: foundry_well
        at: [13, 2]
        picture: furnace_chute
        talk: This well goes down through the old furnace, which the mountain has never let go out.
        sensor: {of: pushable, script: foundry_floor_sunk}
    gates:
      door: {at: [22, 9], terrain: iron_gate, until: foundry_floor_open, dialogue: "Another door on a chain. It is buzzing in its frame."}
    encounters: *wild
    pickups:
      by_the_furnace: {at: [24, 3], item: hot_brick, count: 2}
      in_the_loam: {at: [3, 6], item: gilded_sphere, count: 2, hidden: true}
    npcs:
      daybook: {at: [11, 9], prop: lectern, script: foundry_daybook_floor}

  foundry_loft:
    <<: *foundry
    name: The Pattern Loft
    darkness: 15%
    legend: {<<: *legend, ".": floor_dark, "o": bell_pattern}
    grid: |
      __________________________
      ___##W###W##_#W##W##W##W#_
      ___#########_############_
      ___........._oo.....ooo.._
      ___...o....._o..........._
      __.....w...._............_
      ___..s......_............_
      ___........._............_
      ___....t...._.......o...._
      ___#######.##.......oo..._
      __________.......>......._
      __________________________
    props:
      workbench: {at: [17, 3], terrain: workbench}
      crates: {at: [23, 6], terrain: crate_stack}
      sacks: {at: [13, 5], terrain: sacks}
    spots:
      hatch: [16, 10]
      bay: [10, 8]
    warps:
      down: {at: [17, 10], to: foundry_floor, spot: vine_foot}
    entities:
      weight: {prefab: foundry_weight, at: [8, 4], when: not foundry_dropped}
      well: {prefab: foundry_well, at: [2, 5], talk: "Through the hole you can see the casting floor, and a patch of sun.", sensor: {of: pushable, script: foundry_loft_sunk}}
    pickups:
      behind_the_patterns: {at: [24, 3], item: subsidence_manual}
    npcs:
      daybook: {at: [13, 8], prop: lectern, script: foundry_daybook_loft}
      major:
        at: [21, 5]
        facing: down
        sight: 2
        trainer: foundry_major
        dialogue: Nine wooden bells, and I've rung a full peal on them. Three hours. It was like listening to a cupboard.

  foundry_pit:
    <<: *foundry
    name: The Bell Pit
    darkness: 84%
    shade: "100818"
    legend: *legend
    grid: |
      ______________________________
      ____________________#######___
      __####.####________#########__
      _#.........#______#..:::::..#_
      _........w..______..:::::::.._
      _..t.s......______..:::::::.._
      _.m.........______...:::::..._
      _.m...w.w..t______..........._
      __.o.......________c.......c__
      __#######.########_####.####__
      _________.......<.##.......c__
      __________o...............,,__
      ___________c.......c...,,,,,__
      _____________________c,,,,,.__
      ______________________________
    props:
      bell: {at: [22, 4], terrain: first_bell}
      candles: {at: [20, 3], terrain: candelabra}
      candles_2: {at: [26, 3], terrain: candelabra}
      lamp: {at: [21, 10], terrain: mine_lantern}
      lamp_2: {at: [14, 10], terrain: mine_lantern}
    spots:
      stairfoot: [16, 11]
      bay: [9, 8]
    warps:
      up: {at: [16, 10], to: foundry_floor, spot: stairhead}
    entities:
      weight:
        prefab: foundry_weight
        at: [8, 6]
        when: not foundry_pit_open
        picture: hot_weight
        light: {radius: 4.5, colour: ff9040, flickers: true}
      well:
        prefab: foundry_well
        at: [6, 2]
        light: {radius: 1.5, colour: 80e0c0}
        talk: The last well. Its chain is shaking itself to a blur.
        sensor: {of: pushable, script: foundry_pit_sunk}
      bell: {at: [23, 4], talk: {script: foundry_bell}, light: {radius: 5.5, colour: ffd890}}
      hoist: {at: [28, 6], picture: foundry_hoist, body: true, talk: {script: foundry_hoist}, light: {radius: 2, colour: fff0c0}}
    gates:
      door: {at: [23, 9], terrain: iron_gate, until: foundry_pit_open, dialogue: "Somebody has nailed an eiderdown to this door. It has not helped."}
    encounters: *wild
    pickups:
      dark_corner: {at: [27, 13], item: waking_root, count: 2}
    npcs:
      daybook: {at: [12, 10], prop: lectern, script: foundry_daybook_pit}
      last_page: {at: [18, 5], prop: lectern, script: foundry_daybook_last}
      tierce: {at: [21, 6], look: musician, facing: up, script: foundry_tierce}

trainers:
  foundry_dross:
    name: Scrap Dealer Dross
    look: merchant
    ai: medium
    prize: 760
    team:
      cannerel: {creature: cannerel, level: 36}
      bobbineer: {creature: bobbineer, level: 37}
      pressapin: {creature: pressapin, level: 37}
    beaten: "I'd give you four pounds for the metal one. No? It's ten past two, then."
  foundry_major:
    name: Ringer Oswin
    look: father
    ai: hard
    prize: 780
    team:
      gallivane: {creature: gallivane, level: 38}
      nutbuster: {creature: nutbuster, level: 38}
    beaten: "That elder comes up through the boards whenever I ring spring. I've walked into it twice. It stops you dead."
  foundry_tierce:
    name: Miss Tierce
    look: musician
    ai: hard
    prize: 1600
    team:
      cagenary: {creature: cagenary, level: 39}
      monoclemur: {creature: monoclemur, level: 39}
      rhinanvil: {creature: rhinanvil, level: 41}
    cues:
      encore: {when: "on entry, if the holder is the last of its party", script: foundry_encore}
    beaten: "That was a very fine ending. I had forgotten that they could be."

quests:
  foundry_note:
    name: The long note
    entries:
      heard: {when: has badge slate_chime and kiln_arrived, place: foundry_shop, text: "Something is humming behind the cliff, east of the lowest steps of Kiln Slopes."}
      shop: {when: foundry_entered, place: foundry_shop, text: "Roll the Old Foundry's weight into its well, to lift the door. Ring whatever season it needs."}
      floor: {when: foundry_shop_open, place: foundry_shop, text: "The casting floor needs two weights, and has one. Look for a way up to the loft."}
      dropped: {when: foundry_dropped, place: foundry_shop, text: "There are two weights on the casting floor now. One can stop the other."}
      pit: {when: foundry_floor_open, place: foundry_shop, text: "Follow the hot weight down to the bell pit, and find what is humming."}
      stilled: {when: foundry_stilled, place: foundry_shop, text: "Take the hoist up, and see how Mr Tolland likes it."}
    done: foundry_thanked

patch:
  battle_entries:
    ring_spring: {trainers: {add: [foundry_major]}}
    ring_summer: {trainers: {add: [foundry_tierce]}}
