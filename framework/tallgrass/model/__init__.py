"""Records, compiled nodes, ids, problems and the RNG."""
