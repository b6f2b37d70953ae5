"""Saves, settings and replays."""
