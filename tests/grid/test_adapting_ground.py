"""What is drawn beneath a terrain that `adapts`."""

import pytest

from tallgrass.grid.board import Board
from tallgrass.ui.toolkit.ground import Ground
from tests.games import CAMPAIGN, content_of

LEGEND = {
    "x": "seasons:thicket",
    "v": "seasons:vine_shoot",
    "l": "seasons:lily_pads",
    "s": "pixel_kit:sand",
    "p": "pixel_kit:coast_path",
    "#": "pixel_kit:chalk_cliff_face",
    "W": "pixel_kit:void",
}


@pytest.mark.parametrize(
    ("row", "drawn"),
    [
        ("pxp", ["sand"]),
        ("sxxxxxs", ["sand"]),
        ("sv#", ["sand", "chalk_cliff", "chalk_cliff_face", "vine_shoot"]),
        ("sls", ["sand", "lily_water", "lily_pads"]),
        ("WxW", ["grass"]),
    ],
)
def test_the_middle_tile_lies_on_the_ground_around_it(row, drawn):
    content = content_of(CAMPAIGN)
    ground = Ground(Board([[LEGEND[mark] for mark in row]], content.terrains, "wild"), 16)
    pictures = {full.split(":")[1]: each.tiles or each.edges for full, each in content.terrains.items()}
    assert [layer.picture for layer in ground.layers(len(row) // 2, 0, False)] == [pictures[name] for name in drawn]
