"""Starts battles from the world, and steps them."""
