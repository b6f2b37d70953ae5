"""Where each shape is in a terrain's `edges` picture."""

from tallgrass.grid.autotile import SHAPES
from tallgrass.grid.painting import Region
from tallgrass.model.fields import Picture

FOLDED_COLUMNS, FOLDED_ROWS = 12, 4
"""The layout for tiles so large that one row of all the shapes would pass the limit on an image's side."""


def edge_layout(picture: Picture) -> tuple[int, int]:
    """The columns and rows that one set of the shapes takes."""
    is_folded = picture.size[0] == FOLDED_COLUMNS * picture.tile_size
    return (FOLDED_COLUMNS, FOLDED_ROWS) if is_folded else (len(SHAPES), 1)


def edge_variants(picture: Picture) -> int:
    return picture.size[1] // (edge_layout(picture)[1] * picture.tile_size)


def edge_region(picture: Picture, shape: int, variant: int = 0) -> Region:
    (columns, rows), side = edge_layout(picture), picture.tile_size
    return shape % columns * side, (variant * rows + shape // columns) * side, side, side
