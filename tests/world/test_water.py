"""Wild creatures afloat."""

import pytest

from tallgrass.features.wildlife.population import Roamer
from tallgrass.ui.toolkit.canvas import Canvas
from tests.player import Player
from tests.world.scripted import load_yard, put, small_map
from tests.world.yard import LEGEND, step

WILD = {"legend": LEGEND | {"w": "shoal"}, "encounters": {"steepod": {"levels": [3, 3]}}}
MAPS = {
    "bay": small_map("..~ww", "..~ww", spots={"quay": [0, 0]}, **WILD),
    "shore": small_map(",,wwww", ",,wwww", **WILD),
    "cave": small_map(".~~~", style="cave", **WILD),
}


def load_sea(folder, rules):
    terrains = {"shoal": {"like": "water", "wild": True}}
    return load_yard(folder, records={"terrains": terrains, "maps": MAPS, "patch": {"rules": rules}})


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    return load_sea(tmp_path_factory.mktemp("water"), {})


def sailor(content, home):
    player = Player(content, home).begin("Mo")
    player.progress.add_item("base_game:raft", 1)
    return player


def test_creatures_in_wild_water_chase_a_raft_and_never_come_ashore(content, home):
    player = put(sailor(content, home), "bay", (1, 0))
    columns = {tile.x for _ in range(30) for tile in player.wait(10) or player.world.tiles_with(Roamer)}
    assert (min(columns), player.free) == (2, True)
    player.save()
    assert player.reloaded().world.tiles_with(Roamer) != set()
    player.press("right")
    player.until(lambda: player.battle)


def test_only_the_player_is_drawn_on_a_raft(content, home, monkeypatch):
    player, drawn = put(sailor(content, home), "bay", (2, 0)), []
    monkeypatch.setattr(Canvas, "map_picture", lambda canvas, picture, *rest, **options: drawn.append(str(picture)))
    player.game.view()
    assert player.world.tiles_with(Roamer) and sum("raft" in each for each in drawn) == 1


def test_a_player_with_no_raft_finds_the_creatures_on_land(content, home):
    player = put(Player(content, home).begin("Mo"), "shore", (0, 0))
    assert {tile.x for tile in player.world.tiles_with(Roamer)} == {0, 1}


def test_a_caves_plain_water_has_no_creatures(content, home):
    assert put(sailor(content, home), "cave", (3, 0)).world.tiles_with(Roamer) == {(0, 0)}


def test_steps_on_wild_water_meet_unseen_creatures(tmp_path, home):
    player = put(sailor(load_sea(tmp_path, {"roaming": None, "step_encounters": "1"}), home), "bay", (1, 0))
    assert (step(player, "right"), player.battle) == ((2, 0), None)
    step(player, "right")
    assert player.battle
