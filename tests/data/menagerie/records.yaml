attributes:
  coat:
    name: Coat
    kind: choice
    options:
      plain: {name: Plain}
      gold: {name: Gold, weight: 0, recolour: {hue: 90}}
  training: {name: Training, kind: per_stat, most: 10, total: 12}
dormancies:
  resting: {name: Resting}
  cocoon: {name: Cocoon, hides: true}
stashes:
  pen: {size: 1}
specs:
  flint: {creature: pebble, level: 9, nickname: Flint, form: wet, item: berry}
  wrapped: {creature: sprout, dormant: cocoon}
values:
  watching: {holds: flag}
  swapping: {holds: flag}
items:
  sweet: {name: Sweet, category: tools, script: eat_sweet, use_on: creature.level < 12}
trainers:
  collector:
    name: Collector
    team:
      first: {creature: pebble, level: 3, form: wet, nickname: Drip, attributes: {coat: gold}, moves: [idle]}
maps:
  meadow:
    name: Meadow
    legend: {".": grass, ",": tall_grass}
    grid: ".,"
    spots: {edge: [0, 0]}
    encounters:
      toadstool: {levels: [4, 4], attributes: {coat: gold}, items: {potion: 100%}}
hooks:
  made: {on: creature_made, when: swapping and creature.purpose is not script, script: swap_species}
  met: {on: creature_met, when: watching, script: on_met}
  start: {on: battle_start, when: watching, script: on_start}
  battled: {on: battled, when: watching, script: on_battled}
  grew: {on: level_up, when: watching, script: on_level_up}
  evolved: {on: evolve, when: watching, script: on_evolve}
  joined: {on: creature_joined, when: watching, script: on_joined}
  used: {on: item_used, when: watching, script: on_item}
  cast: {on: examine, script: cast}
patch:
  creatures:
    pebble:
      forms:
        wet: {name: Wet, types: [water]}
    crag:
      forms:
        wet: {name: Wet, types: [water]}
    flurry: {odds: {coat: {gold: 1}}}
