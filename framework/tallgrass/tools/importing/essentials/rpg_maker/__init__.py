"""Reads RPG Maker XP's .rxdata files as plain data. Nothing in them is run."""
