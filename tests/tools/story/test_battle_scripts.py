"""What the story checker and the bot make of scripts in battles."""

import pytest

from tallgrass.tools.playtest.report import playtest
from tallgrass.tools.story.checker import check_story
from tallgrass.tools.story.static.script_checks import check_scripts
from tests.tools.story.tiny_stories import tiny_story

CUED = """
script cued:
    say Boss "Well?"
    choose:
        "Well":
            add shaken
            summon toadstool level 2
        "Ill":
            add shaken
"""


def story(folder, host, until, cued=CUED, when="on fainting", **fields):
    boss = {"name": "Boss", "team": {"only": {"creature": "toadstool", "level": 2}}}
    boss["cues"] = {"fall": {"when": when, "script": "cued"}}
    boss |= fields
    return tiny_story(folder, f"script host:\n{host}\n{cued}", until, ["host"], {"trainers": {"boss": boss}})


def errors(content):
    return [each.code for each in check_story(content).problems if each.severity == "error"]


def test_an_ending_that_needs_a_cue_rests_on_it_and_the_bot_gets_there(tmp_path):
    content = story(tmp_path, "    battle boss", "shaken")
    problems, assumptions, _ = check_story(content)
    assert [each for each in problems if each.severity == "error" or "room.story" in each.place.file] == []
    assert any("the script 'trial:cued' runs in its battle" in each.message for each in assumptions)
    assert playtest(content, 0, tmp_path / "out").finished


UNTIL_WON = "    if not beat boss:\n        battle boss"
ONE_TRY = "    if not fought:\n        set fought\n        battle boss can_lose"


@pytest.mark.parametrize(
    ("host", "when"),
    [
        (UNTIL_WON, "on fainting"),
        (UNTIL_WON, "when its side is about to lose"),
        (ONE_TRY, "at the start of the battle"),
    ],
)
def test_a_cue_that_is_bound_to_fire_is_a_note_and_no_dead_end(tmp_path, host, when):
    problems, assumptions, _ = check_story(story(tmp_path, host, "shaken", when=when))
    assert [each for each in problems if each.code == "dead-end"] == []
    assert any("the script 'trial:cued' runs in its battle" in each.message for each in assumptions)


@pytest.mark.parametrize(
    ("host", "when"),
    [
        (UNTIL_WON, "when its HP falls below 1/2"),
        (UNTIL_WON, "on fainting, if the turn number is 3"),
        (UNTIL_WON, "when its side is about to win"),
        (ONE_TRY, "on fainting"),
    ],
)
def test_a_cue_that_a_battle_can_end_without_is_a_dead_end(tmp_path, host, when):
    assert errors(story(tmp_path, host, "shaken", when=when)) == ["dead-end"]


def test_a_cue_may_fire_but_no_more_often_than_it_says(tmp_path):
    assert errors(story(tmp_path / "a", ONE_TRY, "fought and shaken < 1")) == ["dead-end"]
    assert errors(story(tmp_path / "b", ONE_TRY, "fought and shaken < 2")) == []


def test_a_battles_command_on_the_map_is_reported(tmp_path):
    content = story(tmp_path, "    battle boss\n    call cued", "shaken")
    assert [(each.code, each.place.line) for each in check_scripts(content)] == [("not-in-battle", 10)]


def test_an_orders_target_is_not_taken_for_a_jump(tmp_path):
    orders = "script cued:\n if battle.turn < 2:\n  order move idle\n else:\n  order move idle at battle.foe"
    assert check_scripts(story(tmp_path, "    battle boss", "beat boss", orders, commander="cued", cues={})) == []
