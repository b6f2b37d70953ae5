"""The screens of a game with no overworld: its lobby, team builder, matches and replays."""
