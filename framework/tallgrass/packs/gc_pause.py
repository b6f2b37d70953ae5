"""Holds off the garbage collector while content loads."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

LOADS_A_COLLECTION = 8
_uncollected_loads = 0


def collect_loads() -> None:
    """Frees the content of earlier loads, which Python would never search for, as it is filed as old."""
    global _uncollected_loads
    _uncollected_loads = 0
    gc.collect()


@contextmanager
def collector_paused() -> Iterator[None]:
    """Loading makes many objects and keeps nearly all, so each collection would search them for nothing."""
    global _uncollected_loads
    running = gc.isenabled()
    _uncollected_loads += running
    if running and _uncollected_loads >= LOADS_A_COLLECTION:
        collect_loads()
    gc.disable()
    try:
        yield
    finally:
        # This files them all as old, which spares the one search that is now overdue.
        gc.freeze()
        gc.unfreeze()
        if running:
            gc.enable()
