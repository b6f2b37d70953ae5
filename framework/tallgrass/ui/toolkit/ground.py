"""Which pictures each tile of a map shows."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from tallgrass.grid.autotile import shape_index
from tallgrass.grid.board import Board
from tallgrass.grid.painting import Layer
from tallgrass.model.art import TILE, Terrain
from tallgrass.model.fields import Picture
from tallgrass.model.ids import Id
from tallgrass.model.places import Tile
from tallgrass.model.rng import Rng

TERRAIN_FRAME_MS = 240
_BUCKET = 8


class Standing(NamedTuple):
    """An upright object. `x` and `y` are the map pixel of its bottom middle."""

    x: int
    y: int
    terrain: Terrain
    sprite: Picture


def _scatter(x: int, y: int) -> int:
    return Rng(x * 73_856_093 ^ y * 19_349_663).draw()


class Ground:
    """A map's tile layers and upright objects. Beyond its edges, a map of terrains repeats its nearest tile."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self._terrains = board.terrains
        self._stack = cache(self._beneath)
        self._props: dict[tuple[int, int], list[tuple[Tile, Id]]] = defaultdict(list)
        for at, terrain in board.props:
            self._props[at.x // _BUCKET, at.y // _BUCKET].append((at, terrain))
        self._standing: dict[tuple[int, int], list[Standing]] = {}

    def _beneath(self, full: Id) -> tuple[Id, ...]:
        under = self._terrains[full].under
        return (*self._stack(under), full) if under else (full,)

    def _cell(self, x: int, y: int) -> Id:
        board = self.board
        return board.cells[min(max(y, 0), board.height - 1)][min(max(x, 0), board.width - 1)]

    def _shape(self, x: int, y: int, alike: set[Id]) -> int:
        return shape_index(lambda dx, dy: not alike.isdisjoint(self._stack(self._cell(x + dx, y + dy))))

    def layers(self, x: int, y: int, above: bool) -> Iterator[Layer]:
        """The flat pictures of a tile, lowest first: those beneath whoever stands there, or those `above`."""
        if self.board.painting and self.board.contains(Tile(x, y)) and (x, y) not in self.board.stamped:
            yield from self.board.painting.layers(x, y, above)
        if above:
            return
        luck = _scatter(x, y)
        props = [full for at, full in self._props.get((x // _BUCKET, y // _BUCKET), ()) if at == (x, y)]
        for full in (*self._stack(self._cell(x, y)), *props):
            terrain = self._terrains[full]
            if picture := terrain.tiles:
                columns, rows = (side // TILE for side in picture.size)
                frames = tuple((luck % columns * TILE, row * TILE, TILE, TILE) for row in range(rows))
                yield Layer(picture, frames, (TERRAIN_FRAME_MS,) * rows)
            if picture := terrain.edges:
                column = self._shape(x, y, {full, *terrain.joins})
                rows = picture.image.height // TILE
                steps = range(rows if terrain.animated else 1)
                frames = tuple((column * TILE, (luck + step) % rows * TILE, TILE, TILE) for step in steps)
                yield Layer(picture, frames, (TERRAIN_FRAME_MS,) * len(frames))

    def standing(self, left: int, top: int, right: int, bottom: int) -> Iterator[Standing]:
        """The objects whose feet are within these map pixels."""
        side = _BUCKET * TILE
        # A prop is filed by its top left corner, which may be a bucket away from its feet.
        for row in range(top // side - 1, bottom // side + 1):
            for column in range(left // side - 1, right // side + 1):
                if (column, row) not in self._standing:
                    self._standing[column, row] = list(self._objects(column, row))
                yield from (
                    each for each in self._standing[column, row] if left <= each.x <= right and top <= each.y <= bottom
                )

    def _objects(self, column: int, row: int) -> Iterator[Standing]:
        tiles = [Tile(column * _BUCKET + dx, row * _BUCKET + dy) for dy in range(_BUCKET) for dx in range(_BUCKET)]
        for at, full in (*((tile, self._cell(*tile)) for tile in tiles), *self._props.get((column, row), ())):
            terrain = self._terrains[full]
            if terrain.sprites:
                lean = (_scatter(*at) >> 8) % (2 * terrain.jitter + 1) - terrain.jitter
                x = at.x * TILE + len(terrain.footprint[0]) * TILE // 2 + lean
                yield Standing(
                    x,
                    (at.y + len(terrain.footprint)) * TILE,
                    terrain,
                    terrain.sprites[_scatter(*at) % len(terrain.sprites)],
                )
