"""Values that a new game takes over from the one before."""

import pytest

from tallgrass.tools.story.checker import check_story
from tests.tools.story.tiny_stories import tiny_story

STORY = """
script begin:
    give creature pebble level 20
    if told == 2:
        say "Again."
    elif told == 1:
        say "Never."
script ending:
    credits
    set told 2
    new game
"""


def problems(folder, text=STORY, until="told != 5", **value):
    content = tiny_story(folder, text, until, records={"values": {"told": {"carries_over": True, **value}}})
    found = (each for each in check_story(content).problems if "trial" in each.place.file)
    return [(each.code, each.place.line) for each in found]


@pytest.mark.parametrize("value", [{}, {"most": 9}])
def test_it_may_begin_as_anything_that_a_script_gives_it(tmp_path, value):
    assert problems(tmp_path, **value) == [("unreachable", 6)]


def test_nothing_carries_over_if_no_script_begins_a_new_game(tmp_path):
    assert problems(tmp_path, STORY.replace("    new game\n", "")) == [("unreachable", 4), ("unreachable", 6)]


@pytest.mark.parametrize("until", ["told == 0", "told == 2"])
def test_both_the_first_game_and_the_next_must_have_an_ending(tmp_path, until):
    assert "dead-end" in dict(problems(tmp_path, until=until))
