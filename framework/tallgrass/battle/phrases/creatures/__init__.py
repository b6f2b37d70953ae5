"""Phrases that change a creature."""
