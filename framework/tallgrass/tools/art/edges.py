"""The `edges` block: ground that joins its neighbours, drawn in each of the 47 shapes."""

import numpy as np

from tallgrass.grid.autotile import NEIGHBOURS, SHAPES, Shape
from tallgrass.model.media.art import USUAL_TILE
from tallgrass.tools.art.canvas import SIDES, Mask, Pixels, blank, looking, painted, paste, size_of
from tallgrass.tools.art.shapes import coordinates
from tallgrass.tools.art.source import Line
from tallgrass.tools.art.values import ArtArguments

MAX_ROWS = 16
_PASS = 150_000
"""The budget cost of one pass over all the shapes."""
CENTRE = (slice(USUAL_TILE, 2 * USUAL_TILE), slice(USUAL_TILE, 2 * USUAL_TILE))


def _ground(shape: Shape, inset: int, radius: int, wobble: int) -> Mask:
    """Where the ground lies in a cell and its eight neighbours."""
    x, y = (axis + 0.5 - USUAL_TILE for axis in coordinates((3 * USUAL_TILE, 3 * USUAL_TILE)))
    gap_x = {-1: np.maximum(x, 0), 0: np.maximum(np.maximum(-x, x - USUAL_TILE), 0), 1: np.maximum(USUAL_TILE - x, 0)}
    gap_y = {-1: np.maximum(y, 0), 0: np.maximum(np.maximum(-y, y - USUAL_TILE), 0), 1: np.maximum(USUAL_TILE - y, 0)}
    depth = np.full((3 * USUAL_TILE, 3 * USUAL_TILE), float(USUAL_TILE))
    for dx, dy in set(NEIGHBOURS) - shape:
        across, down = gap_x[dx], gap_y[dy]
        depth = np.minimum(depth, np.hypot(across, down) if radius else np.maximum(across, down))
        if radius and dx and dy and not {(dx, 0), (0, dy)} & shape:
            reach = radius + inset
            rounded = reach - np.hypot(np.maximum(reach - across, 0), np.maximum(reach - down, 0))
            depth = np.where(rounded < reach, np.minimum(depth, rounded), depth)
    # The wobble repeats with the tiles, so that neighbours meet.
    waves = sum(np.sin(axis * np.pi / 4 + 1) + 0.6 * np.sin(axis * np.pi / 8) for axis in (x, y))
    return np.asarray((depth > 0) & (depth + 0.3 * wobble * waves > inset))


def _within(ground: Mask, distance: int, offsets: list[tuple[int, int]]) -> Mask:
    """The ground that is no farther than `distance` from an edge that lies in one of these directions."""
    inner = ground
    for _ in range(distance):
        inner = np.logical_and.reduce([inner, *(looking(inner, dx, dy) for dx, dy in offsets)])
    return ground & ~inner


def _layers(step: ArtArguments, grounds: list[Mask], rows: int, square: bool) -> list[list[Pixels]]:
    """What one step draws, by row and shape."""
    name = step.keyword.one_of("step", ["fill", "rim", "halo", "texture"])
    around = list(NEIGHBOURS if square else SIDES.values())
    if name == "texture":
        picture, margin = step.picture(), step.integer("margin", 0, USUAL_TILE, default=0)
        if size_of(picture) not in ((USUAL_TILE, USUAL_TILE), (USUAL_TILE * rows, USUAL_TILE)):
            raise step.keyword.error(
                f"a texture must be one tile of {USUAL_TILE}x{USUAL_TILE}, or one for each row side by side"
            )
        step.spend(_PASS, margin)
        inner = [(ground & ~_within(ground, margin, around))[CENTRE][..., None] for ground in grounds]
        tiles = np.hsplit(picture, picture.shape[1] // USUAL_TILE)
        return [[tiles[row % len(tiles)] * mask for mask in inner] for row in range(rows)]
    colour, masks = step.colour(), grounds
    if name != "fill":
        width = step.take("a number").integer(1, USUAL_TILE)
        step.spend(_PASS, width)
        offsets = [SIDES[step.choice("side", SIDES)]] if "side" in step else around
        if name == "rim":
            masks = [_within(ground, width, offsets) for ground in grounds]
        else:
            masks = [_within(~ground, width, [(-dx, -dy) for dx, dy in offsets]) for ground in grounds]
    return [[painted(mask[CENTRE], colour) for mask in masks]] * rows


def draw_edges(head: ArtArguments, body: list[Line]) -> Pixels:
    rows = head.integer("rows", 1, MAX_ROWS, default=1)
    inset, radius = head.integer("inset", 0, 6, default=0), head.integer("round", 0, 10, default=0)
    wobble = head.integer("wobble", 0, 4, default=0)
    head.spend(_PASS, 3)
    grounds = [_ground(shape, inset, radius, wobble) for shape in SHAPES]
    sheet = blank(USUAL_TILE * len(SHAPES), USUAL_TILE * rows)
    for line in body:
        step = ArtArguments(line, head.workspace)
        step.spend(_PASS + USUAL_TILE * USUAL_TILE * len(SHAPES) * rows)
        paste(sheet, np.vstack([np.hstack(row) for row in _layers(step, grounds, rows, square=not radius)]))
        step.finish()
    return sheet
