"""What each screen shows, and what it does with a button."""
