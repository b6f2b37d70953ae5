"""The `edges` block: ground that joins its neighbours, drawn in each of the 47 shapes."""

import numpy as np

from tallgrass.grid.autotile import NEIGHBOURS, SHAPES, Shape
from tallgrass.grid.edge_sheets import FOLDED_COLUMNS, FOLDED_ROWS
from tallgrass.model.fields import MAX_IMAGE_SIDE, USUAL_TILE
from tallgrass.model.media.art import LARGEST_TILE, SMALLEST_TILE
from tallgrass.tools.art.canvas import SIDES, Mask, Pixels, blank, looking, painted, paste, size_of
from tallgrass.tools.art.shapes import coordinates
from tallgrass.tools.art.source import Line
from tallgrass.tools.art.values import ArtArguments

MAX_ROWS = 16
_PASS = 150_000
"""The budget cost of one pass over all the shapes, with tiles of 16 pixels."""


def _pass_cost(side: int) -> int:
    return _PASS * max(side, USUAL_TILE) ** 2 // USUAL_TILE**2


def _ground(shape: Shape, side: int, inset: int, radius: int, wobble: int) -> Mask:
    """Where the ground lies in a cell and its eight neighbours."""
    x, y = (axis + 0.5 - side for axis in coordinates((3 * side, 3 * side)))
    gap_x = {-1: np.maximum(x, 0), 0: np.maximum(np.maximum(-x, x - side), 0), 1: np.maximum(side - x, 0)}
    gap_y = {-1: np.maximum(y, 0), 0: np.maximum(np.maximum(-y, y - side), 0), 1: np.maximum(side - y, 0)}
    depth = np.full((3 * side, 3 * side), float(side))
    for dx, dy in set(NEIGHBOURS) - shape:
        across, down = gap_x[dx], gap_y[dy]
        depth = np.minimum(depth, np.hypot(across, down) if radius else np.maximum(across, down))
        if radius and dx and dy and not {(dx, 0), (0, dy)} & shape:
            reach = radius + inset
            rounded = reach - np.hypot(np.maximum(reach - across, 0), np.maximum(reach - down, 0))
            depth = np.where(rounded < reach, np.minimum(depth, rounded), depth)
    # The wobble repeats with the tiles, so that neighbours meet.
    waves = sum(np.sin(axis * np.pi / (side / 4) + 1) + 0.6 * np.sin(axis * np.pi / (side / 2)) for axis in (x, y))
    return np.asarray((depth > 0) & (depth + 0.3 * wobble * waves > inset))


def _within(ground: Mask, distance: int, offsets: list[tuple[int, int]]) -> Mask:
    """The ground that is no farther than `distance` from an edge that lies in one of these directions."""
    inner = ground
    for _ in range(distance):
        inner = np.logical_and.reduce([inner, *(looking(inner, dx, dy) for dx, dy in offsets)])
    return ground & ~inner


def _layers(step: ArtArguments, grounds: list[Mask], side: int, rows: int, square: bool) -> list[list[Pixels]]:
    """What one step draws, by row and shape."""
    name = step.keyword.one_of("step", ["fill", "rim", "halo", "texture"])
    around = list(NEIGHBOURS if square else SIDES.values())
    centre = slice(side, 2 * side), slice(side, 2 * side)
    if name == "texture":
        picture, margin = step.picture(), step.integer("margin", 0, side, default=0)
        if size_of(picture) not in ((side, side), (side * rows, side)):
            raise step.keyword.error(f"a texture must be one tile of {side}x{side}, or one for each row side by side")
        step.spend(_pass_cost(side), margin)
        inner = [(ground & ~_within(ground, margin, around))[centre][..., None] for ground in grounds]
        tiles = np.hsplit(picture, picture.shape[1] // side)
        return [[tiles[row % len(tiles)] * mask for mask in inner] for row in range(rows)]
    colour, masks = step.colour(), grounds
    if name != "fill":
        width = step.take("a number").integer(1, side)
        step.spend(_pass_cost(side), width)
        offsets = [SIDES[step.choice("side", SIDES)]] if "side" in step else around
        if name == "rim":
            masks = [_within(ground, width, offsets) for ground in grounds]
        else:
            masks = [_within(~ground, width, [(-dx, -dy) for dx, dy in offsets]) for ground in grounds]
    return [[painted(mask[centre], colour) for mask in masks]] * rows


def _folded(sheet: Pixels, side: int) -> Pixels:
    """Cuts each row of shapes into several."""
    spare = blank((FOLDED_COLUMNS * FOLDED_ROWS - len(SHAPES)) * side, len(sheet))
    rows = np.vsplit(np.hstack([sheet, spare]), len(sheet) // side)
    return np.vstack([part for row in rows for part in np.hsplit(row, FOLDED_ROWS)])


def draw_edges(head: ArtArguments, body: list[Line]) -> Pixels:
    side = head.integer("tile", SMALLEST_TILE, LARGEST_TILE, default=USUAL_TILE)
    folds = side * len(SHAPES) > MAX_IMAGE_SIDE
    rows = head.integer("rows", 1, min(MAX_ROWS, MAX_IMAGE_SIDE // (side * (FOLDED_ROWS if folds else 1))), default=1)
    inset, radius, wobble = (
        head.integer(name, 0, most * side // USUAL_TILE, default=0)
        for name, most in (("inset", 6), ("round", 10), ("wobble", 4))
    )
    head.spend(_pass_cost(side), 3)
    grounds = [_ground(shape, side, inset, radius, wobble) for shape in SHAPES]
    sheet = blank(side * len(SHAPES), side * rows)
    for line in body:
        step = ArtArguments(line, head.workspace)
        step.spend(_pass_cost(side) + side * side * len(SHAPES) * rows)
        paste(sheet, np.vstack([np.hstack(row) for row in _layers(step, grounds, side, rows, square=not radius)]))
        step.finish()
    return _folded(sheet, side) if folds else sheet
