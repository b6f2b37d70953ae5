"""Screens that packs write as data."""

import pytest

from tallgrass.features.menu_entries.screen import DataScreen
from tallgrass.game.loading import check
from tallgrass.packs.wording import texts_of
from tallgrass.tools.playtest.report import playtest
from tallgrass.tools.story.checker import check_story
from tests.game.contrast import faint_letters
from tests.games import write_pack
from tests.story.test_manual import examples
from tests.tools.story.tiny_stories import tiny_story
from tests.world.tiny import TinyPlayer

STORY = """
script host:
    set taught
script desk:
    show screen camp
    say "Bye."
script stir:
    add stirs
script spell:
    set open
"""
LETTER = " ".join(f"word{number}" for number in range(200))


def story(folder, when):
    screens = {
        "camp": {
            "title": "{player}'s camp",
            "rows": {
                "team": {"name": "Team", "screen": "team", "bar": "1 / stirs"},
                "books": {"name": "Books", "when": when, "screen": "books"},
                "stir": {"name": "Stir", "value": "Stirred {#stirs}", "bar": "stirs / 4", "script": "stir"},
            },
        },
        "books": {
            "title": "Shelf",
            "rows": {
                "camp": {"name": "Camp", "screen": "camp"},
                "stir": {"name": "Stir again", "script": "stir"},
                "spell": {"name": "Spell", "script": "spell", "close": True},
            },
        },
        "team": {"title": "Team", "layout": "cards", "rows": {"all": {"each": "party", "name": "Dear {creature}"}}},
        "letter": {"title": "Letter", "layout": "page", "text": LETTER, "creature": "pebble"},
    }
    entries = {"camp": {"name": "Camp", "screen": "camp"}, "letter": {"name": "Letter", "screen": "letter"}}
    return tiny_story(folder, STORY, "open", ["host", "desk"], {"screens": screens, "menu_entries": entries})


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    return story(tmp_path_factory.mktemp("screens"), "taught")


@pytest.fixture
def player(content, tmp_path):
    return TinyPlayer.on(content, tmp_path, "room", (1, 2))


def choose(player, *labels):
    for label in labels:
        player.pick(label)
        player.listen()
    return player.look()


def test_rows_follow_their_conditions_values_and_lists(player):
    assert "Mo's camp" in player.run("desk").look()
    assert player.screen.labels == ["Team", "Stir"]
    assert "Stirred 2" in choose(player, "Stir", "Stir")
    assert (player.screen.cursor.index, player.screen.page.entries[1].share) == (1, 0.5)
    assert faint_letters(player.game.view()) == []
    assert "Dear Pebble" in choose(player, "Team")
    player.press("cancel", "cancel")
    player.listen()
    assert (player.has_read("Bye."), player.free) == (True, True)


def test_a_script_comes_back_to_the_screen_that_ran_it_unless_its_row_closes(player):
    player.run("host").press("menu")
    assert "Shelf" in choose(player, "Camp", "Books", "Stir again")
    assert "Mo's camp" in choose(player, "Camp")
    choose(player, "Books", "Spell")
    assert (player.flag("open"), player.free) == (1, True)


def test_every_word_of_a_long_page_can_be_read_and_the_menu_is_still_there(player):
    player.press("menu")
    player.pick("Letter")
    words = []
    while isinstance(player.screen, DataScreen):
        words += [each for each in player.look().split() if each.startswith("word")]
        player.press("confirm")
    assert (" ".join(words), "Letter" in player.screen.labels) == (LETTER, True)


def test_a_screens_text_is_offered_to_translators_in_one_context(content):
    assert len({each.context for each in texts_of(content) if each.text in ("Shelf", "Spell", "Bye.")}) == 1


def test_the_checker_and_the_bot_finish_a_story_that_needs_a_row_of_an_inner_screen(content, tmp_path):
    problems = check_story(content).problems
    assert [each for each in problems if "trial" in each.place.file or each.severity == "error"] == []
    assert playtest(content, 0, tmp_path / "out").finished


def test_a_row_behind_one_that_is_never_there_opens_no_way(tmp_path):
    assert "error" in [each.severity for each in check_story(story(tmp_path, "open and taught")).problems]


def test_the_manuals_recipe_loads(tmp_path):
    assert examples(tmp_path, ["docs/screens.md"]).problems == []


@pytest.mark.parametrize(
    ("records", "script", "said"),
    [
        ("screens: {a: {title: A}}", "show screen b", "no screen 'b'"),
        ("screens: {a: {title: A, rows: {x: {name: X, screen: a, script: go}}}}", "end", "cannot also have"),
        ("screens: {a: {title: A, rows: {x: {name: X, each: bag}}}}", "end", "not a list of the player's creatures"),
        ("screens: {a: {title: A, rows: {x: {name: X, when: 'not', close: true}}}}", "show screen a", "ends too soon"),
        ("screens: {a: {title: A, rows: {x: {name: X, script: go}}}}", "show screen a", "would pile up"),
        ("menu_entries: {a: {name: A}}", "end", "either a 'script' or a 'screen'"),
        ("screens: {a: {title: A}}\nbattle_entries: {b: {name: B, script: go}}", "show screen a", "in a battle"),
    ],
)
def test_a_mistake_is_one_error(tmp_path, records, script, said):
    pack = write_pack(tmp_path, {"a.yaml": records, "a.story": f"script go:\n    {script}"}, "tiny_game")
    (error,) = (each for each in check("tiny_game", [pack]).problems if each.severity == "error")
    assert said in error.message
