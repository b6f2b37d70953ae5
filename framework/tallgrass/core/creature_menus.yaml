messages:
  erase: Erase
  space: Space
  name_needed: "Type a name, or go to Done to keep this one."
  look_number: "Look {number}"

  compare: "{quick}: compare"
  compared_with: "Against {creature}"

  sort: Sort
  sort_arrival: First to join
  sort_newest: Last to join
  sort_name: Name
  sort_level: Level
  sort_species: Index order
  sort_type: Type
  filter_type: Type
  any_type: Any type
  search: Search
  ask_search: Name, type, move or item?
  no_match: Nothing matches
  matches_of: "{count} found  ·  {amount}/{most}"

  known_move: Knows
  offered_move: New
  fact_type: Type
  fact_category: Kind
  fact_power: Power
  fact_accuracy: Accuracy
  fact_pp: PP
  fact_priority: Priority

  offer_nickname: "Give {creature} a nickname?"
  nicknames_off: You will not be asked again. Options can turn this back on.
  stop_asking: Never ask
  option_offer_nicknames: Ask for nicknames
  help_offer_nicknames: Whether you are asked to name each creature that you catch. The party menu can always rename one.
