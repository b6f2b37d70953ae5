"""What the story checker and the bot make of scripts in battles."""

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


def story(folder, host, until, cued=CUED):
    boss = {"name": "Boss", "team": {"only": {"creature": "toadstool", "level": 2}}}
    boss["cues"] = {"fall": {"when": "on fainting", "script": "cued"}}
    return tiny_story(folder, f"script host:\n{host}\n{cued}", until, ["host"], {"trainers": {"boss": boss}})


def errors(content):
    return [each.code for each in check_story(content).problems if each.severity == "error"]


def test_an_ending_that_needs_a_cue_rests_on_it_and_the_bot_gets_there(tmp_path):
    content = story(tmp_path, "    battle boss", "shaken")
    problems, assumptions, _ = check_story(content)
    assert [each for each in problems if each.severity == "error" or "room.story" in each.place.file] == []
    assert any("the script 'trial:cued' runs in its battle" in each.message for each in assumptions)
    assert playtest(content, 0, tmp_path / "out").finished


def test_a_cue_may_not_fire_in_a_battle_that_is_fought_once(tmp_path):
    assert errors(story(tmp_path, "    if not beat boss:\n        battle boss", "shaken")) == ["dead-end"]


def test_a_cue_may_fire_but_no_more_often_than_it_says(tmp_path):
    once = "    if not fought:\n        set fought\n        battle boss can_lose"
    assert errors(story(tmp_path / "a", once, "fought and shaken < 1")) == ["dead-end"]
    assert errors(story(tmp_path / "b", once, "fought and shaken < 2")) == []


def test_a_battles_command_on_the_map_is_reported(tmp_path):
    content = story(tmp_path, "    battle boss\n    call cued", "shaken")
    assert [(each.code, each.place.line) for each in check_scripts(content)] == [("not-in-battle", 10)]
