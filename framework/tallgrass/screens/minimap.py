"""A small plan of a map, in plain colours that suit any art."""

from functools import lru_cache
from itertools import groupby

from tallgrass.grid.board import Board
from tallgrass.model.fields import Rgb
from tallgrass.model.places import Tile
from tallgrass.screens.canvas import Canvas

_SOLID, _WATER, _ROAD, _WILD = (56, 84, 80), (96, 160, 232), (240, 216, 160), (72, 152, 80)
_GROUND, _STONE, _WARP = (144, 204, 120), (176, 160, 152), (255, 255, 255)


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
def _runs(board: Board, left: int, columns: int, y: int) -> list[tuple[int, int, Rgb]]:
    """Where each stretch of one colour starts in a row, and its length."""
    runs, start = [], 0
    for colour, same in groupby(_colour(board, Tile(x, y)) for x in range(left, left + columns)):
        length = len(list(same))
        runs += [(start, length, colour)] if colour != _SOLID else []
        start += length
    return runs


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
    for row in range(rows):
        for start, length, colour in _runs(board, left, columns, top + row):
            canvas.rectangle(x + start * scale, y + row * scale, length * scale, scale, colour)
    return x + (focus.x - left) * scale, y + (focus.y - top) * scale


def draw_marker(canvas: Canvas, at: tuple[int, int], scale: int) -> None:
    canvas.rectangle(at[0] - 1, at[1] - 1, scale + 2, scale + 2, canvas.theme.ink)
    canvas.rectangle(*at, scale, scale, (255, 88, 88))
