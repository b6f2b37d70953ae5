"""Tunes the garbage collector. Only entry points call this: a command, a worker process, the window, the Python API."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

NEW_OBJECTS = 200_000
"""How many objects may be made between two collections. Python's own 700 has a load search its content many times."""


@contextmanager
def rare_collections() -> Iterator[None]:
    """Loading makes many objects and keeps nearly all, and battles make no cycles, so most collections find nothing."""
    usual = gc.get_threshold()
    gc.set_threshold(NEW_OBJECTS, *usual[1:])
    try:
        yield
    finally:
        gc.set_threshold(*usual)
