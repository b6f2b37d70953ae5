"""Maps that are joined edge to edge. A tile of `north` is two columns further right in `south`."""

from itertools import pairwise

import pytest
from PIL import ImageChops

from tallgrass.features.wildlife.population import Roamer
from tallgrass.game.loading import check
from tallgrass.grid.autotile import SHAPES
from tallgrass.grid.joins import Rect
from tallgrass.model.places import Tile
from tallgrass.ui.toolkit.canvas import GroundView
from tests.games import write_pack
from tests.world.seasons import visit

EVERYWHERE = Rect(-50, -50, 50, 50)


def where(player):
    return player.map.removeprefix("trial:"), *player.tile


def ground_view(player):
    return next(each for each in player.game.view().items if isinstance(each, GroundView))


def heights(player):
    """How far down the area the player and any follower are drawn."""
    top = player.world.stage.board.place.top
    return [each.y + top for each in player.world.actors() if each.is_player or each.appearance.creature][:2]


def test_the_player_and_a_follower_cross_at_an_even_pace_with_no_fade(home):
    player = visit(home, "north", (1, 2), has_pet=True)
    player.walk("down")
    ground, seen = ground_view(player).ground, []
    for _ in player.hold("down", 50):
        seen.append(heights(player))
        assert player.world.stage.darkness == 0
    assert where(player) == ("south", 3, 2)
    assert {round(b - a, 6) for before, after in pairwise(seen) for a, b in zip(before, after, strict=True)} == {0.1}
    assert ground_view(player).ground is ground, "the renderer keeps its chunks"


def test_nothing_jumps_in_the_picture_as_the_map_changes(home):
    player = visit(home, "north", (1, 5), torch=True)
    player.progress.clock = 0
    before, ticks = player.picture(), player.game.ui.ticks
    player.press("down")
    assert where(player) == ("south", 3, 0)
    player.world.stage.motion.elapsed, player.game.ui.ticks = 0, ticks
    # Below the banner, and left of where wild creatures appear.
    assert ImageChops.difference(before, player.picture()).crop((0, 40, 240, 216)).getbbox() is None


