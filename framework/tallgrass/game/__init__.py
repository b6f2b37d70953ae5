"""One game, which needs no window."""
