# A game's manuals are `like: manual`, each with its own name and `teaches`.
item_categories:
  manuals: {name: Manuals, last: true}

items:
  manual:
    name: Blank Manual
    category: manuals
    icon: art/manual.png
    description: Teaches a move to a creature that can learn it.
    script: read_manual
    use_on: >-
      not creature knows item.teaches and
      (creature can learn item.teaches from manuals or (manuals_by_type and creature has type item.teaches.type))

# Species add their own moves to these under `teachable`.
move_lists:
  manuals: {}
  tutors: {}

values:
  teaches: {name: Teaches, of: item, holds: moves, show: number}
  manuals_by_type: {holds: flag, start: true, description: Whether any creature of a move's type can read its manual.}
  manuals_wear_out: {holds: flag, start: true, description: Whether a manual is used up once it has taught.}
