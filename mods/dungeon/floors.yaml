# The Tiled files hold the ground, the people and the chests. Monsters live on their Gloom layers.
maps:
  reception:
    tiled: maps/reception.tmx
    encounters:
      drippet: {levels: [1, 2], weight: 2}
      rustle: {levels: [1, 2], weight: 3}
      sconcebat: {levels: [1, 2], weight: 3}
  damp:
    tiled: maps/damp.tmx
    backdrop: cave
    encounters:
      drippet: {levels: [2, 3], weight: 3}
      mortarmite: {levels: [1, 2], weight: 3}
      rustle: {levels: [2, 3]}
  dead_letters:
    tiled: maps/dead_letters.tmx
  bottom:
    tiled: maps/bottom.tmx
    backdrop: chapel
    encounters:
      sconcebat: {levels: [3, 4], weight: 3}
      mortarmite: {levels: [3, 4], weight: 2}
      grumbolt: {levels: [2, 3], weight: 2}
  parlour:
    tiled: maps/parlour.tmx

terrains:
  chest: {sprites: [art/tiles/chest.png], solid: true}
  door: {sprites: [art/tiles/door.png], solid: true}
  iron_door: {sprites: [art/tiles/iron_door.png], solid: true}
  great_door: {sprites: [art/tiles/great_door.png], solid: true}
  grate: {sprites: [art/tiles/grate.png], solid: true}
  false_wall: {sprites: [art/tiles/false_wall.png], solid: true}
  valve: {sprites: [art/tiles/valve.png], solid: true}
