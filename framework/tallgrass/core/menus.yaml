messages:
  "yes": "Yes"
  "no": "No"
  done: Done
  cancel: Cancel
  continue: Continue
  new_game: New game
  quit: Quit
  controls: "Arrows: move    {confirm}: confirm    {cancel}: back, run    {menu}: menu"
  ask_name: What is your name?
  name_hint: Type it, or pick letters
  name_letters: "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-' "
  choose_starter: Choose your partner
  ask_starter: "Set out with {creature}?"

  party: Party
  party_swap: Swap it with whom?
  pick_team: "{format}: who enters? {count} of {most}"
  pick_team_of: "{player}, who enters? {count} of {most}"
  picked_label: "No. {place}"
  choose_stored: The party is full. Who goes to storage?
  last_fighter: Someone in the party must be able to battle.
  sent_to_storage: "{creature} goes to storage."
  fainted_label: Fainted
  able_label: Able
  unable_label: Not able
  choose_move: "Which of {creature}'s moves?"
  choose_taught: "Which move should {creature} learn?"
  grew_to: "{creature} grew to level {level}!"
  level: "Lv {level}"
  experience: Exp
  value_note: "{name} {value}"
  amount_of: "{amount}/{most}"
  holding: "Holds {item}."
  ability_note: "{ability}: {effect}"
  move_power: "Power {power}"
  move_accuracy: "{accuracy}%"
  cost: "{value} {amount}"
  price: "Costs {amount} of its {left} {value}."
  price_too_high: "Needs {amount} {value}, and has {left}."
  price_overspent: "Costs {amount} {value}, but has {left}: {penalty}!"
  pp: "PP {amount}/{most}"

  bag: Bag
  other_items: Other
  item_count: "×{count}"
  use_on: "Use {item} on whom?"
  no_effect: It would have no effect.
  nothing_happened: Nothing happens.
  not_here: That can't be used here.

  money: "{amount} coins"
  time_played: "{hours} h {minutes}"
  save: Save
  saved: Your game is saved.
  save_failed: "Your game was not saved, and your last save is as it was. {reason}"
  ask_overwrite: Another game is saved here. Replace it with this one?
  ask_quit: Go back to the title? Anything since your last save will be lost.

  got_item: "{player} gets {item}!"
  got_items: "{player} gets {item} ×{count}!"
  got_money: "{player} gets {money}!"
  got_creature: "{creature} joins {player}!"
  item_owed: "The bag has no room for {item} ×{count}. That is kept for {player} until it has."
  money_owed: "The purse has no room for {money}. That is kept for {player} until it has."
  creature_owed: "Storage is full, but {creature} waits there until there is room."
  item_delivered: "There is room in the bag now for {item} ×{count}."
  money_delivered: "There is room in the purse now for {money}."
  no_room_for: "The bag has no room for {item}."
  nobody_can_battle: You have no creature that can battle.
  entry_refused: "This team may not enter {format}."
  foe_has_nobody: "{trainer} has no creature to battle with."
  bag_forbidden: The bag stays shut in this battle.
  went_back: "{player} hurries back to safety."
  foe_is_own: "{creature} is yours, and will not fight you."
  woke_up: "{player} hurries back to safety. After a long rest, everyone is fit again."
  script_loops: "A script was stopped, because it loops without ever waiting: {place}"

  choose_forgotten: "{creature} can learn {move}. Which move should go?"
  new_move: "New: {move}"
  ask_forget: "Forget {old}, and learn {move}?"
  ask_decline: "Go on without {move}?"
  move_declined: "{creature} keeps the moves it has."
  move_learned: "{creature} learns {move}!"
  evolving: "Something is happening to {creature}…  (Back stops it.)"
  evolved: "{creature} has grown into {into}!"
  evolution_stopped: "{creature} stays as it is, for now."

  nothing_here: Nothing here
  details: Details
  swap: Swap
  nickname: Nickname
  ask_nickname: "A name for {creature}?"
  take_item: Take item
  item_taken: "{item} goes back in the bag."
  use: Use
  give: Give to hold
  give_to: "Who should hold {item}?"
  choose_creature: Which one?
  not_that_one: That one won't do.
  choose_traded: "Trade a {wanted} for {creature}?"
  traded_away: "{player} says goodbye to {creature}."
  choose_relearner: Who should remember a move?
  choose_relearned: "Which move should {creature} remember?"
  got_badge: "{player} earns the {badge}!"

  index: Index
  unknown: "???"
  index_counts: "Seen {seen}  ·  ★ Caught {caught}"
  index_uncaught: Catch one to learn more.
  index_homes: "Lives in: {maps}"
  notebook: Notebook
  notes: Notes
  noted: "{player} writes it in the notebook."
  travel: Travel
  choose_destination: Travel where?
  no_travel: You can't set off from here.
  day_time: "Day {hour}:{minute}"
  night_time: "Night {hour}:{minute}"
  thanks: "Thank you for playing, {player}!"

  shop: Shop
  buy: Buy
  sell: Sell
  in_bag: "In bag: {count}"
  amount_of_currency: "{amount} {currency}"
  currency_full: You can't carry any more of that.
  have_enough: You have as many as this shop will sell you.
  ask_buy: "Buy {item} ×{count} for {money}?"
  ask_sell: "Sell {item} ×{count} for {money}?"
  too_dear: You can't afford that.
  bag_full: You can't carry any more of those.
  purse_full: You can't carry that much money.
  storage: Storage
  stored: Stored
  deposit: Store
  withdraw: Take along
  release: Release
  ask_release: "Let {creature} go? It will not come back."
  storage_full: Storage is full.
