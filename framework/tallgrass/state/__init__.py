"""The player's state: progress, creatures and teams."""
