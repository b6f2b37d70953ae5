"""Holds off the garbage collector while content loads."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count

LOADS_A_COLLECTION = 8
_LOADS = count(1)


@contextmanager
def collector_paused() -> Iterator[None]:
    """Loading makes many objects and keeps nearly all, so each collection would search them for nothing."""
    running = gc.isenabled()
    # Python never schedules a search for what is filed as old below, so the content of earlier loads would pile up.
    if running and next(_LOADS) % LOADS_A_COLLECTION == 0:
        gc.collect()
    gc.disable()
    try:
        yield
    finally:
        # This files them all as old, which spares the one search that is now overdue.
        gc.freeze()
        gc.unfreeze()
        if running:
            gc.enable()
