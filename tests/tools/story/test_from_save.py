import json
from collections import deque
from dataclasses import replace

import pytest

import tallgrass
from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.game.loading import load
from tallgrass.model.places import Tile
from tallgrass.storage.saves import SaveSlot
from tallgrass.tools.playtest.report import playtest
from tallgrass.tools.story.checker import check_story
from tallgrass.tools.story.states.game_state import GameState
from tallgrass.world.world import World
from tests.tools.story.tiny_stories import ROOM, story_pack, tiny_story

SMITH = """
script smith:
    if not given:
        set given
        give item key
script beggar:
    take item key
script ending:
    if not done:
        credits
        set done
"""
KEY = {"items": {"key": {"name": "Key", "category": "tools"}}}


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    return story_pack(tmp_path_factory.mktemp("smith"), SMITH, "has item key", ["smith", "beggar"], KEY)


@pytest.fixture(scope="module")
def content(pack):
    return load("tiny_game", [pack])


def save_of(content, folder, flags=(), bag=None, tile=(1, 2), **changes):
    world = World.begin(Ruleset(content), "Mo", 0, deque())
    while not world.at_rest:
        world.answer()
        world.tick()
    snapshot = world.snapshot()
    changes |= {"flags": {f"trial:{each}": 1 for each in flags}, "bag": bag or {}}
    progress = replace(snapshot.progress, location=replace(world.stage.here, tile=Tile(*tile)), **changes)
    slot = SaveSlot(content, folder, "1")
    slot.write(replace(snapshot, progress=progress))
    return slot.path


def checked(content, path):
    return check_story(content, GameState.load(content, path))


def test_a_dead_end_is_reported_only_while_it_lies_ahead(content, tmp_path):
    (ahead,) = checked(content, save_of(content, tmp_path, ["given"], {"trial:key": 1})).problems
    assert (ahead.code, ahead.hint) == ("dead-end", "Steps: load the save; talk to beggar at [2, 0].")
    assert checked(content, save_of(content, tmp_path, ["given"], tile=(5, 3))).problems == []


def test_a_spoilt_save_is_told_what_it_lacks_at_the_condition_that_asks(content, tmp_path):
    (problem,) = checked(content, save_of(content, tmp_path, ["given"])).problems
    assert (problem.code, problem.hint.split(",")[0]) == ("no-ending", "It needs the item 'trial:key'")
    assert problem.place == content.maps["trial:room"].gates["trial:bar"].until.locate(0)


def test_a_save_that_new_walls_shut_in_is_told_so(content, tmp_path):
    hole = {"hole": {"at": [6, 7], "to": "room", "spot": "pit"}}
    walled = tiny_story(
        tmp_path, "", "money >= 0", grid=ROOM + "\n#######\n.......", warps=hole, spots={"start": [1, 2], "pit": [0, 7]}
    )
    (problem,) = checked(walled, save_of(content, tmp_path, tile=(1, 7))).problems
    assert (problem.code, problem.hint.startswith("No way leads there")) == ("no-ending", True)


def test_what_a_save_holds_counts_though_nothing_gives_it_any_more(content, tmp_path):
    until = "old and has item key and has item potion 3 and money >= 5000 and index.caught >= 2"
    changed = tiny_story(tmp_path, "", until, records=KEY)
    holdings = {"money": 5000, "caught": {"tiny_game:pebble", "tiny_game:flurry"}}
    for potions, codes in ((3, []), (2, ["no-ending"])):
        path = save_of(content, tmp_path, ["old"], {"trial:key": 1, "tiny_game:potion": potions}, **holdings)
        assert [each.code for each in checked(changed, path).problems] == codes


def test_an_item_whose_pack_is_gone_is_set_aside_with_a_note(content, tmp_path):
    (note,) = checked(content, save_of(content, tmp_path, bag={"gone:charm": 1})).notes
    assert "gone" in note


def test_a_save_from_after_the_credits_has_finished(content, tmp_path):
    path = save_of(content, tmp_path, ["given", "done"])
    findings, report = checked(content, path), playtest(content, 0, tmp_path / "out", path)
    assert (findings.problems, "has seen the credits" in findings.notes[0]) == ([], True)
    assert (report.finished, report.finished_before, report.minutes) == (True, True, 0)


def test_the_bot_plays_on_from_a_save_and_never_writes_over_it(content, tmp_path):
    assert playtest(content, 0, tmp_path, save_of(content, tmp_path / "good", ["given"], tile=(5, 3))).finished
    assert playtest(content, 0, tmp_path / "out", save_of(content, tmp_path / "bad", ["given"])).stuck
    left = SaveSlot(content, tmp_path / "out", "1").path
    before = left.read_bytes()
    assert playtest(content, 1, tmp_path / "out", left).stuck
    assert left.read_bytes() == before


def test_the_command_line_and_the_api_take_a_save_at_any_path(run, pack, content, tmp_path):
    path = save_of(content, tmp_path, ["given"]).rename(tmp_path / "from a player.txt")
    status, out, _ = run("check", "--story", "--from", path, "--game", "tiny_game", "--mod", pack, "--json")
    assert (status, [each["code"] for each in json.loads(out)["problems"]]) == (1, ["no-ending"])
    assert [each.code for each in tallgrass.check("tiny_game", [pack], save=path)] == ["no-ending"]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"progress"', '"', "is damaged"),
        ('"game":"tiny', '"game":"big', "another game"),
        ('"format":', '"format":9', "newer"),
    ],
)
def test_a_file_that_the_game_would_not_load_is_refused(run, content, tmp_path, old, new, words):
    path = save_of(content, tmp_path)
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    status, _, error = run("playtest", "--from", path, "--game", "tiny_game")
    assert (status, words in error) == (1, True)
    status, out, _ = run("check", "--story", "--from", path, "--game", "tiny_game", "--json")
    (problem,) = json.loads(out)["problems"]
    assert (status, problem["code"], words in problem["message"]) == (1, "bad-save", True)
