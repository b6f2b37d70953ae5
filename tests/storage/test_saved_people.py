"""A save keeps what play changed on a map, and the rest follows the packs."""

import json

import pytest

from tallgrass.model.places import Tile
from tallgrass.storage.saves import SaveSlot
from tallgrass.ui.toolkit.buttons import Button
from tests.player import Player
from tests.world.scripted import is_alone, load_yard, place_of, play
from tests.world.yard import step

GRID = "\n".join(["." * 12] * 9 + [",,,,,,,,,,,,"])
SCRIPTS = {
    "stage": ["face turned left", "walk walked right 2", "walk boulder right"],
    "lose": ["battle wild steepod level 90"],
}


def version(folder, start, levels, boulder, **npcs):
    people = {name: {"look": "kid"} | fields for name, fields in npcs.items()}
    people["boulder"] = {"at": boulder, "prop": "gate"}
    return load_yard(
        folder, GRID, scripts=SCRIPTS, start=start, npcs=people, encounters={"thimbit": {"levels": levels}},
        records={"patch": {"rules": {"level_margins": {"wild": 90}}}},
    )  # fmt: skip


@pytest.fixture(scope="module")
def before(tmp_path_factory):
    return version(
        tmp_path_factory.mktemp("before"), (1, 1), [2, 3], [1, 2],
        still={"at": [3, 0]}, turned={"at": [4, 0]}, walked={"at": [5, 0]}, turner={"at": [9, 0], "moves": "turn"},
        retired={"at": [10, 2], "moves": "wander"}, wanderer={"at": [5, 4], "moves": "wander", "range": 1},
        patrol={"at": [0, 6], "moves": "patrol", "route": [[11, 6], [0, 6]]}, squatter={"at": [0, 0]},
    )  # fmt: skip


@pytest.fixture(scope="module")
def after(tmp_path_factory):
    return version(
        tmp_path_factory.mktemp("after"), (11, 0), [8, 9], [0, 3],
        still={"at": [3, 1], "facing": "up"}, turned={"at": [4, 1]}, walked={"at": [5, 1]},
        turner={"at": [9, 1], "moves": "turn"}, retired={"at": [10, 2], "facing": "right"},
        wanderer={"at": [8, 4], "moves": "wander", "range": 1},
        patrol={"at": [0, 7], "moves": "patrol", "route": [[11, 7], [0, 7]]}, squatter={"at": [1, 2]},
    )  # fmt: skip


@pytest.fixture
def player(before, home):
    player = play(Player(before, home).begin("Mo"), "stage")
    step(player, "down")
    player.wait(300)
    player.save()
    return player


def looks(player):
    return sorted((each.x, each.y, each.facing) for each in player.world.actors() if not each.appearance.creature)


def resumed(content, home):
    player = Player(content, home)
    player.game.press(Button.CONFIRM)
    return player


def test_with_the_same_packs_everyone_is_as_they_were(player, before, home):
    saved = SaveSlot(before, home, "1").read()
    assert resumed(before, home).world.snapshot() == saved
    assert {name: each.tile for name, each in saved.entities.items() if each.walked} == {
        "trial:walked": (7, 0),
        "trial:boulder": (2, 2),
    }
    assert ("trial:still" in saved.entities, saved.entities["trial:turner"].tile, saved.progress.haven) == (
        False,
        None,
        None,
    )


@pytest.mark.parametrize("stored_format", [1, 2])
def test_an_update_moves_everyone_whom_no_script_has_moved(player, after, home, stored_format):
    if stored_format == 1:
        file = home / "saves" / "base_game" / "1.json"
        data = json.loads(file.read_bytes()) | {"format": 1}
        snapshot = data["snapshot"]
        snapshot["roamers"] = snapshot.pop("features")["roamers"]
        snapshot["people"] = {
            name: {"tile": each["tile"] or player.world.bystanders()[name].post, "facing": each["facing"] or "down"}
            | each["states"].get("wander", {"wait": 0, "stop": 0})
            for name, each in snapshot.pop("entities").items()
        }
        file.write_text(json.dumps(data), encoding="utf-8")
    again = resumed(after, home)
    assert {(3, 1, "up"), (4, 1, "left"), (7, 0, "right"), (10, 2, "right")} <= set(looks(again))
    assert [place_of(again, name) for name in ("turner", "wanderer", "patrol")] == [(9, 1), (8, 4), (0, 7)]


def test_someone_whom_an_update_puts_on_the_player_makes_way(player, after, home):
    again = resumed(after, home)
    assert (again.tile, is_alone(again), place_of(again, "squatter")) == ((1, 2), True, (1, 3))
    again.save()
    assert "trial:squatter" not in SaveSlot(after, home, "1").read().entities
    assert (step(again, "up"), place_of(again, "squatter")) == ((1, 1), (1, 2))


def test_roamers_have_the_levels_that_their_map_now_gives(player, after, home):
    assert {each["level"] for each in resumed(after, home).world.snapshot().features["roamers"]} == {8}


def test_a_player_who_never_healed_wakes_where_the_game_now_starts(player, after):
    again = play(player.reloaded(after), "lose")
    again.fight()
    assert again.tile == Tile(11, 0)
