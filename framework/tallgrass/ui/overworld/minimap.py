"""A small plan of a map, in plain colours that suit any art."""

from functools import lru_cache
from itertools import groupby

from tallgrass.grid.board import Board
from tallgrass.model.fields import Rgb
from tallgrass.model.places import Tile
from tallgrass.ui.toolkit.canvas import Canvas, Quad

_SOLID, _WATER, _ROAD, _WILD = (56, 84, 80), (96, 160, 232), (240, 216, 160), (72, 152, 80)
_GROUND, _STONE, _WARP = (144, 204, 120), (176, 160, 152), (255, 255, 255)


_BLOCK = 16


def _colour(board: Board, tile: Tile) -> Rgb:
    terrain = board.terrain(tile)
    if tile in board.warps:
        return _WARP
    if board.solid(tile):
        return _WATER if terrain.needs or terrain.animated else _SOLID
    return (
        _ROAD if terrain.road else _WILD if terrain.wild else _STONE if board.style in ("cave", "indoor") else _GROUND
    )


@lru_cache(maxsize=256)
def _stretch(board: Board, block: int, y: int) -> list[Rgb]:
    return [_colour(board, Tile(x, y)) for x in range(block * _BLOCK, min((block + 1) * _BLOCK, board.width))]


@lru_cache(maxsize=2)
def _plan(board: Board, left: int, top: int, x: int, y: int, size: tuple[int, int], scale: int) -> list[Quad]:
    """A rectangle for each run of one colour."""
    quads, columns = [], size[0] // scale
    blocks, skip = range(left // _BLOCK, (left + columns - 1) // _BLOCK + 1), left % _BLOCK
    for row in range(size[1] // scale):
        start = x
        for colour, same in groupby(
            [each for block in blocks for each in _stretch(board, block, top + row)][skip : skip + columns]
        ):
            length = scale * len(list(same))
            quads += [Quad(None, None, start, y + row * scale, length, scale, colour)] if colour != _SOLID else []
            start += length
    return quads


def plan_size(board: Board, columns: int, rows: int, scale: int) -> tuple[int, int]:
    return min(columns, board.width) * scale, min(rows, board.height) * scale


def draw_plan(
    canvas: Canvas, board: Board, focus: Tile, x: int, y: int, size: tuple[int, int], scale: int
) -> tuple[int, int]:
    """The part of the map around a tile. Returns where that tile is on the screen."""
    columns, rows = size[0] // scale, size[1] // scale
    left = max(0, min(focus.x - columns // 2, board.width - columns))
    top = max(0, min(focus.y - rows // 2, board.height - rows))
    canvas.rectangle(x - 1, y - 1, size[0] + 2, size[1] + 2, canvas.theme.ink)
    canvas.rectangle(x, y, *size, _SOLID)
    canvas.items += _plan(board, left, top, x, y, size, scale)
    return x + (focus.x - left) * scale, y + (focus.y - top) * scale


def draw_marker(canvas: Canvas, at: tuple[int, int], scale: int) -> None:
    canvas.rectangle(at[0] - 1, at[1] - 1, scale + 2, scale + 2, canvas.theme.ink)
    canvas.rectangle(*at, scale, scale, (255, 88, 88))
