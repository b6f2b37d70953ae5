"""A map cut into zones, within which the player can walk freely whatever the story's state."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from functools import cache
from typing import Any, NamedTuple

from tallgrass.grid.paths import OPPOSITE, STEPS, ahead, spread
from tallgrass.grid.traversal import OpenGround, take_step
from tallgrass.model.entities import area
from tallgrass.model.ids import Id
from tallgrass.model.places import Facing, Tile
from tallgrass.tools.story.maps.ground import Ground
from tallgrass.tools.story.maps.stations import Station, stations_of
from tallgrass.tools.story.states.context import Stance
from tallgrass.tools.story.states.facts import Fact, facts_in
from tallgrass.tools.story.states.tracking import Tracking
from tallgrass.tools.story.static.cast import Actor

SOMEWHERE = Tile(-1, -1)
"""The player's tile on a puzzle's map, while only the puzzle knows it."""
Posted = tuple[Actor, int]
"""An entity at one of its stations."""


class Sightline(NamedTuple):
    station: int
    way: Facing
    between: list[Tile]
    sight: Any
    """The form of the watcher's component that sees this far."""


class Exit(NamedTuple):
    """All the steps out of a zone that do the same."""

    zone: Tile
    """The zone stepped into."""
    map: Id = ""
    """Its map, if that is across a join."""
    way: Facing | None = None
    """The direction, where it makes a difference."""
    tile: Tile | None = None
    """The tile stepped from, where that makes a difference."""


def area_of(sensor: Any, corner: Tile) -> list[Tile]:
    return area(corner, sensor.size)


