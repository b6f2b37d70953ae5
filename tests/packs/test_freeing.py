"""Content that is dropped does not stay in memory."""

import gc
import weakref
from functools import partial

import tallgrass
from tallgrass.game.loading import load
from tallgrass.packs.wording import in_language
from tallgrass.tools.input_driver import InputDriver
from tests.player import Player


def test_content_and_its_translation_are_freed_with_no_collection():
    gc.disable()
    try:
        content = load()
        references = weakref.ref(content), weakref.ref(in_language(content, "fr"))
        del content
        assert [each() for each in references] == [None, None]
    finally:
        gc.enable()


def test_the_api_leaves_the_collector_as_it_found_it(request):
    request.addfinalizer(partial(gc.set_threshold, *gc.get_threshold()))
    gc.set_threshold(1234)
    tallgrass.check()
    assert (gc.get_threshold()[0], gc.isenabled()) == (1234, True)


def test_screens_keep_no_content_once_its_game_is_over(home):
    player = Player(load(), home).begin()
    reference = weakref.ref(player.content)
    player.press("menu")
    for label in ("Party", "Index"):
        InputDriver(player.game).choose(label)
        player.look()
        player.press("cancel")
    del player
    gc.collect()
    # The first collection only has esper drop the world.
    gc.collect()
    assert reference() is None
