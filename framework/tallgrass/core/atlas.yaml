messages:
  type_chart: Type chart
  chart_corner: "Move↓ Foe→"
  chart_key: "▲ more   ▼ less   × none"
  chart_more: "{attack} moves do more to {defence}: {factor}"
  chart_less: "{attack} moves do less to {defence}: {factor}"
  chart_none: "{attack} moves do nothing to {defence}."
  chart_usual: "{attack} moves do the usual to {defence}."
  factor: "×{factor}"
  takes_more: Weak to
  takes_less: Resists
  takes_none: Immune to
  takes_usual: Every type does the usual to it.

  region_map: Map
  next_place: "{quick}: next place"
  travel_here: "{confirm}: travel here"
  you_are_here: You are here
  place_caught: "Caught {caught} of {most}"
  goal_note: "{quest}: {step}"
  main_quest: Main quest
  show_on_map: "{quick}: show on the map"
  habitat_title: "{region}: where {creature} lives"
  habitat_none: It has not been found here.
  habitat_common: common
  habitat_uncommon: uncommon
  habitat_rare: rare
  at_night: at night
  by_day: by day
  at_times: only at times
  while_option: "{value}: {option}"

  index_new: New in the index!
  index_go_on: "{confirm}: go on"
  index_local: Living here
  index_all: All creatures
  index_left: "Left to catch here: {count}"
  index_none_left: "★ All caught here"
  index_more: "{quick}: more"
  index_next: "{quick}: next"
  index_about: About
  index_stats: Stats
  index_moves: Moves
  index_matchups: Matchups
  index_habitats: Habitats
  index_growth: Growth
  index_abilities: Abilities
  index_total: "Total {total}"
  index_against: "Compared with {creature}"
  index_compare: "{confirm}: compare with the party"
  index_to_chart: "{confirm}: type chart"
  index_to_map: "{confirm}: show on the map"
  index_elsewhere: It also lives somewhere that you have not been.
  index_unreached: It lives somewhere that you have not been.
  index_unplaced: It is found in the wild, but not by walking about.
  index_not_wild: It is not known to roam anywhere.
  evolves_from: "Grows from {creature} {way}."
  evolves_into: "Grows into {creature} {way}."
  evolves_at: "at level {level}"
  evolves_with: "with {item}"
  evolves_on_level: on gaining a level
