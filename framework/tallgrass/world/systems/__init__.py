"""One esper processor per file. `world.py` lists their order."""
