import json

from tallgrass.game.game import Game
from tallgrass.game.loading import load
from tallgrass.storage.saves import SaveSlot
from tallgrass.tools.playtest.report import playtest
from tallgrass.ui.toolkit.buttons import Button
from tests.games import LILY_POND, ROOT
from tests.tools.story.test_checker import closing_choice, gate, giver, spent_key, story
from tests.world.yard import yard_pack


def test_it_explores_a_pack_and_finishes_and_the_same_seed_gives_the_same_run(run):
    first, again, other = (run("playtest", "--mod", LILY_POND, "--json", "--seed", seed) for seed in (1, 1, 2))
    report = json.loads(first[1])
    assert (first[0], report["finished"], report["never_saw"]["maps"]) == (0, True, [])
    assert "lily_pond:pond" in report["maps_visited"]
    assert [each["leader"] for each in report["leaders"]] == ["Ranger Bram"]
    assert first == again != other


def test_it_finishes_the_game_template(tmp_path):
    assert playtest(load(ROOT / "mods/templates/game"), 0, tmp_path).finished


def test_it_keeps_clear_of_dead_ends(tmp_path):
    for plant in (spent_key, closing_choice):
        assert playtest(story(tmp_path / plant.__name__, **plant(False)), 0, tmp_path).finished


def test_it_catches_what_the_road_asks_for(tmp_path):
    text = "script gift:\n    if not has item sphere:\n        give item sphere 9\n"
    grid = "\n".join(["....T.."] * 3 + ["......."] + [",,,,T.."] * 2)
    wild = {"thimbit": {"levels": [2, 2]}}
    content = story(tmp_path, text, giver("gift"), grid, gates=gate("party.size >= 2"), encounters=wild)
    assert playtest(content, 0, tmp_path).finished


def test_when_stuck_it_says_where_and_why_and_leaves_a_save_and_inputs_that_lead_there(run, tmp_path):
    text = "script toll:\n    if money >= 99999:\n        credits\n"
    pack, out = yard_pack(tmp_path, story=text, npcs=giver("toll", (5, 5))), tmp_path / "out"
    status, printed, _ = run("playtest", "--mod", pack, "--out", out)
    assert status == 1
    assert "Stuck on trial:yard at [" in printed
    assert "talk to toll at [5, 5], but the condition at" in printed
    assert "yard.story:2" in printed
    content = load(mods=[pack])
    recorded, game = json.loads((out / "inputs.json").read_bytes()), Game(content, 0, tmp_path / "again")
    for tick, button, down in recorded["inputs"]:
        game.advance(tick - game.ui.ticks)
        (game.press if down else game.release)(Button(button))
    game.advance(50)
    assert game.overworld.world.stage.here == SaveSlot(content, out, "1").read().progress.location


def test_a_leader_who_cannot_be_beaten_is_named(tmp_path):
    giant = {
        "name": "Giant",
        "look": "kid",
        "team": {"one": {"creature": "kilnhorn", "level": 100, "moves": ["kiln_crash"]}},
    }
    records = {"trainers": {"giant": giant}, "patch": {"rules": {"level_margins": {"trainer": 100}}}}
    content = story(
        tmp_path, "script giant:\n    battle giant\n", giver("giant"), gates=gate("beat giant"), records=records
    )
    assert "cannot beat Giant" in playtest(content, 0, tmp_path / "out").stuck


def test_a_game_with_no_maps_is_refused(run):
    status, _, error = run("playtest", "--game", "arena")
    assert (status, "no maps" in error) == (1, True)
