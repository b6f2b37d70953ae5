"""What the story checker leaves out of a large world, and when it must not."""

import pytest

from tallgrass.tools.story.checker import check_story
from tallgrass.tools.story.graph.graph import graph_of
from tallgrass.tools.story.states import tracking
from tests.tools.story.tiny_stories import tiny_story

STORY = """
script host:
    give item rod
    give item book
    give item net
script cast:
    battle wild flurry level 5
script read:
    teach harden
    take item item
script note:
    set landed
"""
ITEMS = {
    "rod": {"name": "Rod", "script": "cast"},
    "book": {"name": "Book", "script": "read", "use_on": "creature.picked"},
}


@pytest.fixture(autouse=True)
def large_world(monkeypatch):
    monkeypatch.setattr(tracking, "MOST_COUNTED_TILES", 1)


def warned_of(content):
    messages = " ".join(each.message for each in check_story(content).problems)
    return [name in messages for name in ("cast'", "read'", "flurry'")]


def test_a_rod_and_a_book_are_left_out_and_count_as_used(tmp_path):
    content = tiny_story(tmp_path, STORY, "has item net", ["host"], {"items": ITEMS})
    assert set(graph_of(content).hooks.diversions) == {"trial:rod", "trial:book"}
    assert warned_of(content) == [False, False, False]


def test_a_rod_that_nobody_gives_is_never_cast(tmp_path):
    content = tiny_story(tmp_path, STORY.replace("    give item rod\n", ""), "has item net", ["host"], {"items": ITEMS})
    assert warned_of(content) == [True, False, True]


@pytest.mark.parametrize(
    ("until", "hooks"), [("landed", {"on": "catch", "script": "note"}), ("has creature flurry", None)]
)
def test_a_rod_is_followed_if_the_ending_needs_a_catch(tmp_path, until, hooks):
    records = {"items": ITEMS, "hooks": {"note": hooks} if hooks else {}}
    problems = check_story(tiny_story(tmp_path, STORY, until, ["host"], records)).problems
    assert [each.message for each in problems if each.severity == "error"] == []


def test_a_book_that_the_story_asks_for_is_followed(tmp_path):
    content = tiny_story(tmp_path, STORY, "has item book", ["host"], {"items": ITEMS})
    assert set(graph_of(content).hooks.diversions) == {"trial:rod"}


@pytest.mark.parametrize("until", ["has item net", "has item book", "has creature flurry", "landed"])
def test_leaving_them_out_changes_no_error(tmp_path, monkeypatch, until):
    def errors():
        return [each for each in check_story(content).problems if each.severity == "error"]

    content = tiny_story(tmp_path, STORY, until, ["host"], {"items": ITEMS})
    quick = errors()
    monkeypatch.undo()
    assert not graph_of(content).hooks.diversions
    assert errors() == quick
