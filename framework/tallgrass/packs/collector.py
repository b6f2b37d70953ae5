"""Holds off the garbage collector while content loads."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collector_paused() -> Iterator[None]:
    """Loading makes many objects and keeps nearly all, so each collection would search them for nothing."""
    running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        # This files them all as old, which spares the one search that is now overdue.
        gc.freeze()
        gc.unfreeze()
        if running:
            gc.enable()
