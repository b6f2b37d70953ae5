"""The battle screen. It decides nothing: it collects choices, and plays events onto a display copy."""
