"""Keeps roaming creatures in the grass around the player."""

from collections.abc import Mapping

import esper

from tallgrass.grid.board import Board
from tallgrass.grid.paths import distance, spread
from tallgrass.model.ids import Id
from tallgrass.model.places import Map, Tile
from tallgrass.model.rng import Rng
from tallgrass.model.rules import Roaming
from tallgrass.state.progress import TICKS_PER_SECOND
from tallgrass.story.conditions import allows
from tallgrass.story.context import ScriptContext
from tallgrass.world.components import Appearance, Motion, Position, Roamer
from tallgrass.world.npcs import bodies

PATCH_REACH = 8
"""A creature's patch is the grass joined to where it appeared, this many steps out at most."""
NEARBY = 32
"""Creatures are kept within this many tiles of the player, across and down, so that a large map is not empty."""
PLACING_TRIES = 30


def roaming_interval(rules: Roaming) -> int:
    return max(1, rules.interval_ms * TICKS_PER_SECOND // 1000)


class Wildlife:
    def __init__(self, board: Board, record: Map, context: ScriptContext, rng: Rng) -> None:
        self._board = board
        self._record = record
        self._context = context
        self._rules = context.content.rules.roaming if record.encounters else None
        self._rng = rng
        self._grass: tuple[Tile, set[Id], list[Tile]] | None = None

    def draw_encounter(self) -> tuple[Id, int] | None:
        """A random species and level, or None if no encounter's `when` holds now."""
        table = {full: each for full, each in self._record.encounters.items() if allows(each.when, self._context)}
        if not table:
            return None
        species = self._rng.weighted(list(table), [each.weight for each in table.values()])
        return species, self._rng.between(*table[species].levels)

    def populate(self, player: Tile) -> None:
        for _ in range(self._rng.between(*self._rules.count) if self._rules else 0):
            self._spawn(player)

    def replenish(self, player: Tile) -> None:
        """Replaces at most one roamer that is gone, is left far behind, or whose `when` no longer holds."""
        if not self._rules:
            return
        roamers = sorted(esper.get_components(Position, Roamer), key=lambda each: each[0])
        for entity, (position, roamer) in roamers:
            gap, table = max(abs(position.tile.x - player.x), abs(position.tile.y - player.y)), self._record.encounters
            timely = roamer.species in table and allows(table[roamer.species].when, self._context)
            if gap > NEARBY * 3 // 2 or (gap > self._rules.give_up and not timely):
                esper.delete_entity(entity, immediate=True)
                self._spawn(player)
                return
        if len(roamers) < self._rules.count[0]:
            self._spawn(player)

    def _grass_near(self, player: Tile) -> list[Tile]:
        # By blocks, so that the answer depends on where the player is and not on how they got there.
        centre = Tile(player.x // 8 * 8 + 4, player.y // 8 * 8 + 4)
        board, bag = self._board, self._context.progress.bag
        crossed = {each.needs for each in board.terrains.values() if each.needs and each.needs in bag}
        if not self._grass or self._grass[:2] != (centre, crossed):
            grass = board.grass_within(centre.x - NEARBY, centre.y - NEARBY, centre.x + NEARBY, centre.y + NEARBY)
            # Water that the player cannot cross yet would draw the map's few creatures away from its land.
            self._grass = centre, crossed, [tile for tile in grass if board.walkable(tile, bag)]
        return self._grass[2]

    def _spawn(self, player: Tile) -> None:
        assert self._rules
        taken = bodies() | {position.tile for _, (position, _) in esper.get_components(Position, Roamer)}
        grass = self._grass_near(player)
        tries = grass if len(grass) <= PLACING_TRIES else [self._rng.pick(grass) for _ in range(PLACING_TRIES)]
        free = [tile for tile in tries if tile not in taken]
        if free and (found := self.draw_encounter()):
            # Out of chasing range if the grass allows, so that nobody is ambushed on arrival.
            tile = self._rng.pick([each for each in free if distance(each, player) > self._rules.chase] or free)
            wait = roaming_interval(self._rules)
            self.add(*found, tile, Position(tile), wait + self._rng.below(wait))

    def add(self, species: Id, level: int, home: Tile, position: Position, wait: int) -> Roamer | None:
        """Spawns a roamer. Returns None if its home or its tile is not valid for one."""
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
        afloat = board.is_water(home)

        def suits(tile: Tile) -> bool:
            """A creature keeps to the water or to the land."""
            return (board.is_water(tile) if afloat else board.walkable(tile)) and tile not in board.warps

        patch = [tile for tile, _ in spread([home], lambda tile: board.is_grass(tile) and suits(tile), PATCH_REACH)]
        return dict(spread(patch, suits, self._rules.leash))
