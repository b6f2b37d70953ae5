"""Walking, sight and autotiles."""
