"""The script machine."""
