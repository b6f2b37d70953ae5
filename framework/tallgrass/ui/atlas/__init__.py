"""The region map: which maps are places, where they lie, how the land is painted, and the screen."""
