# The knobs, two rods, and the water that can be fished. A game fills the tables: see README.md.
values:
  # Which table a map's water uses. A map that names none uses the start.
  waters: {name: Fishing, of: map, holds: encounter_tables, start: anywhere}
  fishable: {of: terrain, holds: flag}
  # Any item with a power is a rod. A table's entries can ask for more: `when: item.rod_power >= 2`.
  rod_power: {of: item}
  bite_chance: {of: item, start: 60, most: 100}
  # How long the player has to reel in, in thousandths of a second. With 0 there is no hurry.
  reaction_time: {start: 1500}

encounter_tables:
  anywhere: {}

items:
  rod:
    name: Fishing Rod
    description: Face the water, and cast.
    icon: art/rod.png
    script: cast
    values: {rod_power: 1}
  fine_rod:
    name: Fine Rod
    description: Its line reaches deeper, and more often gets a bite.
    icon: art/fine_rod.png
    script: cast
    values: {rod_power: 2, bite_chance: 85}

hooks:
  offer: {on: examine, when: ahead.terrain.fishable and any rod in bag where rod.rod_power, script: offer}

patch:
  terrains:
    water: {values: {fishable: true}}
    sea: {values: {fishable: true}}
    deep_sea: {values: {fishable: true}}
