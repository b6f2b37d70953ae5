"""Puts roaming creatures in a map's grass."""

from collections.abc import Collection, Mapping

import esper

from tallgrass.grid.board import Board
from tallgrass.grid.paths import distance, spread
from tallgrass.model.ids import Id
from tallgrass.model.places import Map, Tile
from tallgrass.model.rng import Rng
from tallgrass.model.rules import Roaming
from tallgrass.state.progress import TICKS_PER_SECOND
from tallgrass.world.components import Appearance, Motion, Position, Roamer

PATCH_REACH = 16
"""A creature's patch is the grass joined to where it appeared, this many steps out at most."""
PLACING_TRIES = 30


def roaming_interval(rules: Roaming) -> int:
    return max(1, rules.interval_ms * TICKS_PER_SECOND // 1000)


def draw_encounter(record: Map, rng: Rng) -> tuple[Id, int]:
    species = rng.weighted(list(record.encounters), [each.weight for each in record.encounters.values()])
    return species, rng.between(*record.encounters[species].levels)


class Wildlife:
    def __init__(self, board: Board, record: Map, rules: Roaming | None, people: Collection[Tile], rng: Rng) -> None:
        self._board = board
        self._record = record
        self._rules = rules if record.encounters and board.grass else None
        self._people = people
        self._rng = rng

    def populate(self, player: Tile) -> None:
        self._fill(self._rng.between(*self._rules.count) if self._rules else 0, player)

    def replenish(self, player: Tile) -> None:
        self._fill(self._rules.count[0] if self._rules else 0, player)

    def _fill(self, count: int, player: Tile) -> None:
        standing = {position.tile for _, (position, _) in esper.get_components(Position, Roamer)}
        while self._rules and len(standing) < count:
            tries = [self._rng.pick(self._board.grass) for _ in range(PLACING_TRIES)]
            free = [tile for tile in tries if tile not in standing and tile not in self._people and tile != player]
            if not free:
                return
            # Out of chasing range if the grass allows, so that nobody is ambushed on arrival.
            calm = self._rules.chase + 1
            tile = max(free, key=lambda tile: min(distance(tile, player), calm))
            standing.add(tile)
            wait = roaming_interval(self._rules)
            self.add(*draw_encounter(self._record, self._rng), tile, Position(tile), wait + self._rng.below(wait))

    def add(self, species: Id, level: int, home: Tile, position: Position, wait: int) -> Roamer | None:
        """None if it could not stand there."""
        tiles = self._range(home) if self._rules and self._board.is_grass(home) else {}
        if not self._rules or position.tile not in tiles:
            return None
        roamer = Roamer(species, level, home, tiles, wait)
        motion = Motion(pace=max(1, 2 * roaming_interval(self._rules) // 3))
        esper.create_entity(position, motion, Appearance(creature=species), roamer)
        return roamer

    def _range(self, home: Tile) -> Mapping[Tile, int]:
        board = self._board
        assert self._rules
        patch = [tile for tile, _ in spread([home], board.is_grass, PATCH_REACH)]
        return dict(spread(patch, lambda tile: board.walkable(tile) and tile not in board.warps, self._rules.leash))
