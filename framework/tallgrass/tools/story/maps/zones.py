"""A map cut into zones, within which the player can walk freely whatever the story's state."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from tallgrass.grid.paths import OPPOSITE, STEPS, ahead, spread
from tallgrass.model.ids import Id
from tallgrass.model.places import Facing, Tile
from tallgrass.tools.story.maps.stations import Station
from tallgrass.tools.story.states.facts import Fact, facts_in
from tallgrass.tools.story.states.tracking import Tracking
from tallgrass.tools.story.static.cast import Npc, cast_of

Stance = tuple[Tile, Facing]


class Sightline(NamedTuple):
    station: int
    way: Facing
    between: list[Tile]


class Zones:
    """A zone is named by its first tile. A tile on which something may happen is a zone of its own."""

    def __init__(self, tracking: Tracking, map_id: Id) -> None:
        self.board = tracking.content.boards[map_id]
        self.people = cast_of(tracking.content).people[map_id]
        self._items, self._counts_steps = tracking.content.items, tracking.counts_steps
        self._stations = {
            name: list(tracking.stations[map_id].get(name) or [Station(self.board.posts[name], npc.facing)])
            for name, npc in self.people.items()
        }
        self.bodies: dict[Tile, list[tuple[Id, int]]] = defaultdict(list)
        """The NPCs that may stand on each tile, as (name, station number)."""
        self.watchers: dict[Tile, dict[Id, list[Sightline]]] = defaultdict(dict)
        """The NPCs that are sure to see the player on each tile, with a sightline from each station in view."""
        self._glimpsed: dict[tuple[Id, int], list[Tile]] = {}
        for name, npc in self.people.items():
            self._add(tracking, name, npc)
        self._zones: dict[Tile, Tile] = {}
        self.tiles: dict[Tile, list[Tile]] = {}
        self._kind = cache(self._kind_of)
        self.exits = cache(self._exits)

    def _add(self, tracking: Tracking, name: Id, npc: Npc) -> None:
        # An untracked pick-up can always be collected, so it never blocks.
        loose = npc.spec.noun == "pickup" and npc.when and next(facts_in(npc.when.tree)) not in tracking.limits
        for number, (post, facing) in enumerate(self._stations[name]):
            if npc.has_body and npc.moves in ("stand", "turn") and not loose:
                self.bodies[post].append((name, number))
            ways = STEPS if npc.sees_all_ways or npc.moves != "stand" else (facing,)
            lines = {way: list(self.board.in_sight(post, way, npc.sight)) for way in ways}
            if npc.moves == "stand" and (not npc.trainer or Fact("beat", npc.trainer) in tracking.limits):
                for way, line in lines.items():
                    for index, tile in enumerate(line):
                        self.watchers[tile].setdefault(name, []).append(Sightline(number, way, line[:index]))
            else:
                self._glimpsed[name, number] = [tile for line in lines.values() for tile in line]

    def _kind_of(self, tile: Tile) -> object:
        """A key for grouping tiles: neighbours with equal keys share a zone. None if the tile is not walkable."""
        board = self.board
        if not board.walkable(tile, self._items):
            return None
        if (
            self._counts_steps
            or tile in self.bodies
            or tile in self.watchers
            or tile in board.warps
            or board.sensors_at(tile)
        ):
            return tile
        return self.needs(tile) or "ground"

    def needs(self, tile: Tile) -> Id | None:
        return self.board.terrain(tile).needs if self.board.solid(tile) else None

    def of(self, tile: Tile) -> Tile:
        if tile not in self._zones:
            kind = self._kind(tile)
            tiles = [each for each, _ in spread([tile], lambda each: bool(kind) and self._kind(each) == kind)]
            self._zones |= dict.fromkeys(tiles, first := min(tiles))
            self.tiles[first] = tiles
        return self._zones[tile]

    def step(self, tile: Tile, facing: Facing) -> Tile | None:
        return self.board.step(tile, facing, self._items)

    def _exits(self, zone: Tile) -> dict[Tile, Stance]:
        """One way into each zone that is a step or a jump away."""
        found: dict[Tile, Stance] = {}
        for tile in self.tiles[zone]:
            for way in STEPS:
                if self._zones.get(ahead(tile, way)) != zone and (to := self.step(tile, way)) and self.of(to) != zone:
                    found.setdefault(self.of(to), (tile, way))
        return found

    def stances(self, at: Tile) -> Iterator[Stance]:
        """Where the player can stand to talk to someone."""
        for way in STEPS:
            for tile in (beside := ahead(at, OPPOSITE[way]), ahead(beside, OPPOSITE[way])):
                if self._kind(tile) and self.board.faced(tile, way) == at:
                    yield tile, way

    def underfoot(self, name: Id, tile: Tile) -> list[Tile]:
        """The tile, if the NPC has no body and so can be examined by standing on it; else nothing."""
        return [] if self.people[name].has_body else [tile]

    def meetings(self) -> Iterator[tuple[Id, int, Tile]]:
        """Each NPC at each of its stations, with each tile on which the player may meet it."""
        for name, npc in self.people.items():
            for number, (post, _) in enumerate(self._stations[name]):
                places = [post, *npc.route]
                if npc.moves == "wander":
                    places = [tile for tile, _ in spread(places, self.board.walkable, npc.range)]
                tiles = [tile for at in places for tile, _ in self.stances(at)]
                tiles += self._glimpsed.get((name, number), []) + self.underfoot(name, post)
                yield from ((name, number, tile) for tile in dict.fromkeys(tiles) if self._kind(tile))
