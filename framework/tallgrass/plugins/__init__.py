"""The interface by which the framework's features and other people's plugins add to a game."""
