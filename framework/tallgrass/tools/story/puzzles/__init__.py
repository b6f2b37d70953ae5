"""Maps with things to push or sensors that count, each searched apart from the story."""
