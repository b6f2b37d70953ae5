"""A compiled map: the one table of what is drawn, what blocks walking and what blocks sight."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from tallgrass.grid.paths import STEPS, ahead, spread
from tallgrass.model.art import Terrain
from tallgrass.model.ids import Id
from tallgrass.model.places import Facing, Tile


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

    def is_grass(self, tile: Tile) -> bool:
        """Whether wild creatures can appear there."""
        return self.walkable(tile) and self.terrain(tile).wild and tile not in self.warps

    @cached_property
    def grass(self) -> list[Tile]:
        wild = {full for full, terrain in self._terrains.items() if terrain.wild}
        likely = [Tile(x, y) for y, row in enumerate(self.cells) for x, cell in enumerate(row) if cell in wild]
        return [tile for tile in dict.fromkeys((*likely, *self._covered)) if self.is_grass(tile)]

    def free_tile_near(self, tile: Tile, taken: Collection[Tile]) -> Tile:
        """The tile itself, or else the nearest that the player can stand on."""
        start = Tile(min(max(tile.x, 0), self.width - 1), min(max(tile.y, 0), self.height - 1))
        if self.walkable(start) and start not in taken:
            return start
        # Along open ground first, so that nobody lands on the far side of a wall.
        nearby = (each for passable in (self.walkable, self.contains) for each, _ in spread([start], passable))
        return next(
            (each for each in nearby if self.walkable(each) and each not in taken and each not in self.warps), start
        )

    def seat_near(self, tile: Tile, taken: Collection[Tile]) -> Tile:
        """Where an NPC can be talked to without standing in anyone's way."""

        def suits(seat: Tile) -> bool:
            around = [Tile(seat.x + dx, seat.y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
            ring = {each for each in around if self.walkable(each)}
            fronts = {ahead(seat, way) for way in STEPS} & ring - set(self.npcs.values())
            joined = {each for each, _ in spread(sorted(fronts)[:1], lambda each: each in ring)}
            return bool(fronts) and (not self.walkable(seat) or fronts <= joined)

        free = (
            each
            for each, _ in spread([tile], lambda each: not self.solid(each))
            if each not in taken and each not in self.warps
        )
        return next(filter(suits, free), tile)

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
