# Six reading rooms, joined only by cross-references. A riddle in each says which to follow.
maps:
  brassbridge_library:
    name: Brassbridge Library
    style: indoor
    music: hall
    backdrop: library
    legend:
      "R": rug_blue
      "r": rug_red
      "_": void
      ".": library_floor
      "#": library_wall
    grid: |
      _______________________________
      _#########_#########_#########_
      _#########_#########_#########_
      _........._........._........._
      _........._........._........._
      _...rrr..._...rrr..._...RRR..._
      _...rrr..._...rrr..._...RRR..._
      _...rrr..._...rrr..._...RRR..._
      _........._........._........._
      _______________________________
      _#########_#########_#########_
      _#########_#########_#########_
      _........._........._........._
      _........._........._........._
      _...RRR..._...rrr..._........._
      _...RRR..._...rrr..._........._
      _...RRR..._...rrr..._........._
      _........._........._........._
      _______________._______________
      _______________________________
    props:
      tall_bookcase: {at: [11, 12], terrain: tall_bookcase}
      tall_bookcase_2: {at: [19, 12], terrain: tall_bookcase}
      doormat: {at: [15, 18], terrain: doormat}
      desk: {at: [11, 15], terrain: desk}
      globe: {at: [19, 17], terrain: globe}
      tall_bookcase_3: {at: [12, 12], terrain: tall_bookcase}
      tall_bookcase_4: {at: [13, 12], terrain: tall_bookcase}
      tall_bookcase_5: {at: [17, 12], terrain: tall_bookcase}
      tall_bookcase_6: {at: [18, 12], terrain: tall_bookcase}
      teleport_pad: {at: [15, 13], terrain: teleport_pad}
      wardens_pad: {at: [17, 13], terrain: teleport_pad, when: brass_ansel_found or has badge page_chime}
      lectern: {at: [14, 13], terrain: lectern}
      tall_bookcase_7: {at: [1, 12], terrain: tall_bookcase}
      tall_bookcase_8: {at: [9, 12], terrain: tall_bookcase}
      teleport_pad_off: {at: [9, 17], terrain: teleport_pad_off}
      tall_bookcase_9: {at: [1, 17], terrain: tall_bookcase}
      tall_bookcase_10: {at: [2, 17], terrain: tall_bookcase}
      tall_bookcase_11: {at: [21, 3], terrain: tall_bookcase}
      tall_bookcase_12: {at: [29, 3], terrain: tall_bookcase}
      teleport_pad_off_2: {at: [29, 8], terrain: teleport_pad_off}
      tall_bookcase_13: {at: [21, 8], terrain: tall_bookcase}
      tall_bookcase_14: {at: [22, 8], terrain: tall_bookcase}
      tall_bookcase_15: {at: [1, 3], terrain: tall_bookcase}
      tall_bookcase_16: {at: [9, 3], terrain: tall_bookcase}
      teleport_pad_off_3: {at: [9, 8], terrain: teleport_pad_off}
      tall_bookcase_17: {at: [1, 8], terrain: tall_bookcase}
      tall_bookcase_18: {at: [2, 8], terrain: tall_bookcase}
      tall_bookcase_19: {at: [21, 12], terrain: tall_bookcase}
      tall_bookcase_20: {at: [29, 12], terrain: tall_bookcase}
      teleport_pad_off_4: {at: [29, 17], terrain: teleport_pad_off}
      tall_bookcase_21: {at: [21, 17], terrain: tall_bookcase}
      tall_bookcase_22: {at: [22, 17], terrain: tall_bookcase}
      desk_2: {at: [5, 12], terrain: desk}
      teleport_pad_2: {at: [3, 13], terrain: teleport_pad}
      lectern_2: {at: [2, 13], terrain: lectern}
      teleport_pad_3: {at: [8, 13], terrain: teleport_pad}
      lectern_3: {at: [9, 13], terrain: lectern}
      desk_3: {at: [25, 3], terrain: desk}
      teleport_pad_4: {at: [23, 4], terrain: teleport_pad}
      lectern_4: {at: [22, 4], terrain: lectern}
      teleport_pad_5: {at: [28, 4], terrain: teleport_pad}
      lectern_5: {at: [29, 4], terrain: lectern}
      desk_4: {at: [5, 3], terrain: desk}
      teleport_pad_6: {at: [3, 4], terrain: teleport_pad}
      lectern_6: {at: [2, 4], terrain: lectern}
      teleport_pad_7: {at: [8, 4], terrain: teleport_pad}
      lectern_7: {at: [9, 4], terrain: lectern}
      desk_5: {at: [25, 12], terrain: desk}
      globe_2: {at: [23, 12], terrain: globe}
      armchair: {at: [28, 12], terrain: armchair}
      crate_stack: {at: [21, 14], terrain: crate_stack}
      potted_sunflower: {at: [1, 15], terrain: potted_sunflower}
      potted_sunflower_2: {at: [9, 15], terrain: potted_sunflower}
      potted_sunflower_3: {at: [1, 16], terrain: potted_sunflower}
      potted_palm: {at: [9, 16], terrain: potted_palm}
      longcase_clock: {at: [22, 3], terrain: longcase_clock}
      longcase_clock_2: {at: [23, 3], terrain: longcase_clock}
      longcase_clock_3: {at: [28, 3], terrain: longcase_clock}
      longcase_clock_4: {at: [29, 6], terrain: longcase_clock}
      wall_clock: {at: [24, 2], terrain: wall_clock}
      wall_clock_2: {at: [27, 2], terrain: wall_clock}
      plant: {at: [2, 3], terrain: plant}
      plant_2: {at: [8, 3], terrain: plant}
      plant_3: {at: [9, 6], terrain: plant}
      pet_basket: {at: [3, 8], terrain: pet_basket}
      picture_hills: {at: [3, 11], terrain: picture_hills}
      wall_window: {at: [7, 11], terrain: wall_window}
      wall_window_2: {at: [15, 11], terrain: wall_window}
      wall_window_3: {at: [4, 2], terrain: wall_window}
      tall_bookcase_23: {at: [11, 3], terrain: tall_bookcase}
      tall_bookcase_24: {at: [19, 3], terrain: tall_bookcase}
      teleport_pad_off_5: {at: [19, 8], terrain: teleport_pad_off}
      warden_bell: {at: [16, 3], terrain: warden_bell}
      desk_6: {at: [12, 3], terrain: desk}
      globe_3: {at: [11, 8], terrain: globe}
      candelabra: {at: [14, 3], terrain: candelabra}
      candelabra_2: {at: [18, 3], terrain: candelabra}
      armchair_2: {at: [11, 5], terrain: armchair}
    spots:
      door: [15, 17]
      front_desk: [15, 15]
      bay_summer: [5, 16]
      bay_clocks: [25, 7]
      bay_tortoises: [5, 7]
      bay_miscellany: [25, 16]
      bay_warden: [15, 7]
    warps:
      door: {at: [15, 18], to: brassbridge, spot: library_step}
      summer: {at: [15, 13], to: brassbridge_library, spot: bay_summer}
      summer_to_desk: {at: [9, 17], to: brassbridge_library, spot: front_desk}
      clocks_to_desk: {at: [29, 8], to: brassbridge_library, spot: front_desk}
      tortoises_to_desk: {at: [9, 8], to: brassbridge_library, spot: front_desk}
      miscellany_to_desk: {at: [29, 17], to: brassbridge_library, spot: front_desk}
      scarecrows: {at: [3, 13], to: brassbridge_library, spot: bay_miscellany}
      clocks: {at: [8, 13], to: brassbridge_library, spot: bay_clocks}
      tortoises: {at: [23, 4], to: brassbridge_library, spot: bay_tortoises}
      postmen: {at: [28, 4], to: brassbridge_library, spot: bay_miscellany}
      weather: {at: [3, 4], to: brassbridge_library, spot: bay_miscellany}
      librarians: {at: [8, 4], to: brassbridge_library, spot: bay_warden}
      warden_to_desk: {at: [19, 8], to: brassbridge_library, spot: front_desk}
    triggers:
      see_warden: {at: [17, 13], when: brass_ansel_found or has badge page_chime, script: brass_see_warden}
    pickups:
      miscellany: {at: [27, 12], item: eyebright, count: 2}
    npcs:
      assistant:
        at: [12, 16]
        look: clerk
        facing: right
        name: Miss Ibid
        dialogue:
          - "The warden has filed himself, and we can't get him out. You'll have to look him up."
          - "Read the card on each desk, then step on the right cross-reference. The grey ones bring you back to me."
      summer_label:
        at: [14, 13]
        dialogue: "SUMMER, length of. Start here."
      warden_label:
        at: [18, 13]
        prop: lectern
        when: brass_ansel_found or has badge page_chime
        dialogue: "WARDEN, the. Found. To save you looking him up again, step this way."
      summer_card:
        at: [5, 12]
        dialogue: "SUMMER: for who stopped it, see what has hands and never waves."
      summer_card_2:
        at: [6, 12]
        dialogue: "SUMMER: for who stopped it, see what has hands and never waves."
      scarecrows_label:
        at: [2, 13]
        dialogue: See SCARECROWS.
      clocks_label:
        at: [9, 13]
        dialogue: See CLOCKS.
      clocks_card:
        at: [25, 3]
        dialogue: "CLOCKS: for why she did it, see who is always at home, however far he walks."
      clocks_card_2:
        at: [26, 3]
        dialogue: "CLOCKS: for why she did it, see who is always at home, however far he walks."
      tortoises_label:
        at: [22, 4]
        dialogue: See TORTOISES.
      postmen_label:
        at: [29, 4]
        dialogue: See POSTMEN.
      tortoises_card:
        at: [5, 3]
        dialogue: "TORTOISES: for who is to blame, see the one who is paid to know, and to say “hush”."
      tortoises_card_2:
        at: [6, 3]
        dialogue: "TORTOISES: for who is to blame, see the one who is paid to know, and to say “hush”."
      weather_label:
        at: [2, 4]
        dialogue: See WEATHER.
      librarians_label:
        at: [9, 4]
        dialogue: See LIBRARIANS.
      miscellany_card:
        at: [25, 12]
        dialogue: "MISCELLANY: you have taken a wrong turning. Most scholarship is done this way."
      miscellany_card_2:
        at: [26, 12]
        dialogue: "MISCELLANY: you have taken a wrong turning. Most scholarship is done this way."
      ansel: {at: [15, 4], look: ansel, script: brass_ansel}
      reader:
        at: [23, 16]
        facing: right
        trainer: brass_reader
        sight: 2
        dialogue: "I only came in for the cricket scores. What year is it? Still?"
      indexer:
        at: [22, 6]
        facing: right
        trainer: brass_indexer
        sight: 3
        dialogue: "Battle, imminent, page this one. See also Defeat, yours."
      poet:
        at: [2, 6]
        facing: right
        trainer: brass_poet
        sight: 3
        dialogue: "I write odes to autumn. From memory. Were the leaves a sort of blue?"
