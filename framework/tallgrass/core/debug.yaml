messages:
  debug: Debug
  debug_hint: Type to search
  debug_warp: Warp
  debug_flags: Flags
  debug_items: Give items and badges
  debug_creatures: Give a creature
  debug_wild: Battle a wild creature
  debug_trainers: Battle a trainer
  debug_scripts: Run a script
  debug_overlay: Show collision and sight
  debug_heal: Heal the party
  debug_money: Money
  debug_hour: Hour
  edit_refused: "Not reloaded. Errors: {count}"
