"""Phrases about moves: how they are made, aimed, priced and stopped."""
