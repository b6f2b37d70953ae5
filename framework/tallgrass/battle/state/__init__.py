"""What a battle is made of: its state, its events, and records in their bound form."""
