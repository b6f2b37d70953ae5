from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from tallgrass.grid.board import Board
from tallgrass.grid.paths import distance, route
from tallgrass.grid.searching import finish, search
from tallgrass.model.media.art import Terrain
from tallgrass.model.places import Tile
from tallgrass.model.rng import Rng

TERRAINS = {".": Terrain(), "#": Terrain(solid=True), "v": Terrain(ledge="down")}


@settings(max_examples=300)
@given(st.integers(0, 10**6), st.integers(1, 25), st.integers(1, 12), st.integers(0, 30))
def test_a_search_finds_a_path_as_short_as_a_plain_breadth_first_one(seed, width, height, slack):
    rng = Rng(seed)
    board = Board([[rng.pick(".......#v") for _ in range(width)] for _ in range(height)], TERRAINS, "wild")
    start, goal, prop, warp, *blocked = (Tile(rng.below(width), rng.below(height)) for _ in range(8))
    board.add_prop(prop, "#")
    board.warps[warp] = None

    def is_open(tile):
        return not (board.solid(tile) or tile in board.warps or tile in blocked)

    expected = route(start, goal, is_open, distance(start, goal) + slack)
    path = finish(search(board.open_row, (width, height), start, goal, blocked, slack))
    assert (path is None) == (expected is None)
    if path:
        assert (path[0], path[-1], len(path) - 1) == (start, goal, len(expected))
        assert all(map(is_open, path[1:-1])) and all(distance(*pair) == 1 for pair in pairwise(path))
