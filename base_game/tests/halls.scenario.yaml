# Each heals on the hall's step so as to wake there, loses to the warden, and walks back in to ask again.

The Glasshouse stays solved after a loss:
  given:
    party: [{creature: thimbit, level: 1}]
    map: honeywick
    at: glasshouse_step
    beaten: [honey_smoker, honey_potting_boy, honey_under_gardener]
  steps:
    - run: lodge_keeper
    - choose: Yes, please
    - walk: [up]
    - talk: sunflower
    - talk: palm
    - talk: roses
    - walk_to: [17, 7]
    - walk: [left 4]
    - talk: bryony
    - fight: true
      expect: map is honeywick
    - walk: [up]
    - talk: sunflower
    - talk: bryony
      in_battle: true

The Boathouse stays solved after a loss:
  given:
    party: [{creature: thimbit, level: 1}]
    map: port_marl
    at: boathouse_step
    beaten: [marl_bow, marl_stroke, marl_cox]
  steps:
    - run: lodge_keeper
    - choose: Yes, please
    - walk: [up]
    - talk: door_winch
    - talk: west_winch
    - talk: middle_winch_pulled
    - talk: east_winch
    - talk: osk
    - fight: true
      expect: map is port_marl
    - walk: [up]
    - talk: osk
      in_battle: true

The Chapel stays solved after a loss:
  given:
    party: [{creature: thimbit, level: 1}]
    map: candlefen
    at: chapel_step
    beaten: [fen_verger, fen_organist]
    flags: {fen_candles: 4}
  steps:
    - run: lodge_keeper
    - choose: Yes, please
    - walk: [up]
    - talk: yew
    - choose: Ask again
    - fight: true
      expect: map is candlefen
    - walk: [up]
    - talk: yew
      in_battle: true

The Dynamo Hall stays solved after a loss:
  given:
    party: [{creature: thimbit, level: 1}]
    map: brassbridge
    at: dynamo_step
    beaten: [brass_fitter, brass_oiler, brass_stokers]
    flags: {brass_lamps: 1, brass_ices: 1, brass_trams: 1}
  steps:
    - run: lodge_keeper
    - choose: Yes, please
    - walk: [up]
    - talk: tamsin
    - fight: true
      expect: map is brassbridge
    - walk: [up]
    - talk: tamsin
      in_battle: true

The Library stays solved after a loss:
  given:
    party: [{creature: thimbit, level: 1}]
    map: brassbridge
    at: library_step
    beaten: [brass_reader, brass_indexer, brass_poet]
    flags: {brass_library_wound: 1}
  steps:
    - run: lodge_keeper
    - choose: Yes, please
    - walk: [up]
    - walk_to: [15, 14]
    - walk: [up]
    - walk_to: [8, 14]
    - walk: [up]
    - walk_to: [23, 5]
    - walk: [up]
    - walk_to: [8, 5]
    - walk: [up]
    - talk: ansel
    - fight: true
      expect: map is brassbridge
    - walk: [up]
    - walk_to: [17, 14]
    - walk: [up]
    - talk: ansel
      in_battle: true

Quarry Hall stays solved after a loss:
  given:
    party: [{creature: thimbit, level: 1}]
    map: deepdelve
    at: hall_step
    flags: {delve_tub_two: 1, delve_tub_five: 1, delve_tub_nine: 1, delve_dagna_told: 1}
  steps:
    - run: lodge_keeper
    - choose: Yes, please
    - walk: [up]
    - talk: dagna
    - choose: Ready
    - fight: true
      expect: map is deepdelve
    - walk: [up]
    - talk: dagna
    - choose: Ready
      in_battle: true

Furnace Hall stays solved after a loss:
  given:
    party: [{creature: thimbit, level: 1}]
    map: kiln_slopes
    at: hall_step
    beaten: [kiln_punty, kiln_marver, kiln_cullet]
    flags: {kiln_chime_cast: 1}
  steps:
    - run: lodge_keeper
    - choose: Yes, please
    - walk: [up]
    - talk: ferro
    - choose: I've come for the bell
    - fight: true
      expect: map is kiln_slopes
    - walk: [up]
    - talk: ferro
      in_battle: true

The Ice House stays solved after a loss:
  given:
    party: [{creature: thimbit, level: 1}]
    map: rimeside
    at: hall_step
    beaten: [rime_sawyer, rime_sculptor, rime_confectioner]
    flags: {rime_door_open: 1, rime_keys_cut: 1}
  steps:
    - run: lodge_keeper
    - choose: Yes, please
    - walk: [up]
    - talk: ilka
    - fight: true
      expect: map is rimeside
    - walk: [up]
    - talk: ilka
      in_battle: true
