# Who comes out while a season is rung: one for each season on each map, at that map's levels.
patch:
  maps:
    home_town:
      encounters:
        ladybutton: {levels: [2, 3], weight: 70, when: season is spring}
        dibbee: {levels: [2, 3], weight: 70, when: season is summer}
        knobfawn: {levels: [2, 3], weight: 70, when: season is autumn}
        mufflet: {levels: [2, 3], weight: 70, when: season is winter}
    thimble_meadow:
      encounters:
        radowl: {levels: [2, 5], weight: 70, when: season is spring}
        churnling: {levels: [2, 5], weight: 70, when: season is summer}
        purlspin: {levels: [2, 5], weight: 70, when: season is autumn}
        duvetcub: {levels: [2, 5], weight: 70, when: season is winter}
    glimmer_hollow:
      encounters:
        steepod: {levels: [5, 8], weight: 70, when: season is spring}
        coalouse: {levels: [5, 8], weight: 70, when: season is summer}
        tuffoad: {levels: [5, 8], weight: 70, when: season is autumn}
        flaskin: {levels: [5, 8], weight: 70, when: season is winter}
    honeywick:
      encounters:
        puffleret: {levels: [7, 10], weight: 70, when: season is spring}
        vestick: {levels: [7, 10], weight: 70, when: season is summer}
        vanechick: {levels: [7, 10], weight: 70, when: season is autumn}
        mufflet: {levels: [7, 10], weight: 70, when: season is winter}
    hushwood:
      encounters:
        dibbee: {levels: [11, 15], weight: 70, when: season is spring}
        sootlet: {levels: [11, 15], weight: 70, when: season is summer}
        wispret: {levels: [11, 15], weight: 70, when: season is autumn}
        duvetcub: {levels: [11, 15], weight: 70, when: season is winter}
    port_marl:
      encounters:
        steepod: {levels: [15, 17], weight: 70, when: season is spring}
        pailpet: {levels: [15, 17], weight: 70, when: season is summer}
        blottle: {levels: [15, 17], weight: 70, when: season is autumn}
        flaskin: {levels: [15, 17], weight: 70, when: season is winter}
    gullstrand:
      encounters:
        peglet: {levels: [15, 19], weight: 70, when: season is spring}
        terracko: {levels: [15, 19], weight: 70, when: season is summer}
        vanechick: {levels: [15, 19], weight: 70, when: season is autumn}
        mufflet: {levels: [15, 19], weight: 70, when: season is winter}
    candlefen:
      encounters:
        beetawny: {levels: [20, 24], weight: 70, when: season is spring}
        jellamp: {levels: [20, 24], weight: 70, when: season is summer}
        strawk: {levels: [20, 24], weight: 70, when: season is autumn}
        duvetcub: {levels: [20, 24], weight: 70, when: season is winter}
    brassbridge:
      encounters:
        bobbineer: {levels: [24, 28], weight: 70, when: season is spring}
        cinderam: {levels: [24, 28], weight: 70, when: season is summer}
        cardigantula: {levels: [24, 28], weight: 70, when: season is autumn}
        flaskin: {levels: [24, 28], weight: 70, when: season is winter}
    deepdelve:
      encounters:
        brewlusc: {levels: [29, 33], weight: 70, when: season is spring}
        pressapin: {levels: [29, 33], weight: 70, when: season is summer}
        chesterfoad: {levels: [29, 33], weight: 70, when: season is autumn}
        mufflet: {levels: [29, 33], weight: 70, when: season is winter}
    kiln_slopes:
      encounters:
        dandelhare: {levels: [33, 37], weight: 70, when: season is spring}
        flarestalk: {levels: [33, 37], weight: 70, when: season is summer}
        nutbuster: {levels: [33, 37], weight: 70, when: season is autumn}
        scarfermine: {levels: [33, 37], weight: 70, when: season is winter}
    rimeside:
      encounters:
        broochbug: {levels: [40, 43], weight: 70, when: season is spring}
        latherott: {levels: [40, 43], weight: 70, when: season is summer}
        vixweep: {levels: [40, 43], weight: 70, when: season is autumn}
        cannerel: {levels: [40, 43], weight: 70, when: season is winter}
    winters_keep:
      encounters:
        wadergator: {levels: [46, 49], weight: 70, when: season is spring}
        trawlodon: {levels: [46, 49], weight: 70, when: season is summer}
        hatstag: {levels: [46, 49], weight: 70, when: season is autumn}
        lanteron: {levels: [46, 49], weight: 70, when: season is winter}
    yearbell_summit:
      encounters:
        strigarden: {levels: [50, 53], weight: 70, when: season is spring}
        amphoragon: {levels: [50, 53], weight: 70, when: season is summer}
        lexiwyrm: {levels: [50, 53], weight: 70, when: season is autumn}
        eiderbear: {levels: [50, 53], weight: 70, when: season is winter}
