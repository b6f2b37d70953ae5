"""One esper processor a file. `world.py` lists their order."""
