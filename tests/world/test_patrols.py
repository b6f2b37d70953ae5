import pytest

from tallgrass.features.wandering import patrols
from tests.player import Player
from tests.world.scripted import load_yard, place_of, play, put, small_map


def guard(at, *route):
    return {"look": "kid", "at": at, "moves": "patrol", "route": list(route)}


WIDE = ["." * 300] * 40 + ["." * 298 + "TT", "." * 298 + "T."]
MAPS = {
    "ring": small_map(
        "............", ".TTTTTTTTTT.", *[".T........T."] * 7, ".TTTTTTTTTT.", "............",
        npcs={"a": guard([2, 0], [9, 0], [2, 0])}, gates={"bar": {"at": [5, 0], "terrain": "gate", "until": "open"}},
    ),
    "street": small_map(
        ".......", ".......", ".......", npcs={"a": guard([0, 1], [6, 1], [0, 1]), "b": guard([5, 1], [0, 1], [6, 1])}
    ),
    "walled": small_map("....T", npcs={"a": guard([1, 0], [4, 0], [1, 0])}),
    "wide": small_map(
        *WIDE,
        npcs={"a": guard([0, 0], [290, 30], [0, 0]), **{f"lost{x}": guard([x, 9], [299, 41]) for x in range(200, 205)}},
    ),
}  # fmt: skip


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    return load_yard(tmp_path_factory.mktemp("patrols"), scripts={"open": ["set open"]}, records={"maps": MAPS})


@pytest.fixture
def player(content, home):
    return Player(content, home).begin("Mo")


def trail(player, ticks, name="a"):
    return {player.wait(8) or place_of(player, name) for _ in range(ticks // 8)}


def test_a_patrol_goes_the_long_way_round_a_gate_until_it_opens(player):
    assert trail(put(player, "ring", (5, 5)), 800) >= {(5, 10), (9, 0)}
    trail(play(player, "open"), 800)
    assert trail(player, 600) == {(x, 0) for x in range(2, 10)}


def test_patrols_get_round_the_player_and_each_other(player):
    put(player, "street", (3, 1))
    for name in "ab":
        assert {x for x, _ in trail(player, 900, name)} == set(range(7))


def test_a_patrol_turns_back_at_a_stop_that_it_cannot_stand_on(player):
    trail(put(player, "walled", (0, 0)), 100)
    assert trail(player, 300) == {(1, 0), (2, 0), (3, 0)}


def test_a_far_stop_is_reached_and_one_with_no_way_to_it_is_searched_for_once(player, monkeypatch):
    searched, search = [], patrols.search
    monkeypatch.setattr(patrols, "search", lambda *given: searched.append(given[2:4]) or search(*given))
    assert (290, 30) in trail(put(player, "wide", (299, 0)), 5300)
    assert len(searched) == len(set(searched)) == 7
