"""Tunes the garbage collector. Only entry points call this: a command, a worker process, the window, the Python API."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

NEW_OBJECTS = 200_000
"""Allocations between two collections. With Python's default of 700, a load scans its content many times."""


@contextmanager
def rare_collections() -> Iterator[None]:
    """Collects less often: loading keeps nearly all its objects and battles make no cycles, so little is freed."""
    usual = gc.get_threshold()
    gc.set_threshold(NEW_OBJECTS, *usual[1:])
    try:
        yield
    finally:
        gc.set_threshold(*usual)
