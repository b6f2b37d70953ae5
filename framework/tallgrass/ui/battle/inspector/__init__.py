"""The pages on which a player looks a battle over: both teams, the field, the log and the rules."""
