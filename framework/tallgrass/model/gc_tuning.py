"""Tunes the garbage collector. Only entry points call this: a command, a worker process, the window, the Python API."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

WHILE_LOADING = 1_000_000
"""Objects made between two collections. With Python's own 700, a load searches its content many times."""
WHILE_PLAYING = 20_000
"""Few enough that one collection fits in a frame."""


@contextmanager
def rare_collections(objects: int = WHILE_LOADING) -> Iterator[None]:
    """Loading makes many objects and keeps nearly all, and battles make no cycles, so most collections find nothing."""
    usual = gc.get_threshold()
    gc.set_threshold(objects, *usual[1:])
    try:
        yield
    finally:
        gc.set_threshold(*usual)
