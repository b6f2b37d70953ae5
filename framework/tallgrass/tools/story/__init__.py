"""A model of a whole story, and what can be proved with it. `docs/testing.md` says what it can and cannot see."""
