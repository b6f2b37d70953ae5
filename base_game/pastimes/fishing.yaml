# What bites where. Grown creatures take only the fine rod, and the shoals come in for a rung autumn.
encounter_tables:
  pond_waters:
    encounters:
      wellyeft: {levels: [8, 14], weight: 40}
      sudsel: {levels: [8, 14], weight: 30}
      steepod: {levels: [8, 13], weight: 15, items: {barley_water: 50%}}
      flaskin: {levels: [10, 14], weight: 30, when: &cold season is autumn or year_turned}
      brewlusc: {levels: [20, 26], weight: 25, when: &deep item.rod_power >= 2}
  cave_waters:
    encounters:
      geodab: {levels: [10, 16], weight: 35}
      blottle: {levels: [12, 16], weight: 30}
      jellamp: {levels: [12, 16], weight: 25, items: {storm_stone: 10%}}
      amethermit: {levels: [24, 28], weight: 30, when: *deep, items: {bell_stone: 10%}}
  sea_waters:
    encounters:
      tinnow: {levels: [15, 19], weight: 25}
      mitprawn: {levels: [16, 20], weight: 25}
      pailpet: {levels: [16, 20], weight: 20, items: {tide_stone: 15%}}
      blottle: {levels: [16, 20], weight: 15}
      cannerel: {levels: [20, 23], weight: 70, when: *cold}
      shadeusa: {levels: [26, 30], weight: 20, when: *deep}
      turretle: {levels: [26, 30], weight: 20, when: *deep}
      trawlodon: {levels: [38, 42], weight: 20, when: item.rod_power >= 2 and badges >= 6}
  fen_waters:
    encounters:
      wellyeft: {levels: [20, 24], weight: 35}
      phialder: {levels: [21, 25], weight: 25, items: {cure_all: 30%}}
      brewlusc: {levels: [21, 25], weight: 15}
      wispret: {levels: [21, 25], weight: 25, when: night, items: {gloam_stone: 15%}}
      wadergator: {levels: [30, 34], weight: 30, when: *deep}
  canal_waters:
    encounters:
      cannerel: {levels: [24, 28], weight: 35}
      sudsel: {levels: [23, 27], weight: 30, items: {lucky_button: 20%}}
      oddsock: {levels: [22, 26], weight: 10}
      latherott: {levels: [30, 34], weight: 25, when: *deep}
      quillamari: {levels: [30, 34], weight: 20, when: *deep}
  mine_waters:
    encounters:
      amethermit: {levels: [29, 33], weight: 35}
      jellamp: {levels: [28, 32], weight: 30, items: {storm_stone: 15%}}
      ovenclaw: {levels: [33, 36], weight: 30, when: *deep, items: {kiln_stone: 15%}}
      wadergator: {levels: [32, 35], weight: 20, when: *deep}
  melt_waters:
    encounters:
      flaskin: {levels: [36, 39], weight: 40, items: {rime_stone: 10%}}
      latherott: {levels: [37, 40], weight: 25}
      thermoguin: {levels: [40, 43], weight: 25, when: *deep}
      samovarch: {levels: [40, 44], weight: 10, when: *deep}

patch:
  values:
    waters: {start: pond_waters}
  items:
    rod: {name: Huw's Rod, category: key_items, description: "Face the water and cast. It has been varnished every month, for want of use."}
    fine_rod: {name: Grigg's Rod, category: key_items, description: It reaches the big ones. Sixty years have bent it to the shape of hoping.}
  terrains:
    bog: &fishable {values: {fishable: true}}
    bog_lily: *fishable
    basin_water: *fishable
    canal: *fishable
    forest_pool: *fishable
    hollow_pool: *fishable
    meltwater: *fishable
    mine_lake: *fishable
    still_water: *fishable
    lily_water: *fishable
  maps:
    home_town: &pond {values: {waters: pond_waters}}
    thimble_meadow: *pond
    honeywick: *pond
    hushwood: *pond
    glimmer_hollow: {values: {waters: cave_waters}}
    port_marl: &sea {values: {waters: sea_waters}}
    gullstrand: *sea
    candlefen: {values: {waters: fen_waters}}
    brassbridge: {values: {waters: canal_waters}}
    deepdelve: {values: {waters: mine_waters}}
    rimeside: {values: {waters: melt_waters}}
  scripts:
    fishing:nothing: {replace: no_bite}
