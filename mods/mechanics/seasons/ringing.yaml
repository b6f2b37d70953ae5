# Ringing on the map. Other records test `season is winter`.
values:
  season:
    name: Season
    options:
      usual: {name: Usual}
      spring: {name: Spring, icon: art/spring_sign.png, colour: ff9cc8}
      summer: {name: Summer, icon: art/summer_sign.png, colour: f8c830}
      autumn: {name: Autumn, icon: art/autumn_sign.png, colour: e87030}
      winter: {name: Winter, icon: art/winter_sign.png, colour: 78c0f0}
    show_on: map
    show_when: season is not usual
  steps_left: {}
  echo:
    name: Echo
    description: What is left of the season, by steps or by distance, whichever is less.
    most: 100
    show: bar
    show_on: map
    show_when: season is not usual and not map.keeps_season
  ring_steps: {start: 40, description: How many steps a season lasts.}
  earshot: {start: 10, description: "How many tiles from where it was rung a season reaches, each way."}
  rung_x: {}
  rung_y: {}
  holds_season: {of: terrain, holds: flag, description: A season does not run out while the player is on it.}
  keeps_season: {of: map, holds: flag, description: A season lasts until the player rings another or leaves.}

menu_entries:
  chimes: {name: Chimes, screen: chimes}

screens:
  chimes:
    title: Ring in a season
    rows:
      spring: {name: Spring, script: ring_spring, close: true, picture: art/spring.png, text: Vines grow long enough to climb.}
      summer: {name: Summer, script: ring_summer, close: true, picture: art/summer.png, text: Fruit ripens on the branch.}
      autumn: {name: Autumn, script: ring_autumn, close: true, picture: art/autumn.png, text: Brambles die back.}
      winter: {name: Winter, script: ring_winter, close: true, picture: art/winter.png, text: Still water freezes over.}

# Only the first reads the player's tile, and it leaves `season` alone. So the story checker need not go tile by tile.
hooks:
  count_steps: {on: step, when: season is not usual and not map.keeps_season, script: count_steps}
  season_fades: {on: second, when: season is not usual and steps_left == 0, script: season_fades}
  season_left_behind: {on: enter_map, when: season is not usual, script: end_season}

events:
  season_rung: {description: The player has rung a season in on the map.}

map_states:
  spring_rung: {when: season is spring, swap: {vine_shoot: grown_vine}}
  summer_rung: {when: season is summer, swap: {mire: baked_mire}}
  autumn_rung: {when: season is autumn, swap: {thicket: bare_thicket}}
  winter_rung: {when: season is winter, swap: {still_water: still_ice}}
  # Apart, so that a game can hold them back until later.
  full_spring: {when: season is spring, swap: {lily_water: lily_pads}}
  fierce_summer: {when: season is summer, swap: {old_ice: melted_ice}}
  deep_autumn: {when: season is autumn, swap: {hollow: leafy_hollow}}
  hard_winter: {when: season is winter, swap: {cracked_rock: split_rock}}
