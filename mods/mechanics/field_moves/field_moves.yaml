# A game says which of its moves are of use outside battle, by giving them `values: {field_use: …}`.
values:
  field_use: {of: move, options: [nothing, push, cut, light]}
  cycling: {holds: flag}
  plates: {of: map, description: How many of the map's plates have something on them.}

prefabs:
  # Anyone can push a crate. Both go back to their places when the player leaves, unless an entity `stays`.
  push_crate: {picture: crate, body: true, pushable: true}
  push_boulder:
    picture: boulder
    body: true
    pushable:
      when: has creature where not creature.dormant and any move in creature.moves where move.field_use is push
      refusal: It will not budge. A strong creature might shift it.
  pressure_plate: {picture: plate_up, sensor: {of: pushable, sets: map.plates}}
  # Whatever is pushed onto a pit fills it for good.
  pit:
    picture: open_pit
    sensor: {of: pushable, when: not entity.filled, script: fill_pit}
    body: {stops_loads: false}
    states:
      filled: {when: entity.filled, picture: filled_pit, body: false}
  sapling:
    picture: sapling
    body: true
    talk: A thin tree is in the way. It could be cut.
    use:
      ask: A thin tree is in the way.
      ways:
        by_move: {label: Cut it down, creature: not creature.dormant and any move in creature.moves where move.field_use is cut, script: cut}
        by_hatchet: {label: Use the hatchet, item: hatchet, script: chop}

terrains:
  sapling: {sprites: art/sapling.png, shadow: "pixel_kit:art/props/shadow_small.png"}
  open_pit: {tiles: art/pit.png}
  filled_pit: {tiles: art/filled_pit.png}

items:
  hatchet: {name: Hatchet, description: Good for a thin tree., icon: art/hatchet.png}
  lantern: {name: Lantern, description: It lights a dark place by itself., icon: art/lantern.png}
  bicycle: {name: Bicycle, description: Twice as fast as walking., icon: art/bicycle.png, script: ride}

patch:
  prefabs:
    player:
      states:
        cycling: {when: cycling and has item bicycle, speed: 2, picture: {ride: art/bicycle_ride.png}}
        # These show only where a map has `darkness`, and at night.
        lantern: {when: has item lantern, light: {radius: 4, colour: ffe0a0, flickers: true}}
        glowing:
          when: has creature where not creature.dormant and any move in creature.moves where move.field_use is light
          light: 6
