"""Refuses text that parses, but would do nothing or not what its writer meant."""