class Zones:
    """A zone is named by its first tile. A tile on which something may happen is a zone of its own."""

    def __init__(self, tracking: Tracking, map_id: Id, zones_of: Callable[[Id], "Zones"]) -> None:
        self.map, self.content, self.cast, self._zones_of = map_id, tracking.content, tracking.cast, zones_of
        self.board = self.content.boards[map_id]
        self.ground, self.people = Ground(self.board), self.cast.people[map_id]
        self.puzzle, self.counts_steps = tracking.puzzles.get(map_id), tracking.counts_steps
        self.passing = tracking.passing[map_id]
        """The entities that scripts spawn or remove."""
        self._open = OpenGround(self.content.items)
        self.stations: dict[Id, list[Station]] = {
            name: stations_of(actor, tracking.stations[map_id]) for name, actor in self.people.items()
        }
        self.bodies: dict[Tile, list[Posted]] = defaultdict(list)
        """Who may block each tile, other than loads. `carriers` and `sensors` are alike."""
        self.carriers: dict[Tile, list[Posted]] = defaultdict(list)
        self.sensors: dict[Tile, list[Posted]] = defaultdict(list)
        self.watchers: dict[Tile, dict[Id, list[Sightline]]] = defaultdict(dict)
        """The entities that are sure to see the player on each tile, with a sightline from each station in view."""
        self._glimpsed: dict[tuple[Id, int], list[Tile]] = defaultdict(list)
        for actor in self.people.values():
            self._add(tracking, actor)
        self._zones: dict[Tile, Tile] = {}
        self.tiles: dict[Tile, list[Tile]] = {}
        self.kind = cache(self._kind_of)
        self.exits = cache(self._exits)

    def _add(self, tracking: Tracking, actor: Actor) -> None:
        spec, parts = actor.spec, actor.components
        # An untracked pick-up can always be collected, so it never blocks.
        loose = spec.noun == "pickup" and spec.when and next(facts_in(spec.when.tree)) not in tracking.limits
        is_sure = not actor.trainer or Fact("beat", actor.trainer) in tracking.limits
        for number, (post, facing) in enumerate(self.stations[actor.name]):
            if not actor.roams and not actor.is_inert:
                if "body" in parts and not loose:
                    for tile in area(post, spec.size):
                        self.bodies[tile].append((actor, number))
                if "carry" in parts:
                    self.carriers[post].append((actor, number))
                for tile in dict.fromkeys(tile for each in actor.variants("sensor") for tile in area_of(each, post)):
                    self.sensors[tile].append((actor, number))
            for sight in actor.variants("sight"):
                if is_sure and not all(each.component for each in actor.forms("wander")):
                    for way in STEPS if sight.all_ways else (facing,):
                        for index, tile in enumerate(line := self.in_sight(post, way, sight.reach)):
                            lines = self.watchers[tile].setdefault(actor.name, [])
                            lines.append(Sightline(number, way, line[:index], sight))
                if not is_sure or "wander" in parts:
                    ways = STEPS if sight.all_ways or "wander" in parts else (facing,)
                    seen = (tile for way in ways for tile in self.in_sight(post, way, sight.reach))
                    self._glimpsed[actor.name, number] += seen

    @property
    def signature(self) -> Hashable:
        """Equal for two cuts of one map if they came out the same."""
        seen = tuple((tile, *each) for tile, each in self.watchers.items())
        return tuple(self.bodies), seen, tuple(map(tuple, self.stations.values())), self.passing

    def noticing(self, tile: Tile, visitor: Actor) -> list[Posted]:
        """The sensors that may run a script or raise an event when a visitor comes to a tile."""
        touches = visitor is self.cast.player and "touch" in self.content.hooks_on
        return [
            (actor, station)
            for actor, station in self.sensors.get(tile, ())
            if actor.notices(visitor) and (touches or any(each.script for each in actor.variants("sensor")))
        ]

    def in_sight(self, origin: Tile, way: Facing, reach: int) -> list[Tile]:
        """The tiles that can be seen along a line, on some state of the ground."""
        line: list[Tile] = []
        while len(line) < reach and not self.ground.is_walled(origin, way):
            if not self.board.is_ever_open(origin := ahead(origin, way)):
                break
            line.append(origin)
        return line

    def carries(self, tile: Tile) -> bool:
        return tile in self.carriers or any(board.terrain(tile).carries for board in self.ground.boards(tile))

    def _kind_of(self, tile: Tile) -> Hashable:
        """A key for grouping tiles: neighbours with equal keys share a zone. None if the tile is never walkable."""
        board = self.board
        if not any(each.walkable(tile, self._open.bag) for each in self.ground.boards(tile)):
            return None
        if tile in self.bodies or tile in self.watchers or tile in board.warps or tile in self.sensors:
            return tile
        if self.counts_steps or self.carries(tile) or (self.puzzle and tile in self.puzzle.floor):
            return tile
        if board.has_walls and any(each.terrain(tile).walls for each in self.ground.boards(tile)):
            return tile
        if self.ground.changes and self.ground.changes_at(tile):
            return self.ground.kind(tile)
        return board.terrain(tile).needs if board.solid(tile) else "ground"

    def of(self, tile: Tile) -> Tile:
        if tile not in self._zones:
            kind = self.kind(tile)
            tiles = [each for each, _ in spread([tile], lambda each: bool(kind) and self.kind(each) == kind)]
            self._zones |= dict.fromkeys(tiles, first := min(tiles))
            self.tiles[first] = tiles
        return self._zones[tile]

    def exits_from(self, tile: Tile, way: Facing) -> Iterator[Exit]:
        """What a step may be, with nobody in the way."""
        beside = ahead(tile, way)
        boards = self.ground.boards(beside, ahead(beside, way))
        pushes = self.puzzle and beside in self.puzzle.floor
        for board in () if self.ground.is_walled(tile, way) else boards:
            if step := take_step(board, tile, way, self._open):
                varies = bool(boards[1:]) and len(self.ground.boards(beside)) > 1 and step.kind == "jump"
                is_aimed = varies or pushes or self.carries(step.goal)
                yield Exit(self.of(step.goal), "", way if is_aimed else None, tile if varies else None)
            elif board.joins and (there := board.across(landing := board.landing_from(tile, way))):
                far = self._zones_of(there.map)
                if landing == beside and far.ground.is_walled(there.tile, OPPOSITE[way]):
                    continue
                if landing == beside and far.kind(there.tile) and not far.ground.changes_at(there.tile):
                    yield Exit(far.of(there.tile), there.map, way)
                elif far.kind(there.tile) or far.kind(ahead(there.tile, way)):
                    yield Exit(there.tile, there.map, way, tile)

    def _exits(self, zone: Tile) -> dict[Exit, Stance]:
        """One stance for each way out of a zone."""
        found: dict[Exit, Stance] = {}
        for tile in self.tiles[zone]:
            for way in STEPS:
                if self._zones.get(beside := ahead(tile, way)) != zone or self.ground.changes_at(beside):
                    for each in self.exits_from(tile, way):
                        if each.zone != zone or each.map:
                            found.setdefault(each, (tile, way))
        return found

    def stances(self, at: Tile) -> Iterator[Stance]:
        """Where the player can stand to talk to someone."""
        for way in STEPS:
            for tile in (beside := ahead(at, OPPOSITE[way]), ahead(beside, OPPOSITE[way])):
                if self.kind(tile) and any(each.faced(tile, way) == at for each in self.ground.boards(beside)):
                    yield tile, way

    def underfoot(self, name: Id, tile: Tile) -> list[Tile]:
        """The tile, if the entity may have no body and so be examined by standing on it; else nothing."""
        return [] if all(each.component for each in self.people[name].forms("body")) else [tile]

    def haunts(self, actor: Actor, post: Tile) -> list[Tile]:
        """Where an entity may be when left alone."""
        places = area(post, actor.spec.size)
        for wander in actor.variants("wander"):
            stops = wander.stops(self.content, self.board)
            places += stops or (tile for tile, _ in spread([post], self.board.walkable, wander.range))
        return list(dict.fromkeys(places))

    def meetings(self) -> Iterator[tuple[Id, int, Tile]]:
        """Each entity that has a script, at each of its stations, with each tile on which the player may meet it."""
        for name, actor in self.people.items():
            for number, (post, _) in enumerate(self.stations[name] if actor.spec.script else ()):
                tiles = [tile for at in self.haunts(actor, post) for tile, _ in self.stances(at)]
                tiles += self._glimpsed.get((name, number), []) + self.underfoot(name, post)
                yield from ((name, number, tile) for tile in dict.fromkeys(tiles) if self.kind(tile))
