"""Makes creatures, hands them to the player, and grows them."""
