"""A small plan of a map, in plain colours and patterns that suit any art."""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

from tallgrass.grid.board import Board
from tallgrass.grid.joins import Area, Rect
from tallgrass.model.fields import Picture, Rgb
from tallgrass.model.ids import Id
from tallgrass.model.places import Map, Tile
from tallgrass.ui.toolkit.canvas import WHITE, Canvas, Quad
from tallgrass.ui.toolkit.drawn import as_picture, from_rows

PATTERN = 3
"""The side of a tile's pattern."""
TILES = (24, 18)
_BLOCK = 16


class _Ground(NamedTuple):
    """How a kind of tile is drawn. Each differs from the others in lightness or in pattern, and not only in hue."""

    colour: Rgb
    pattern: str = "... ... ..."
    mark: Rgb = (0, 0, 0)


_WALL = _Ground((40, 52, 60))
_OPEN = _Ground((148, 196, 124))
_FLOOR = _Ground((180, 168, 164))
_PATH = _Ground((252, 240, 200))
_GRASS = _Ground((88, 164, 84), "#.# .#. ...", (24, 92, 52))
_WATER = _Ground((64, 120, 216), "... ### ...", (120, 176, 244))
_CARRYING = _Ground((200, 232, 248), "..# .#. #..", (140, 184, 224))
_LEDGE = _Ground(_OPEN.colour, "... ... ###", _WALL.colour)
_DOOR = _Ground((255, 255, 255), "... .#. .#.", (200, 72, 40))


def _ground(board: Board, tile: Tile) -> _Ground:
    terrain = board.terrain(tile)
    if tile in board.warps:
        return _DOOR
    if terrain.ledge:
        return _LEDGE
    if terrain.solid:
        return _WATER if terrain.is_liquid else _WALL
    if terrain.carries:
        return _CARRYING
    if terrain.wild:
        return _GRASS
    return _PATH if terrain.road and not terrain.open_ground else _OPEN if board.under_sky else _FLOOR


@cache
def _strip(ground: _Ground) -> Picture:
    """A whole row of one kind of tile, so that a run of any length is one quad."""
    rows = " ".join(row * TILES[0] for row in ground.pattern.split())
    return as_picture(from_rows(rows, {".": ground.colour, "#": ground.mark}))


@lru_cache(maxsize=256)
def _stretch(board: Board, block: int, y: int) -> list[_Ground]:
    return [_ground(board, Tile(x, y)) for x in range(block * _BLOCK, min((block + 1) * _BLOCK, board.width))]


@lru_cache(maxsize=16)
def _plan(board: Board, left: int, top: int, x: int, y: int, columns: int, rows: int, side: int) -> list[Quad]:
    """A quad for each run of one kind of tile."""
    quads = []
    blocks, skip = range(left // _BLOCK, (left + columns - 1) // _BLOCK + 1), left % _BLOCK
    for row in range(rows):
        start = x
        for ground, same in groupby(
            [each for block in blocks for each in _stretch(board, block, top + row)][skip : skip + columns]
        ):
            length = side * len(list(same))
            box = start, y + row * side, length, side
            if "#" in ground.pattern:
                quads.append(Quad(_strip(ground), (0, 0, length * PATTERN // side, PATTERN), *box))
            elif ground is not _WALL:
                quads.append(Quad(None, None, *box, ground.colour))
            start += length
    return quads


def is_too_dark(record: Map) -> bool:
    """Whether a plan would give away what the map's darkness hides."""
    return 2 * record.darkness.numerator >= record.darkness.denominator


def _side(canvas: Canvas) -> int:
    """Pixels a tile: more on a larger screen."""
    return PATTERN * max(1, canvas.height // 192)


def plan_size(canvas: Canvas, area: Area) -> tuple[int, int]:
    (left, top, right, bottom), side = area.bounds, _side(canvas)
    return min(TILES[0], right - left) * side, min(TILES[1], bottom - top) * side


def draw_plan(canvas: Canvas, area: Area, board_of: Callable[[Id], Board | None], player: Tile, x: int, y: int) -> None:
    """The part of an area around the player, without the maps that have no board."""
    (width, height), bounds, side = plan_size(canvas, area), area.bounds, _side(canvas)
    columns, rows = width // side, height // side
    left = max(bounds.left, min(player.x - columns // 2, bounds.right - columns))
    top = max(bounds.top, min(player.y - rows // 2, bounds.bottom - rows))
    for edge, colour in ((2, canvas.theme.ink), (1, canvas.theme.paper), (0, _WALL.colour)):
        canvas.rectangle(x - edge, y - edge, width + 2 * edge, height + 2 * edge, colour)
    window = Rect(left, top, left + columns, top + rows)
    for name, place in area.places.items():
        if (part := window.shared(place)) and (board := board_of(name)):
            corner = x + (part.left - left) * side, y + (part.top - top) * side
            extent = part.right - part.left, part.bottom - part.top
            canvas.items += _plan(board, part.left - place.left, part.top - place.top, *corner, *extent, side)
    x, y = x + (player.x - left) * side, y + (player.y - top) * side
    for edge, colour in ((2, canvas.theme.ink), (1, WHITE), (0, (240, 56, 56))):
        canvas.rectangle(x - edge, y - edge, side + 2 * edge, side + 2 * edge, colour)
