# How a game tunes the caps to its own badges.
badges:
  pebble: {name: Pebble Badge}

patch:
  values:
    first_level_cap: {start: 5}
    level_cap_per_badge: {start: 2}
