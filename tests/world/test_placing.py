"""Nobody shares the player's tile, and keeping them apart neither traps the player nor opens a gate."""

import pytest

from tallgrass.features.wildlife.population import Roamer
from tallgrass.model.rng import Rng
from tallgrass.state import clock
from tests.player import Player
from tests.world.scripted import is_alone, load_yard, place_of, play, put, small_map
from tests.world.yard import step

OWL = {"look": "kid", "dialogue": "Hoo.", "when": "shut"}
GATE = {"terrain": "gate", "until": "not shut"}
SCRIPTS = {
    "shut": ["set shut"],
    "flip": ["if shut:", "    clear shut", "else:", "    set shut"],
    "usher": ["set shut", "walk player down 2"],
    "march": ["set shut", "walk owl to start", "walk owl up 3"],
    "rest": ["heal"],
    "lose": ["battle wild steepod level 90"],
    "sink": ["take item raft"],
}
EXIT = {"to": "yard", "spot": "start"}
MAPS = {
    "alcove": small_map("T.T", "...", "...", npcs={"owl": OWL | {"at": [1, 0]}}),
    "lane": small_map(".......", gates={"bar": GATE | {"at": [3, 0]}}, spots={"west": [0, 0], "east": [6, 0]}),
    "porch": small_map("...", npcs={"owl": OWL | {"at": [1, 0]}}, warps={"out": EXIT | {"at": [0, 0]}}),
    "queue": small_map(
        ".....", npcs={"owl": OWL | {"at": [0, 0]}}, gates={"bar": GATE | {"at": [1, 0]}}, spots={"east": [4, 0]}
    ),
    "stile": small_map(
        ".....", npcs={"walker": {"look": "kid", "at": [1, 0], "moves": "patrol", "route": [[1, 0]]}},
        gates={"bar": GATE | {"at": [1, 0]}},
    ),
    "isle": small_map(".~~~~.~", spots={"shore": [0, 0]}),
    "dusk": small_map(".....", npcs={"owl": OWL | {"at": [1, 0], "when": "night"}}),
    "meadow": small_map(",,,", encounters={"thimbit": {"levels": [2, 2]}}),
    "fair": small_map(
        "....", ".T..", "....", ".v..", "....",
        npcs={
            **{f"owl{x}": OWL | {"at": [x, 2]} for x in range(3)},
            "lark": OWL | {"at": [0, 1], "when": "not shut", "moves": "wander"},
            "guard": OWL | {"at": [3, 0], "moves": "patrol", "route": [[0, 0], [3, 4]]},
        },
        gates={"bar": GATE | {"at": [2, 1]}, "hatch": GATE | {"at": [1, 4]}},
    ),
}  # fmt: skip


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    records = {"maps": MAPS, "patch": {"rules": {"level_margins": {"wild": 90}}}}
    folder = tmp_path_factory.mktemp("placing")
    return load_yard(folder, scripts=SCRIPTS, records=records, npcs={"owl": OWL | {"at": [1, 1], "facing": "left"}})


@pytest.fixture
def player(content, home):
    return Player(content, home).begin("Mo")


def test_someone_whose_place_the_player_has_waits_beside_it_and_takes_it_when_it_is_free(player):
    play(player, "shut").wait(60)
    assert (player.tile, place_of(player, "owl")) == ((1, 1), (1, 2))
    assert (step(player, "down", "confirm"), player.has_read("Hoo.")) == ((1, 1), True)
    step(player, "right")
    assert (place_of(player, "owl"), player.world.actors()[1].facing) == ((1, 1), "left")


def test_someone_who_waits_beside_the_player_does_not_stop_a_scripted_walk(player):
    assert (play(player, "usher").tile, place_of(player, "owl")) == ((1, 3), (1, 1))


def test_a_scripted_walk_stops_short_of_the_player(player):
    assert (play(player, "march").tile, place_of(player, "owl")) == ((1, 1), (1, 2))


def test_someone_who_would_shut_the_player_in_appears_once_the_player_has_left(player):
    play(put(player, "alcove", (1, 0)), "shut")
    assert place_of(player, "owl") is None
    assert (step(player, "down"), place_of(player, "owl")) == ((1, 1), (1, 0))


def test_nobody_appears_on_either_tile_of_a_step_under_way(player):
    for start, way in (((0, 0), "right"), ((1, 0), "right")):
        clock.skip_to(player.progress, 12)
        put(player, "dusk", start).press(way)
        clock.skip_to(player.progress, 23)
        with player.world.entities:
            player.world.stage.refresh()
        assert place_of(player, "owl") is None


def test_a_gate_closes_as_soon_as_the_player_has_left_it_and_also_after_loading(player):
    play(put(player, "lane", (3, 0)), "shut").save()
    for each in (player, player.reloaded()):
        assert (each.tile, is_alone(each)) == ((3, 0), True)
        assert (step(each, "left", "right"), place_of(each, "bar gate")) == ((2, 0), (3, 0))


@pytest.mark.parametrize(("facing", "tile"), [("right", (2, 0)), ("left", (4, 0))])
def test_a_player_who_wakes_where_a_gate_has_closed_is_on_the_side_that_they_came_from(player, facing, tile):
    play(put(player, "lane", (3, 0), facing), "rest")
    play(play(put(player, "yard", (5, 5)), "shut"), "lose").fight()
    assert (player.map, player.tile) == ("trial:lane", tile)


def test_arriving_on_someone_never_puts_the_player_in_a_pocket_behind_them(player):
    put(play(player, "shut"), "porch", (1, 0), "right")
    assert (player.tile, is_alone(player)) == ((1, 0), True)
    step(player, "left")
    assert player.map == "trial:yard"


def test_arriving_on_someone_never_puts_the_player_beyond_a_gate(player):
    put(play(player, "shut"), "queue", (0, 0))
    assert (step(player, "right"), is_alone(player)) == ((0, 0), True)


def test_squeezing_past_someone_does_not_lead_into_a_gate_that_closed_over_them(player):
    play(put(player, "stile", (0, 0)), "shut")
    for _ in range(60):
        player.press("right")
    assert player.tile == (0, 0)


def test_a_player_who_loses_the_raft_is_not_put_on_an_empty_island(player):
    player.progress.add_item("base_game:raft", 1)
    assert play(put(player, "isle", (4, 0)), "sink").tile == (0, 0)


def test_roamers_keep_off_a_player_who_cannot_battle(player):
    player.progress.party.clear()
    put(player, "meadow", (1, 0))
    for _ in range(20):
        player.wait(10)
        assert sorted(player.world.tiles_with(Roamer)) == [(0, 0), (2, 0)]


def test_the_player_is_alone_on_their_tile_at_every_tick_of_random_play(player):
    rng = Rng(5)
    put(player, "fair", (0, 0))
    for turn in range(600):
        if turn % 40 == 39:
            player.until(lambda: player.free)
            player.game.reword()
            player.back()
        elif turn % 25 == 24:
            put(player, "fair", (rng.below(4), 2 * rng.below(3)))
        elif rng.below(3) == 0:
            play(player, "flip")
        player.press(rng.pick(["up", "down", "left", "right"]))
        for _ in range(rng.below(14)):
            assert is_alone(player), turn
            player.wait()
