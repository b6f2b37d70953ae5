messages:
  "yes": "Yes"
  "no": "No"
  done: Done
  continue: Continue
  new_game: New game
  quit: Quit
  controls: "Arrows: move    Z or Enter: confirm    X: back, run    Esc: menu"
  ask_name: What is your name?
  name_hint: Type it, or pick letters
  name_letters: "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-' "
  choose_starter: Choose your partner
  ask_starter: "Set out with {creature}?"

  party: Party
  party_title: Party · pick two to swap their places
  party_swap: Swap it with whom?
  choose_stored: The party is full. Who goes to storage?
  last_fighter: Someone in the party must be able to battle.
  sent_to_storage: "{creature} goes to storage."
  fainted_label: Fainted
  level: "Lv {level}"
  experience: Exp
  amount_of: "{amount}/{most}"
  holding: "Holds {item}."
  ability_note: "{ability}: {effect}"
  move_power: "Power {power}"
  move_accuracy: "{accuracy}%"
  pp: "PP {amount}/{most}"

  bag: Bag
  bag_empty: Your bag is empty.
  other_items: Other
  item_count: "×{count}"
  use_on: "Use {item} on whom?"
  no_effect: It would have no effect.
  nothing_happened: Nothing happens.
  not_here: That can't be used here.

  money: "{amount} coins"
  time_played: "{hours}:{minutes}"
  save: Save
  saved: Your game is saved.
  save_failed: "Your game was not saved, and your last save is as it was. {reason}"
  save_needs_pack: "This save needs the pack '{pack}'. Start the game with it, and the save will open as it was."
  save_needs_record: "This save needs '{record}', which this version of '{pack}' lacks. The save is untouched."
  ask_overwrite: Another game is saved here. Replace it with this one?
  ask_quit: Go back to the title? Anything since your last save will be lost.

  got_item: "{player} gets {item}!"
  got_items: "{player} gets {item} ×{count}!"
  got_money: "{player} gets {money}!"
  got_creature: "{creature} joins {player}!"
  nobody_can_battle: You have no creature that can battle.
  woke_up: "{player} hurries back to safety. After a long rest, everyone is fit again."
  script_loops: "A script was stopped, because it loops without ever waiting: {place}"

  choose_forgotten: "{creature} can learn {move}. Which move should go?"
  new_move: "New: {move}"
  ask_forget: "Forget {old}, and learn {move}?"
  ask_decline: "Go on without {move}?"
  move_declined: "{creature} keeps the moves it has."
  move_learned: "{creature} learns {move}!"
  evolving: "Something is happening to {creature}…  (Press Back to stop it.)"
  evolved: "{creature} has grown into {into}!"
  evolution_stopped: "{creature} stays as it is, for now."
