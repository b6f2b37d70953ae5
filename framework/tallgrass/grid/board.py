"""A compiled map: the one table of what is drawn, what blocks walking and what blocks sight."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from tallgrass.model.art import Terrain
from tallgrass.model.ids import Id
from tallgrass.model.places import Facing, Tile

STEPS: dict[Facing, tuple[int, int]] = {"down": (0, 1), "left": (-1, 0), "right": (1, 0), "up": (0, -1)}
OPPOSITE: dict[Facing, Facing] = {"down": "up", "up": "down", "left": "right", "right": "left"}


def ahead(tile: Tile, facing: Facing) -> Tile:
    dx, dy = STEPS[facing]
    return Tile(tile.x + dx, tile.y + dy)


def distance(a: Tile, b: Tile) -> int:
    return abs(a.x - b.x) + abs(a.y - b.y)


class Destination(NamedTuple):
    map: Id
    tile: Tile


class Board:
    def __init__(self, cells: Sequence[Sequence[Id]], terrains: Mapping[Id, Terrain], roads_only: bool) -> None:
        self.cells = cells
        self.width, self.height = len(cells[0]), len(cells)
        self.props: list[tuple[Tile, Id]] = []
        self.spots: dict[Id, Tile] = {}
        self.warps: dict[Tile, Destination] = {}
        self.npcs: dict[Id, Tile] = {}
        self._terrains = terrains
        self._roads_only = roads_only
        self._covered: dict[Tile, Terrain] = {}

    def add_prop(self, at: Tile, terrain: Id) -> None:
        self.props.append((at, terrain))
        record = self._terrains[terrain]
        for dy, row in enumerate(record.footprint):
            self._covered |= {Tile(at.x + dx, at.y + dy): record for dx, mark in enumerate(row) if mark == "#"}

    def contains(self, tile: Tile) -> bool:
        return 0 <= tile.x < self.width and 0 <= tile.y < self.height

    def terrain(self, tile: Tile) -> Terrain:
        """What decides this tile: its prop, or else its ground."""
        return self._covered.get(tile) or self._terrains[self.cells[tile.y][tile.x]]

    def solid(self, tile: Tile) -> bool:
        return not self.contains(tile) or self.terrain(tile).solid

    def walkable(self, tile: Tile) -> bool:
        return not self.solid(tile) and (not self._roads_only or self.terrain(tile).road or tile in self.warps)

    def tiles(self) -> Iterator[Tile]:
        return (Tile(x, y) for y in range(self.height) for x in range(self.width))

    def in_sight(self, origin: Tile, facing: Facing, reach: int) -> Iterator[Tile]:
        """The tiles seen along a straight line, nearest first."""
        tile = origin
        for _ in range(reach):
            tile = ahead(tile, facing)
            if self.solid(tile):
                return
            yield tile
