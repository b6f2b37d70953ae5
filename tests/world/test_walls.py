"""Sides of tiles that cannot be crossed."""

import pytest

from tallgrass.grid.board import Board
from tallgrass.grid.joins import JoinedEdge, Rect
from tallgrass.grid.paths import route
from tallgrass.grid.traversal import OpenGround, take_step
from tallgrass.model.media.art import Terrain
from tallgrass.model.places import Tile

TERRAINS = {".": Terrain(), "[": Terrain(walls=["left"])}


def board_of(*rows):
    return Board([list(row) for row in rows], TERRAINS, "wild")


@pytest.mark.parametrize("mover", ["player", "person", "load"])
def test_a_wall_stops_steps_both_ways_and_only_on_its_side(mover):
    board = board_of(".[.", "...")
    steps = [((0, 0), "right"), ((1, 0), "left"), ((2, 0), "left"), ((1, 1), "up"), ((1, 0), "right")]
    taken = [bool(take_step(board, Tile(*at), way, OpenGround(), mover)) for at, way in steps]
    assert taken == [False, False, True, True, True]


def test_routes_go_round_a_wall_and_sight_ends_at_it():
    board = board_of(".[.", "...")
    assert route(Tile(0, 0), Tile(1, 0), board.walkable, walled=board.is_walled) == ["down", "right", "up"]
    assert list(board.in_sight(Tile(2, 0), "left", 4)) == [(1, 0)]


@pytest.mark.parametrize(("far", "crosses"), [(".", True), ("[", False)])
def test_a_wall_on_the_far_side_of_a_join_counts(far, crosses):
    class Beside(OpenGround):
        def beyond(self, map_id):
            return board_of(far), OpenGround()

    board = board_of(".")
    board.joins.append(JoinedEdge("far", "right", Rect(1, 0, 2, 1)))
    assert bool(take_step(board, Tile(0, 0), "right", Beside())) == crosses
