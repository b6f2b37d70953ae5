"""Imports an Essentials project of versions 19 to 21. `importer.py` lists the stages."""
