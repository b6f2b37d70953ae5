"""Which of a map's conditional changes bear on walking at each tile."""

from collections.abc import Hashable, Iterator
from functools import cache
from itertools import combinations

from tallgrass.grid.board import Board
from tallgrass.grid.paths import ahead
from tallgrass.model.places import Facing, Tile

_MOST_COMBINED = 6
"""With more changes than this on one tile, only pairs of them are compared to find those that count."""


def _traits(board: Board, tile: Tile) -> Hashable:
    terrain = board.terrain(tile)
    rules = terrain.solid, terrain.needs, terrain.ledge, terrain.carries, terrain.counter, tuple(terrain.walls)
    return board.walkable(tile), *rules


def _subsets(indexes: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    most = len(indexes) if len(indexes) <= _MOST_COMBINED else 2
    return (each for size in range(most + 1) for each in combinations(indexes, size))


class Ground:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.changes = [index for index, each in enumerate(board.changes) if each.affects_walking]
        self.changes_at = cache(self._changes_at)
        self.is_open = cache(self._is_open)

    def _changes_at(self, tile: Tile) -> tuple[int, ...]:
        if not self.changes or not self.board.contains(tile):
            return ()
        near = self.board.changes_near(tile)
        traits = {active: _traits(self.board.variant(active), tile) for active in _subsets(near)}
        return tuple(
            index
            for index in near
            if any(traits[tuple(one for one in active if one != index)] != each for active, each in traits.items())
        )

    def _is_open(self, tile: Tile) -> bool | None:
        """Whether the tile is not solid. None if that changes."""
        return None if self.changes_at(tile) else not self.board.variant(()).solid(tile)

    def boards(self, *tiles: Tile) -> list[Board]:
        """A board for each way in which these tiles can be."""
        if not self.changes:
            return [self.board]
        if not any(map(self.changes_at, tiles)):
            return [self.board.variant(())]
        indexes = tuple(sorted({index for tile in tiles for index in self.changes_at(tile)}))
        return list(map(self.board.variant, _subsets(indexes)))

    def is_walled(self, tile: Tile, way: Facing) -> bool:
        """Whether that side of the tile has a wall whichever changes hold."""
        return self.board.has_walls and all(each.is_walled(tile, way) for each in self.boards(tile, ahead(tile, way)))

    def kind(self, tile: Tile) -> Hashable:
        """Equal for tiles that are alike whichever changes hold."""
        return self.changes_at(tile), *(_traits(board, tile) for board in self.boards(tile))
