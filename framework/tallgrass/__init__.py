"""Tallgrass: a framework for turn-based creature games."""
