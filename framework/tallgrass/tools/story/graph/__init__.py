"""The story graph, and the transitions that scripts and battles add to it."""
