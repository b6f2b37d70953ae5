"""Tools for the people who make packs."""
