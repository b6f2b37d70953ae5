"""Placeholders, messages, font metrics and wrapping."""