def test_edges_follow_the_ground_on_the_other_side(home):
    ground = ground_view(visit(home, "north", (2, 2))).ground
    ice, ledge = ([*ground.layers(x, 5, False)][-1].frames[0][0] // 16 for x in (5, 3))
    assert SHAPES[ice] == {(0, -1), (0, 1)}
    assert SHAPES[ledge] == set(), "alone, it would join what is off the map"


@pytest.mark.parametrize(
    ("start", "way", "end"),
    [
        (("north", 1, 5), "down", ("south", 3, 0)),
        (("south", 3, 0), "up", ("north", 1, 5)),
        (("north", 3, 4), "down", ("south", 5, 0)),
        (("south", 5, 0), "up", ("south", 5, 0)),
        (("north", 4, 5), "down", ("south", 6, 1)),
        (("north", 5, 3), "down", ("south", 7, 2)),
        (("south", 7, 2), "up", ("north", 5, 3)),
        (("north", 7, 4), "down", ("north", 7, 5)),
        (("north", 7, 5), "down", ("south", 9, 0)),
        (("north", 10, 5), "down", ("north", 10, 5)),
        (("north", 12, 5), "down", ("north", 12, 5)),
        (("south", 17, 0), "up", ("south", 17, 0)),
    ],
    ids=[
        "walk", "walk back", "near ledge", "against a ledge", "far ledge", "slide", "slide back", "embark", "ride",
        "a person", "a script turns them back", "a tree",
    ],
)  # fmt: skip
def test_a_step_across_is_an_ordinary_step(home, start, way, end):
    player = visit(home, start[0], start[1:])
    player.walk(way)
    assert where(player) == end


def test_the_other_map_s_conditions_read_its_own_values(home):
    player = visit(home, "north", (11, 5))
    player.progress.map_flags["trial:south"] = {"trial:blocked": 1, "trial:relieved": 1}
    player.set().walk("down")
    assert where(player) == ("north", 11, 5)
    player.walk("left", "down")
    assert where(player) == ("south", 12, 0)


def test_crossing_changes_the_music_and_the_banner_and_runs_entry_scripts_before_the_tile_s(home):
    player = visit(home, "north", (2, 5))
    assert player.track == "warm"
    player.walk("down")
    assert (player.track, player.flag("entries"), player.flag("entries_at_doorstep")) == ("cold", 1, 1)
    assert "South Town" in player.look()


def test_people_are_seen_across_the_edge(home):
    actors = visit(home, "north", (2, 2)).world.actors_beyond(EVERYWHERE)
    assert [(each.x, each.y) for each in actors if each.appearance.look] == [(10, 6)]


def test_those_who_roam_stay_where_they_were_seen(home):
    player = visit(home, "north", (1, 5))
    player.until(lambda: player.at("stroller") != (13, 2))
    x, y = left_at = player.at("stroller")
    player.walk("down")
    player.wait(20)
    assert [(each.x - 2, each.y + 6) for each in player.world.actors_beyond(EVERYWHERE)] == [(x, y)]
    roamers = player.world.tiles_with(Roamer)
    player.press("up")
    assert player.at("stroller") == left_at
    player.listen()
    player.press("down")
    assert player.world.tiles_with(Roamer) == roamers != set()


def test_a_save_loads_with_a_follower_still_on_the_other_side(home):
    player = visit(home, "north", (1, 4), has_pet=True)
    player.walk("down", "down")
    loaded = player.again()
    assert (where(loaded), loaded.at("pet"), loaded.flag("entries")) == (("south", 3, 0), (3, -1), 1)
    loaded.walk("down", "up", "up")
    assert where(loaded) == ("north", 1, 5)


def square(name, joins="", grid="...\\n...\\n..."):
    legend = '{".": grass, "T": tree, "=": path}'
    return f'  {name}: {{name: X, legend: {legend}, grid: "{grid}", joins: {{{joins}}}}}\n'


def test_joins_that_do_not_fit_are_reported(tmp_path):
    maps = [
        square("a", "x: {to: b, edge: right}, y: {to: c, edge: right, offset: 2}, z: {to: a, edge: up}"),
        square("b", "x: {to: c, edge: up, offset: 3}, y: {to: a, edge: left, offset: 1}, z: {to: a, edge: left}"),
        square("c"),
        square("d", "x: {to: e, edge: down}", "...\\n.=."),
        square("e", grid=".T."),
        square("f", "x: {to: g, edge: down}"),
        square("g", grid="TTT"),
        square("h", "x: {to: i, edge: right}, y: {to: j, edge: down, offset: 1}"),
        square("i"),
        square("j"),
    ]
    problems = check("tiny_game", [write_pack(tmp_path, "maps:\n" + "".join(maps), "tiny_game")]).problems
    assert [(each.severity, each.message) for each in problems] == [
        ("error", "with this join, 'c' and 'b' overlap"),
        ("error", "a map cannot be joined to itself"),
        ("error", "with an offset of 3, the two maps do not touch"),
        ("error", "other joins put 'a' elsewhere: 1 up of where this one does"),
        ("warning", "the road at [1, 1] of 'd' leads to [1, 0] of 'e', where the player cannot go"),
        ("warning", "the player can cross this join nowhere"),
        ("warning", "'i' and 'j' meet on open ground, but are not joined"),
    ]


def test_a_mod_joins_its_map_to_the_game_s_and_a_second_mod_that_wants_the_place_is_warned(tmp_path):
    opening = 'patch: {maps: {field: {stamps: {gap: {at: [11, 2], grid: "."}}}}}\n'
    own = "maps:\n" + square("annex", "back: {to: field, edge: left}")
    mods = [write_pack(tmp_path, own + opening * (name == "one"), "tiny_game", name) for name in ("one", "two")]
    outcome = check("tiny_game", mods)
    assert [(each.code, each.severity) for each in outcome.problems] == [("clash", "warning")]
    assert outcome.content.boards["tiny_game:field"].across(Tile(12, 2)) == ("one:annex", (0, 2))
