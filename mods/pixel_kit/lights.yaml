# What the kit's terrains do in the dark.
patch:
  terrains:
    lamp: &lamp
      light: {radius: 2.75, colour: ff9440, offset: [0, -0.25]}
      lit: {ffd24a: ffe070, fff4b0: fffce0, f0a040: ffb848, fffaf0: ffffff}
    gas_lamp: *lamp
    mine_lantern:
      light: {radius: 3, colour: ff9440, flickers: true, offset: [0.25, -0.25]}
      lit: {f8b848: ffc858, fff8c8: fffce0}
    marsh_candles:
      light: {radius: 2, colour: ff9440, flickers: true}
      lit: {ffb040: ffb848, fff4b0: fffce0}
    bog_wisp:
      light: {radius: 1.5, colour: 60f0d8, flickers: true, offset: [0, -0.5]}
      lit: {88e8e0: 98fff0, f4ffff: ffffff}
    crystal:
      light: {radius: 1.5, colour: 80c8ff}
      lit: {68d8e8: 80f0ff, b0f4f4: d0ffff, f4ffff: ffffff, c090f0: d8a8ff, e8c8fc: f4e0ff}
    sea_buoy:
      light: {radius: 1, colour: ffd860, offset: [0, -0.5]}
      lit: {ffd860: ffe880}
    lava: {lit: {f07030: f07030, f89838: ffa840, ffd860: ffe070, ffe070: fff4b0, e05028: e05028}}
    cinders: {lit: {d86038: e86838, f8a848: ffb848}}
    bottle_kiln:
      light: {radius: 2, colour: ff8838, flickers: true, offset: [0, 0.5]}
      lit: {e05028: f06030, ffb040: ffb848, fff4b0: fffce0}
    candle_lit: &flame
      light: {radius: 2, colour: ff9440, flickers: true, offset: [0, -0.5]}
      lit: {ffd24a: ffe070, fff4b0: fffce0}
    candelabra: *flame
    flame_jet: *flame
    fireplace: &fire
      light: {radius: 3, colour: ff8838, flickers: true}
      lit: {f0a040: ffb848, ffd24a: ffe070, fff4b0: fffce0}
    furnace: *fire
    healing_hearth: *fire

    # Buildings: glass turns to lamplight, and a little of it falls on the doorstep.
    house_red: &house
      light: {radius: 2, colour: ff9440, offset: [0, 1.25]}
      lit: &panes {8cd0f4: ffe488, 5898d4: ffb848}
    house_blue: *house
    house_green: *house
    cottage_thatched: *house
    cottage_pink: *house
    whitewashed_house: *house
    whitewashed_house_tiled: *house
    whitewashed_cottage: &lamplit
      light: {radius: 2, colour: ff9440, offset: [0, 1.25]}
      lit: &lamps {8cd0f4: ffe488, 5898d4: ffb848, ffd24a: ffe070, fff4b0: fffce0, f0a040: ffb848}
    cottage_timber: *lamplit
    stilt_hut: *lamplit
    snow_cabin: *lamplit
    potters_hut: *lamplit
    cottage_small: &small
      light: {radius: 1.5, colour: ff9440, offset: [0, 0.75]}
      lit: *lamps
    windmill: *small
    clock_tower: *small
    lighthouse:
      light: {radius: 3.5, colour: ffe8a0, offset: [0, -5]}
      lit: *lamps
    tram: {lit: *panes}
    warehouse: {lit: *panes}
    brick_house: &tall
      light: {radius: 1.5, colour: ff9440, offset: [0, 1.75]}
      lit: *panes
    brick_house_yellow: *tall
    brick_house_dark: *tall
    shop_grocer: &shop
      light: {radius: 2.5, colour: ff9440, offset: [0, 1.75]}
      lit: *panes
    shop_books: *shop
    shop_clocks: *shop
    lodge: &hall
      light: {radius: 3, colour: ff9440, offset: [0, 1.5]}
      lit: *lamps
    lodge_snowy: *hall
    glasshouse: *hall
    boathouse: *hall
    chapel: *hall
    dynamo_hall: *hall
    library: *hall
    quarry_hall: *hall
    furnace_hall: *hall
    ice_house: *hall
