"""The title, the pause menu and the other full screens."""
