"""Tunes the garbage collector. Only entry points call this: a command, a worker process, the window, the Python API."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

WHILE_LOADING = 1_000_000
"""Objects made between two collections. With Python's own 700, a load searches its content many times."""
WHILE_PLAYING = 20_000
"""Few enough that one collection fits in a frame."""


def collect_rarely(objects: int = WHILE_LOADING) -> None:
    """Loading keeps nearly all its objects and battles make no cycles, so most collections free nothing."""
    gc.set_threshold(objects)


@contextmanager
def rare_collections() -> Iterator[None]:
    """`collect_rarely` for one call, in a process that belongs to another program."""
    usual = gc.get_threshold()
    collect_rarely()
    try:
        yield
    finally:
        gc.set_threshold(*usual)
