"""Qualifies, patches and validates the records of all packs."""
