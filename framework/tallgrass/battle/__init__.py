"""The battle reducer and its AI."""
