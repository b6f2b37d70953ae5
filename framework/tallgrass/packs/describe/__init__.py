"""Describes records and the pack format, for people and for editors."""
