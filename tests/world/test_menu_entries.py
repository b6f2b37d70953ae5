"""Packs' entries of the pause menu, and values on the plate over the map."""

import pytest

from tallgrass.game.loading import check
from tallgrass.packs.wording import texts_of
from tallgrass.tools.playtest.report import playtest
from tallgrass.tools.story.checker import check_story
from tests.games import write_pack
from tests.tools.story.tiny_stories import tiny_story
from tests.world.tiny import TinyPlayer

STORY = """
script host:
    set taught
    set paces = 30
script spell:
    say "Open!"
    set open
"""


def story(folder, when):
    records = {
        "values": {"paces": {"name": "Paces", "show_on": "map", "show_when": "paces > 0"}},
        "menu_entries": {"spell": {"name": "Spell", "when": when, "script": "spell"}},
    }
    return tiny_story(folder, STORY, "open", ["host"], records)


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    return story(tmp_path_factory.mktemp("menu"), "taught and player.facing is left")


def test_an_entry_is_offered_while_its_condition_holds_and_runs_its_script(content, tmp_path):
    player = TinyPlayer.on(content, tmp_path, "room", (1, 2), "left")
    player.press("menu")
    assert "Spell" not in player.game.ui.stack[-1].labels
    player.press("cancel")
    player.run("host").press("menu")
    player.pick("Spell")
    player.listen()
    assert player.flag("open")
    assert len([each for each in player.game.ui.stack if each.pauses]) == 0


def test_an_entrys_name_can_be_translated(content):
    assert ("menu_entries", "Spell") in [(each.context, each.text) for each in texts_of(content)]


def test_the_checker_and_the_bot_finish_a_story_that_needs_an_entry(content, tmp_path):
    assert [
        each for each in check_story(content).problems if "room" in each.place.file or each.severity == "error"
    ] == []
    assert playtest(content, 0, tmp_path / "out").finished


def test_an_entry_that_is_never_offered_opens_no_way(tmp_path):
    assert "error" in [each.severity for each in check_story(story(tmp_path, "open and taught")).problems]


def test_a_value_is_over_the_map_while_its_condition_holds(content, tmp_path):
    player = TinyPlayer.on(content, tmp_path, "room", (1, 2))
    assert "Paces" not in player.game.view().texts
    assert {"Paces", "30"} <= set(player.run("host").game.view().texts)


def test_only_a_value_of_the_game_or_a_map_can_be_over_the_map(tmp_path):
    pack = write_pack(tmp_path, {"a.yaml": "values: {bond: {of: creature, show_on: map}}"}, "tiny_game")
    assert "cannot be shown on the map" in " ".join(each.message for each in check("tiny_game", [pack]).problems)
