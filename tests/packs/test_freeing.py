"""Content that is dropped does not stay in memory."""

import gc
import weakref

from tallgrass.game.loading import load
from tallgrass.packs import gc_pause
from tallgrass.packs.wording import in_language


def test_content_and_its_translation_are_freed_with_no_collection():
    gc.disable()
    try:
        content = load()
        references = weakref.ref(content), weakref.ref(in_language(content, "fr"))
        del content
        assert [each() for each in references] == [None, None]
    finally:
        gc.enable()


def test_content_that_a_cycle_held_is_freed_after_a_few_more_loads():
    cycle = [None]
    with gc_pause.collector_paused():
        cycle[:] = cycle, load()
    first = weakref.ref(cycle[1])
    del cycle
    for _ in range(gc_pause.LOADS_A_COLLECTION):
        with gc_pause.collector_paused():
            pass
    assert first() is None
