"""What a player has."""
