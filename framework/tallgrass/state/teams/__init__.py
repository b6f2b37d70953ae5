"""Teams that a player builds: what they may hold, their text, and random ones."""
