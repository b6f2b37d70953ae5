"""Binds compiled effect text to the engine."""
