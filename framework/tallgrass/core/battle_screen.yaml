messages:
  # For a trainer who is several people.
  challenge_team_plural: "{trainer} want a match, and bring {count} creatures!"
  foe_sends_plural: "{trainer} send in {creature}!"
  foe_recalls_plural: "{trainer} call {creature} back."
  foe_used_item_plural: "{trainer} use {item}."
  battle_foe_forfeit_plural: "{trainer} give up!"
  log_gave_up_plural: "{trainer} gave up."
  foe_has_nobody_plural: "{trainer} have no creature to battle with."

  lettered_creature: "{creature} {letter}"
  target_ally: "{creature} (ally)"
  stage_chip: "{stat}{stage}"
  stage_note: "{stat} {stage}"
  percent_under: "<{amount}%"
  percent_over: ">{amount}%"
  catch_odds: "Chance to catch: {odds}"
  log_damage_share: "{creature} loses {amount}% of its HP, leaving {left}%."

  inspect_hint: "{menu}: inspect"
  inspect_more: "{confirm}: details"
  inspect_tabs: "◀▶ pages"
  inspect_glossary: Look up
  inspect_unseen: "???"
  inspect_unseen_note: This creature has not come out yet.
  inspect_unknown: not seen yet
  inspect_no_fields: Nothing is affecting the field.
  turns_left: "{count} turns left"
  last_turn: last turn
  topic_types: Type
  topic_moves: Move
  topic_abilities: Ability
  topic_items: Item
  topic_statuses: Status
  topic_fields: Field
  topic_transformations: Change
  topic_pp: "PP {most}"
  topic_no_effect: It has no effect of its own.
  topic_one_turn: It lasts one turn.
  topic_turns: "It lasts {count} turns."
  topic_turns_between: "It lasts {fewest} to {count} turns."
  topic_volatile: It ends when the creature leaves the field.
  topic_catch_bonus: It makes a wild creature easier to catch.
  topic_layers: "It can be laid {count} times over."
  topic_new_form: The creature takes the form of the item that it holds.
  topic_new_type: "The creature's {attribute} becomes its only type."
  topic_more_health: "The creature's HP is multiplied by {factor}."
  topic_new_attacks: Its attacks change in power, never miss, and lose their own effects.
  topic_new_status_move: "Its moves that deal no damage become {move}."
