# The counter marl_tide is 0 at low water, 1 at half tide and 2 at high water. Each winch undoes itself, and coming
# in by the door drains the hall, so there is always a way on and a way out. Once Osk has been asked, every sluice stays open.
maps:
  marl_boathouse:
    name: The Boathouse
    style: indoor
    music: hall
    backdrop: boathouse
    legend:
      "_": void
      "#": boathouse_wall
      ".": boathouse_floor
      "~": hall_pool
    grid: |
      _#####################_
      _#####################_
      _~~~~~...........~~~~~_
      _~~~~~...........~~~~~_
      _~~~~~...........~~~~~_
      _~~~~~...........~~~~~_
      _~~~~~...........~~~~~_
      _~~~~~~~~~~.~~~~~~~~~~_
      _~~~~~~~~~~.~~~~~....._
      _.....~~~~~.~~~~~....._
      _.....~~~.....~~~....._
      _....................._
      _.....~~~.....~~~....._
      _~~~~~~~~.....~~~....._
      _~~~~~~~~~~.~~~~~~~~~~_
      _~~~~~~~~~~.~~~~~~~~~~_
      _.....~~~~~.~~~~~~~~~~_
      _.....~~~.....~~~....._
      _.....~~~.....~~~....._
      _....................._
      _.....~~~.....~~~....._
      _.....~~~.....~~~....._
      ___________.___________
    props:
      doormat: {at: [11, 22], terrain: doormat}
      warden_bell: {at: [11, 2], terrain: warden_bell}
      upturned_boat: {at: [6, 3], terrain: upturned_boat}
      upturned_boat_2: {at: [1, 21], terrain: upturned_boat}
      upturned_boat_3: {at: [19, 8], terrain: upturned_boat}
      oar_rack: {at: [15, 2], terrain: oar_rack}
      oar_rack_2: {at: [16, 2], terrain: oar_rack}
      oar_rack_3: {at: [1, 9], terrain: oar_rack}
      oar_rack_4: {at: [21, 17], terrain: oar_rack}
      rope_coil: {at: [16, 6], terrain: rope_coil}
      rope_coil_2: {at: [13, 21], terrain: rope_coil}
      rope_coil_3: {at: [5, 16], terrain: rope_coil}
      rope_coil_4: {at: [9, 13], terrain: rope_coil}
      rope_coil_5: {at: [21, 13], terrain: rope_coil}
      rowing_boat: {at: [2, 4], terrain: rowing_boat}
      rowing_boat_2: {at: [18, 4], terrain: rowing_boat}
      rowing_boat_3: {at: [15, 15], terrain: rowing_boat}
      rowing_boat_4: {at: [6, 14], terrain: rowing_boat}
      rowing_boat_5: {at: [2, 6], terrain: rowing_boat}
      net_rack: {at: [13, 2], terrain: net_rack}
      lobster_pots: {at: [6, 6], terrain: lobster_pots}
      lobster_pots_2: {at: [17, 21], terrain: lobster_pots}
      lobster_pots_3: {at: [5, 9], terrain: lobster_pots}
      barrel: {at: [1, 16], terrain: barrel}
      barrel_2: {at: [21, 21], terrain: barrel}
      barrel_3: {at: [9, 2], terrain: barrel}
      picture_ship: {at: [8, 1], terrain: picture_ship}
      picture_ship_2: {at: [19, 1], terrain: picture_ship}
      picture_ship_3: {at: [3, 1], terrain: picture_ship}
      anchor: {at: [13, 13], terrain: anchor}
      sluice_open: {at: [7, 19], terrain: sluice_open}
      sluice_open_2: {at: [15, 19], terrain: sluice_open}
      sluice_open_3: {at: [11, 15], terrain: sluice_open}
      sluice_open_4: {at: [7, 11], terrain: sluice_open}
      sluice_open_5: {at: [15, 11], terrain: sluice_open}
      sluice_open_6: {at: [11, 8], terrain: sluice_open}
    spots:
      door: [11, 21]
      bell_rope: [11, 3]
    warps:
      door: {at: [11, 22], to: port_marl, spot: boathouse_step}
    gates:
      south_west:
        at: [7, 19]
        terrain: sluice
        until: marl_tide >= 1 or marl_sluices_open or has badge tide_chime
        dialogue: "“This sluice opens at half tide and high water.”"
      south_east:
        at: [15, 19]
        terrain: sluice
        until: marl_tide == 0 or marl_sluices_open or has badge tide_chime
        dialogue: "“This sluice opens at low water.”"
      middle:
        at: [11, 15]
        terrain: sluice
        until: marl_tide == 2 or marl_sluices_open or has badge tide_chime
        dialogue: "“This sluice opens at high water.”"
      west:
        at: [7, 11]
        terrain: sluice
        until: marl_tide == 2 or marl_sluices_open or has badge tide_chime
        dialogue: "“This sluice opens at high water.”"
      east:
        at: [15, 11]
        terrain: sluice
        until: marl_tide <= 1 or marl_sluices_open or has badge tide_chime
        dialogue: "“This sluice opens at low water and half tide.”"
      warden:
        at: [11, 8]
        terrain: sluice
        until: marl_tide == 1 or marl_sluices_open or has badge tide_chime
        dialogue: "“This sluice opens at half tide.”"
    triggers:
      ebb: {when: marl_tide, script: marl_ebb}
    pickups:
      low_water_locker: {at: [20, 19], item: big_tonic}
      high_water_locker: {at: [2, 11], item: mint_sprig, count: 2}
    npcs:
      door_winch: {at: [9, 17], prop: lever_off, when: "marl_tide != 1", script: marl_low_winch}
      door_winch_pulled: {at: [9, 17], prop: lever_on, when: marl_tide == 1, script: marl_low_winch}
      west_winch: {at: [2, 16], prop: lever_off, when: "marl_tide != 2", script: marl_high_winch}
      west_winch_pulled: {at: [2, 16], prop: lever_on, when: marl_tide == 2, script: marl_high_winch}
      middle_winch: {at: [9, 10], prop: lever_off, when: "marl_tide != 2", script: marl_spring_winch}
      middle_winch_pulled: {at: [9, 10], prop: lever_on, when: marl_tide == 2, script: marl_spring_winch}
      east_winch: {at: [21, 10], prop: lever_off, when: "marl_tide != 1", script: marl_low_winch}
      east_winch_pulled: {at: [21, 10], prop: lever_on, when: marl_tide == 1, script: marl_low_winch}
      boatboy: {at: [13, 17], look: boy, script: marl_boatboy}
      osk: {at: [11, 4], look: osk, script: marl_osk}
      bow:
        at: [4, 17]
        facing: down
        trainer: marl_bow
        sight: 3
        dialogue:
          - "I was first off the Patience. Jory put his own coat on me. You'll not hurry his brother unless you get past me."
      stroke:
        at: [13, 10]
        facing: down
        trainer: marl_stroke
        sight: 2
        dialogue:
          - "We were second and third off the Patience, my sister and I. She's having her tea, so I'll row for both."
      cox:
        at: [18, 9]
        facing: down
        trainer: marl_cox
        sight: 3
        dialogue:
          - "I was fourth. He went back once more, for the ship's cat. It had swum home already. It's still alive, the beast."
