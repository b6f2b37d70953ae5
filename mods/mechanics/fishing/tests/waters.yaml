# What a game writes to use the pack. The sure rod makes scenarios independent of luck.
items:
  sure_rod: {like: rod, name: Sure Rod, values: {bite_chance: 100}}
  deep_rod: {like: fine_rod, name: Deep Rod, values: {bite_chance: 100}}
  bare_hook: {like: rod, name: Bare Hook, values: {bite_chance: 0}}

encounter_tables:
  lake:
    encounters:
      flurry: {levels: [6, 7], item: berry, when: item.rod_power == 1}
      crag: {levels: [20, 20], when: item.rod_power >= 2}
  dead_water: {}

maps:
  pond:
    name: Pond
    legend: {".": grass, "~": water}
    grid: ..~
    spots: {bank: [1, 0]}

patch:
  encounter_tables:
    anywhere: {encounters: {toadstool: {levels: [2, 2]}}}
  maps:
    field: {values: {waters: lake}}
