messages:
  fight: Fight
  switch: Switch
  item: Item
  flee: Flee
  ask_action: "What will {creature} do?"
  ask_target: Aim at which foe?
  choose_switch: Who comes in?
  switch_fainted: "{creature} has fainted, and needs a rest."
  switch_already_out: "{creature} is already in the battle."
  trapped: There is no getting away!
  flee_trainer: You can't walk out on a challenge!
  cannot_afford: "That move needs more {value}."
  no_pp: That move has no PP left.
  move_forbidden: That move can't be used just now.
  command_forbidden: You can't do that in this battle.
  catch_owned: That creature already has a home.
  catch_forbidden: This one can't be caught.
  quick_throw: "{key}: throw {item} (×{count})"
  hint_strong: Strong against this foe.
  hint_weak: Weak against this foe.
  hint_useless: No effect on this foe.
  catch_no_room: Your party and your storage are both full.
  transform_into: "{transformation}: {type}"
  percent: "{amount}%"
  range_percent: "{amount}–{high}%"
  range_line: "{creature}: {low}–{high} of {hp}, {hits}"
  range_certain: a knockout
  range_chance: may knock out
  range_decoy: behind a decoy
  range_hits: "{most} hits to knock out"
  range_hits_between: "{fewest}–{most} hits to knock out"

  wild_creature: "the wild {creature}"
  foe_creature: "the foe's {creature}"
  opponent: The foe
  challenge: "{trainer} wants a match!"
  challenge_team: "{trainer} wants a match, and brings {count} creatures!"
  wild_appears: "A wild {creature} jumps out!"
  foe_sends: "{trainer} sends in {creature}!"
  foe_recalls: "{trainer} calls {creature} back."
  go: "Your turn, {creature}!"
  come_back: "{creature} steps back."
  dragged_out: "{creature} is driven off the field!"
  used_move: "{creature} uses {move}!"
  critical: A critical hit!
  effective: It hits a weak spot!
  resisted: It is mostly shrugged off.
  hit_times: "It hits {count} times!"
  recoil: "{creature} feels the recoil."
  hurt: "{creature} is hurt by {source}."
  healed: "{creature} recovers {amount} HP."
  stopped: "{creature} can't move, because of {source}!"
  restricted: "{creature} can't use {source}!"
  activated: "{creature}'s {source}!"
  stat_rose: "{creature}'s {stat} rises!"
  stat_rose_far: "{creature}'s {stat} soars!"
  stat_fell: "{creature}'s {stat} falls!"
  stat_fell_far: "{creature}'s {stat} plunges!"
  stat_picked: "{creature} focuses on its {stat}!"
  value_of_creature: "{creature}'s {value}"
  value_of_side_own: "your side's {value}"
  value_of_side_foe: "the other side's {value}"
  value_rose: "{value} rises by {amount}!"
  value_fell: "{value} falls by {amount}!"
  value_became: "{value} is now {now}!"
  value_cleared: "{value} is gone!"
  status_started: "{creature} is struck by {status}!"
  status_ended: "{creature} is free of its {status}."
  types_changed: "{creature} becomes {types} type!"
  types_lost: "{creature} loses its type!"
  ability_changed: "{creature} now has {ability}!"
  ability_lost: "{creature} loses its ability!"
  item_gained: "{creature} now holds {item}."
  item_lost: "{creature} loses its {item}!"
  item_consumed: "{creature}'s {item} is used up."
  used_item: "You use {item}."
  foe_used_item: "{trainer} uses {item}."
  transformed: "{creature} changes: {transformation}!"
  reverted: "{creature} is itself again."
  form_changed: "{creature} changes form: {form}!"
  copied: "{creature} turns into a copy of {model}!"
  unmasked: "{creature} was {name} in disguise!"
  revealed_item: "Revealed: {creature} holds {item}."
  revealed_ability: "Revealed: {creature} has {ability}."
  revealed_moves: "Revealed: {creature} knows {moves}."

  note_missed: "{creature} dodges!"
  note_immune: "It has no effect on {creature}."
  note_failed: Nothing comes of it.
  note_protected: "{creature} is safe behind its guard!"
  note_protecting: "{creature} puts up its guard."
  note_charging: "{creature} is getting ready…"
  note_recharging: "{creature} has to catch its breath."
  note_endured: "{creature} holds on!"
  note_affected: "Something takes hold of {creature}."
  note_stages_reset: "{creature}'s stats are back to normal."
  note_stages_copied: "{creature} copies the stat changes!"
  note_stages_swapped: "{creature} swaps the stat changes!"
  note_stages_passed: "{creature} takes over the stat changes!"
  note_stages_stolen: "{creature} is robbed of its raised stats!"
  note_stats_rearranged: "{creature}'s stats shift!"
  note_interrupted: "{creature}'s move is cut short!"
  note_stages_inverted: "{creature}'s stat changes are turned upside down!"
  note_decoy_blocked: "{creature}'s decoy is in the way."
  note_drew_move: "{creature} draws the move to itself!"
  note_reflected: "{creature} sends the move back!"
  note_moves_next: "{creature} will move next."
  note_moves_last: "{creature} will have to move last."
  note_moves_again: "{creature} does it again!"
  note_remembered: "{creature} commits the move to memory."
  note_left_behind: "{creature} leaves something for the next one in."
  move_borrowed: "{creature} picks up {move}!"
  decoy_made: "A decoy stands in for {creature}!"
  decoy_struck: "The decoy takes the hit for {creature}."
  decoy_broken: "{creature}'s decoy falls apart!"
  note_pp_restored: "{creature}'s moves are refreshed."
  note_pp_lost: "{creature}'s last move loses PP!"
  note_fainted: "{creature} faints!"
  battle_rule: the rules of this battle
  note_revived: "{creature} is back on its feet!"
  note_fled: "{creature} turns and flees!"
  note_flee_failed: The way out is blocked!
  note_no_moves: "{creature} has no move that it can use!"

  field_started: "{field} takes hold."
  field_started_own: "{field} covers your side."
  field_started_foe: "{field} covers the foe's side."
  field_ended: "{field} fades away."
  field_ended_own: "{field} is gone from your side."
  field_ended_foe: "{field} is gone from the foe's side."
  field_label: "{field}"
  field_label_own: "You: {field}"
  field_label_foe: "Foe: {field}"
  field_favours_own: "Your {field}"
  field_favours_foe: "Foe's {field}"

  throw_caught: "{creature} settles in. It's yours!"
  throw_near_miss: "So close! {creature} bursts out at the last moment."
  throw_escaped: "{creature} breaks out!"
  gained_experience: "{creature} earns {amount} experience."
  shared_experience: The rest of the party earns a share.
  level_reached: "{creature} reaches level {level}!"
  battle_won: You win!
  trainer_beaten: "You beat {trainer}!"
  trainer_paid: "You beat {trainer}, and win {money}!"
  battle_lost: Your team can't go on…
  battle_forfeit: You give up the match.
  battle_fled: You slip away.
  battle_turn_limit: Neither side can win. It's a draw.

  log_turn: "Turn {turn}"
  log_decoy_damage: The decoy loses {amount} HP.
  log_damage: "{creature} loses {amount} HP, leaving {left}."
  log_won: Your side wins.
  log_lost: The foe wins.
  log_forfeit: You gave up.
  log_no_winner: Nobody wins.
  battle_player: Trainer
  said: "{speaker}: {text}"
  answered: "> {answer}"
  used_entry: "You choose {entry}."
  creature_used_entry: "{creature} uses {entry}!"
  entry_uses: "{about} ({count} left)"
  submenu_value: "{name}: {value}"
  entry_used_up: That cannot be done again in this battle.
  entry_unusable: That cannot be done now.
