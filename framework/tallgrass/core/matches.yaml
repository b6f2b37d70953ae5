messages:
  match_battle: Battle
  teams: Teams
  replays: Replays
  delete: Delete
  scroll_hint: "▲▼ scroll   ◀▶ page"

  lobby_own: Your team
  lobby_foe: Foe's team
  lobby_format: Format
  lobby_side: Your side
  lobby_first_side: "First: {near} against {far}"
  lobby_second_side: "Second: {near} against {far}"
  lobby_level: Opponent
  lobby_player: A second player
  lobby_start: Start
  help_lobby_team: "◀▶ goes through your saved teams. {quick} draws a random one. {confirm} lets you look it over and change it."
  help_start: Every match is recorded, and kept under Replays.
  format_1: Singles
  format_2: Doubles
  format_slots: "{near} against {far}"
  help_format_rules: "{quick} shows its rules."
  help_side: A format may give its two sides different slots, rules and ways to win.
  help_lobby_trainers: "◀▶ goes through your saved teams and the game's trainers. {quick} draws a random one. {confirm} shows it."
  help_lobby_player: Two players take turns at the same keys. Any partners play as Hard.
  help_format_1: One creature a side is on the field.
  help_format_2: Two creatures a side are on the field.
  ai_random: Random
  ai_easy: Easy
  ai_medium: Medium
  ai_hard: Hard
  ai_boss: Boss
  ai_lookahead: Lookahead
  ai_search: Search
  help_ai_random: Picks any move or switch at all.
  help_ai_easy: Picks any move, and stays in until it faints.
  help_ai_medium: Usually picks its best move.
  help_ai_hard: Always picks its best move.
  help_ai_boss: Picks its best move, and transforms as soon as it can.
  help_ai_lookahead: Tries out its moves, switches and transformations before it chooses.
  help_ai_search: Thinks the furthest ahead. It cannot see your choice, or the dice.

  team_name: Team
  team_random: Random
  team_new: New team
  team_new_random: New random team
  team_paste: Paste a team
  help_team_new: Begin with an empty team. Every change is saved as you make it.
  help_team_new_random: Begin with a legal team drawn by chance, and change what you like.
  help_team_paste: "Copy a team's text from anywhere, and pick this or press Ctrl+V. It looks like this:\n\nSpecies @ Item\nAbility: Name\nLevel: 50\n- First move\n- Second move"
  team_edit: Edit
  team_copy: Copy as text
  team_rename: Rename
  team_duplicate: Duplicate
  team_redraw: Draw a random team
  team_keep: Save this team
  team_kept: "It is saved as “{team}”."
  team_copied: Copied to the clipboard
  teams_unsaved: "That change was not saved. {reason}"
  ask_team_name: A name for the team?
  ask_delete_team: "Delete “{team}”? It will not come back."
  ask_salvage: This team needs a pack that is not loaded. Edit a copy without that pack's things?

  member_add: + Add a creature
  help_member_add: It comes with a set that suits it, which you can then change. Ctrl+V adds creatures from text.
  member_lead: Send out first
  member_remove: Remove
  ask_remove_member: "Take {creature} off the team?"
  member_number: "{number} of {count}"
  trait_species: Species
  trait_level: Level
  trait_ability: Ability
  trait_item: Item
  trait_form: Form
  trait_move: "Move {number}"
  trait_none: None
  trait_line: "{trait}: {value}"
  ability_own: its own
  stat_factor: "{stat} ×{factor}"
  help_level: "From 1 to {most}."
  help_type_from: "With {transformation}, this becomes its only type."
  help_spread: "◀▶ changes a number. {confirm} empties it, or fills it if it is empty."
  spread_left: "Left to spend: {amount}"
  search_hint: "{quick}: search"
  searching: "Search: {text}_"

  team_legal: ✓ Legal
  team_illegal: × Not legal
  team_refused: "“{team}” can't play. {reason}"
  team_needs: "It needs things from these packs: {packs}."
  team_empty: A team needs at least one creature.
  team_too_large: "A team may have {most} creatures at most."
  team_only_one: Only one creature may enter.
  team_same_species: "Only one {species} is allowed."
  team_same_item: "Only one creature may hold {item}."
  team_level: "{creature} is above level {most}."
  team_banned_species: "{species} may not enter."
  team_banned_move: "{creature} knows {move}, which is not allowed."
  team_banned_ability: "{creature} has {ability}, which is not allowed."
  team_banned_item: "{creature} holds {item}, which is not allowed."
  team_no_moves: "{creature} needs a move."
  team_many_moves: "{creature} may have {most} moves at most."
  team_cannot_learn: "{creature} can't learn {move}."
  team_learns_later: "{creature} learns {move} only at a higher level."
  team_same_move: "{creature} has {move} twice."
  team_cannot_have: "{creature} can't have {ability}."
  team_over_most: "{creature}'s {attribute} may be {most} a stat at most."
  team_over_total: "{creature}'s {attribute} come to {total}, and the most is {most}."

  paste_partly: Pasted, but for these lines
  paste_failed: Nothing could be pasted
  paste_empty: There is no team on the clipboard. Copy its text first.
  paste_mistake: "Line {line}: {mistake}"
  paste_too_long: This text is too long to be a team.
  paste_no_creature: This line must come after a creature's name.
  paste_unknown_line: "“{word}” is not understood. A move needs a dash before it."
  paste_unknown_label: "Creatures here have no “{word}”. They have: {labels}."
  paste_unknown_creature: "There is no creature called “{word}”."
  paste_unknown_move: "There is no move called “{word}”."
  paste_unknown_item: "There is no item called “{word}”."
  paste_unknown_ability: "There is no ability called “{word}”."
  paste_unknown_stat: "There is no stat called “{word}”."
  paste_unknown_value: "{attribute} can't be “{word}”."
  paste_suggestion: "Did you mean “{word}”?"
  paste_many_moves: "A creature may have {most} moves at most."
  paste_bad_level: "A level is a whole number from 1 to {most}."
  paste_stat_twice: "{stat} is given twice."
  paste_bad_number: "“{word}” should be a whole number, and then a stat."

  match_log: Log
  match_field: Both sides
  match_forfeit: Give up
  ask_forfeit: Give up this match?
  field_hint: "{quick}: look over both sides"
  field_tab: The field
  field_until: "to turn {turn}"
  match_again: Rematch
  match_recorded: "It ended on turn {turn}, and is kept under Replays."
  match_unrecorded: "This match could not be recorded. {reason}"

  replay_watch: Watch
  replay_start: Go to the start
  replay_end: Go to the end
  replay_leave: Leave
  replay_step: "Step {step} of {steps}"
  replay_hint: "◀▶ step   ▲▼ read   {confirm}: play   {quick}: more   {cancel}: leave"
  replay_facts: "{format}, to turn {turn}. {outcome}"
  replay_log_only: Only the log of this part can be shown, as it was recorded.
  replay_unfinished: It was left unfinished.
  replay_other_packs: "It is watched with the packs that it was played with: {packs}."
  ask_delete_replay: Delete this replay? It will not come back.
