"""Phrases that ask about a battle: conditions, amounts and triggers."""
