"""What is drawn beyond a map's edge."""

import pytest

from tallgrass.grid.board import Board
from tallgrass.ui.toolkit.ground import Ground
from tests.games import content_of

LEGEND = {"_": "pixel_kit:void", "#": "pixel_kit:wall_brick", ".": "pixel_kit:floor_dark"}


@pytest.mark.parametrize(
    ("style", "grid", "above", "below"),
    [("indoor", "_#_ _._", "_", "_"), ("wild", "_#_ _._", "#", "."), ("indoor", ".#. _._", "#", ".")],
)
def test_only_a_room_with_a_solid_corner_is_surrounded_by_it(style, grid, above, below):
    terrains = content_of().terrains
    ground = Ground(Board([[LEGEND[mark] for mark in row] for row in grid.split()], terrains, style), 16)
    assert (ground.terrain(1, -2), ground.terrain(1, 3)) == (terrains[LEGEND[above]], terrains[LEGEND[below]])
