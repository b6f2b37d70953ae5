"""Compiles the text in records, and builds the maps."""
