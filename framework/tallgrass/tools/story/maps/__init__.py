"""The transitions of walking: a map's zones, the people on it, and the player's steps."""
