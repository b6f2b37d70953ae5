"""A small plan of a map, in plain colours that suit any art."""

from collections.abc import Callable
from functools import lru_cache
from itertools import groupby

from tallgrass.grid.board import Board
from tallgrass.grid.joins import Area, Rect
from tallgrass.model.fields import Rgb
from tallgrass.model.ids import Id
from tallgrass.model.places import Map, Tile
from tallgrass.ui.toolkit.canvas import Canvas, Quad

_SOLID, _WATER, _ROAD, _WILD = (56, 84, 80), (96, 160, 232), (240, 216, 160), (72, 152, 80)
_GROUND, _STONE, _WARP = (144, 204, 120), (176, 160, 152), (255, 255, 255)
_CARRYING = (184, 228, 248)

_BLOCK = 16


def _colour(board: Board, tile: Tile) -> Rgb:
    terrain = board.terrain(tile)
    if tile in board.warps:
        return _WARP
    if board.solid(tile):
        return _WATER if terrain.needs or terrain.animated else _SOLID
    if terrain.carries:
        return _CARRYING
    return (
        _ROAD if terrain.road else _WILD if terrain.wild else _STONE if board.style in ("cave", "indoor") else _GROUND
    )


@lru_cache(maxsize=256)
def _stretch(board: Board, block: int, y: int) -> list[Rgb]:
    return [_colour(board, Tile(x, y)) for x in range(block * _BLOCK, min((block + 1) * _BLOCK, board.width))]


@lru_cache(maxsize=16)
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


def is_too_dark(record: Map) -> bool:
    """Whether a plan would give away what the map's darkness hides."""
    return 2 * record.darkness.numerator >= record.darkness.denominator


def plan_size(area: Area, columns: int, rows: int, scale: int) -> tuple[int, int]:
    left, top, right, bottom = area.bounds
    return min(columns, right - left) * scale, min(rows, bottom - top) * scale


def draw_plan(
    canvas: Canvas,
    area: Area,
    board_of: Callable[[Id], Board | None],
    focus: Tile,
    x: int,
    y: int,
    size: tuple[int, int],
    scale: int,
) -> tuple[int, int]:
    """The part of an area around a tile, without the maps that have no board. Returns that tile's screen position."""
    columns, rows, bounds = size[0] // scale, size[1] // scale, area.bounds
    left = max(bounds.left, min(focus.x - columns // 2, bounds.right - columns))
    top = max(bounds.top, min(focus.y - rows // 2, bounds.bottom - rows))
    canvas.rectangle(x - 1, y - 1, size[0] + 2, size[1] + 2, canvas.theme.ink)
    canvas.rectangle(x, y, *size, _SOLID)
    window = Rect(left, top, left + columns, top + rows)
    for name, place in area.places.items():
        if (part := window.shared(place)) and (board := board_of(name)):
            corner = x + (part.left - left) * scale, y + (part.top - top) * scale
            extent = (part.right - part.left) * scale, (part.bottom - part.top) * scale
            canvas.items += _plan(board, part.left - place.left, part.top - place.top, *corner, extent, scale)
    return x + (focus.x - left) * scale, y + (focus.y - top) * scale


def draw_marker(canvas: Canvas, at: tuple[int, int], scale: int) -> None:
    canvas.rectangle(at[0] - 1, at[1] - 1, scale + 2, scale + 2, canvas.theme.ink)
    canvas.rectangle(*at, scale, scale, (255, 88, 88))
