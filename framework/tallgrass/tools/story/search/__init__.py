"""Searches over the story graph."""
