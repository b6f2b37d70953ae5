"""A terrain that is another look for one."""

from tallgrass.grid.board import Board
from tallgrass.model.media.art import Terrain
from tallgrass.model.places import Tile
from tallgrass.packs.link.map_states import with_shared_rules


def test_it_has_that_ones_rules_and_answers_to_its_name():
    terrains = {"tree": Terrain(solid=True), "bare_tree": Terrain(counts_as="tree", wild=True)}
    board = Board([["bare_tree"]], terrains | with_shared_rules(terrains), "wild")
    tile = Tile(0, 0)
    assert (board.solid(tile), board.terrain(tile).wild) == (True, False)
    assert board.terrain_ids(tile) == ["bare_tree", "tree"]
