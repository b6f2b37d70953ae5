# Newcomers keep to each map's levels. Whoever leaves a map lives all year on another.
patch:
  maps:
    home_town:
      encounters:
        pinhog: {levels: [3, 4], weight: 20, when: has badge honey_chime}
        puffleret: {when: not year_turned}
        crackerel: {levels: [3, 4], weight: 30, when: year_turned}
    thimble_meadow:
      encounters:
        besomkit: {levels: [4, 6], weight: 15, when: has badge honey_chime}
        crackerel: {levels: [4, 6], weight: 20, when: year_turned}
    glimmer_hollow:
      encounters:
        snuffmouse: {levels: [6, 9], weight: 12, when: has badge honey_chime}
        besomkit: {levels: [6, 9], weight: 16, when: year_turned}
    honeywick:
      encounters:
        pinhog: {levels: [8, 11], weight: 20, when: has badge honey_chime}
        peglet: {when: not year_turned}
        tuffoad: {levels: [8, 11], weight: 25, when: year_turned}
    hushwood:
      encounters:
        pinhog: {levels: [11, 15], weight: 16, when: has badge tide_chime}
        strawk: {levels: [13, 16], weight: 16, when: year_turned}
    maze_hedges: &maze
      encounters:
        besomkit: {levels: [16, 19], weight: 14, when: has badge tide_chime}
    maze_court: *maze
    port_marl:
      encounters:
        tinnow: {levels: [15, 17], weight: 20, when: has badge tide_chime}
        peglet: {when: not year_turned}
        vanechick: {levels: [15, 18], weight: 25, when: year_turned}
    gullstrand:
      encounters:
        linnen: {levels: [16, 19], weight: 10, when: has badge tide_chime}
        sudsel: {when: not year_turned}
        wellyeft: {levels: [16, 20], weight: 20, when: year_turned}
    candlefen:
      encounters:
        purlspin: {levels: [20, 22], weight: 14, when: has badge candle_chime}
        mufflet: {levels: [21, 25], weight: 16, when: year_turned}
    brassbridge:
      encounters:
        besomkit: {levels: [20, 22], weight: 14, when: has badge spark_chime or has badge page_chime}
        pinhog: {levels: [22, 24], weight: 12, when: has badge spark_chime and has badge page_chime}
        wellyeft: {levels: [24, 26], weight: 20, when: year_turned}
    deepdelve:
      encounters:
        snuffmouse: {levels: [29, 31], weight: 12, when: has badge slate_chime}
        duvetcub: {levels: [31, 34], weight: 18, when: year_turned}
    kiln_slopes:
      encounters:
        flaskin: {levels: [33, 37], weight: 12, when: has badge glass_chime}
        quilthog: {levels: [35, 38], weight: 16, when: year_turned}
    rimeside:
      encounters:
        scarfermine: {levels: [41, 42], weight: 5, when: has badge frost_chime}
        dandelhare: {when: not year_turned}
        thermoguin: {levels: [41, 42], weight: 14, when: year_turned}
    winters_keep:
      encounters:
        quilthog: {levels: [46, 49], weight: 8, when: has badge frost_chime}
        strawk: {levels: [47, 50], weight: 10, when: year_turned}
