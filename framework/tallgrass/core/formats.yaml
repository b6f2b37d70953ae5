messages:
  commander_player: "Player {number}"
  commander_partner: Partner
  commander_partners: "Partner {number}"
  commander_foes: "Foe {number}"
  commanders_two: "{first} and {last}"
  commanders_more: "{first}, {rest}"
  commanded_creature: "{trainer}'s {creature}"
  ask_action_of: "{trainer}: what will {creature} do?"
  ask_ally: For which ally?
  ask_anyone: Aim at whom?
  choose_switch_of: "{trainer}: who comes in?"
  challenge_together: "{trainers} want a match!"
  partner_joins: "You fight alongside {trainers}!"
  catch_crowd: "You can't aim with several foes out. Leave just one."
  take_back_hint: "{cancel}: go back"

  battle_time_up: Time is up!
  battle_decided: The rules decide it!
  battle_drawn: It's a draw.
  battle_beaten: You lose…
  battle_foe_forfeit: "{trainer} gives up!"
  battle_winner: "The win goes to {trainers}!"
  log_winner: "The win goes to {trainers}."
  log_gave_up: "{trainer} gave up."
  log_on_time: "Time is up. {outcome}"
  log_by_rule: "The rules decide it. {outcome}"

  in_disguise: "{creature} (as {model})"
  rules_title: Rules
  rules_announced: "Format: {format}!"
  rules_turn: "Turn {turn}/{most}"
  rules_for_all: For everyone
  rules_for_near: For your side
  rules_for_far: For the other side
  rules_of_trainer: "{trainer}'s rule"
  rules_unnamed: In every battle
  rules_time: Time limit
  rules_limit: "It ends after turn {turn}. {verdict}"
  rules_at_limit_draw: Then it is a draw.
  rules_at_limit_near: Then your side wins.
  rules_at_limit_far: Then the other side wins.
  rules_at_limit_most_standing: Then the side with more creatures left wins.
  rules_at_limit_most_health: Then the side with more of its health left wins.
  rules_level: "Creatures battle at level {level}."
  rules_bring: "Each team brings {most} at most."
  rules_fields: "From the start: {fields}."
  rules_overspending: "A move can cost more {value} than is left. What is missing is the shortfall."
  rules_clauses: Who may enter
  rules_species_clause: No two of a species.
  rules_item_clause: No two with the same item.
  rules_max_level: "None above level {level}."
  rules_banned: "Not allowed: {names}."
