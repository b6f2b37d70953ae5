"""Loads packs from folders and zips into frozen content."""
