"""A map cut into zones, within which the player can walk freely whatever the story's state."""

from collections import defaultdict
from collections.abc import Container, Iterator
from functools import cache

from tallgrass.grid.paths import OPPOSITE, STEPS, ahead, spread
from tallgrass.model.ids import Id
from tallgrass.model.places import Facing, Tile
from tallgrass.packs.content import Content
from tallgrass.tools.story.survey import Fact, facts_in
from tallgrass.world.people import has_body, sight_of

Stance = tuple[Tile, Facing]


class Zones:
    """A zone is named by its first tile. A tile on which something may happen is a zone of its own."""

    def __init__(self, content: Content, map_id: Id, followed: Container[Fact]) -> None:
        self.board = board = content.boards[map_id]
        self.people = content.people[map_id]
        self._items = content.items
        self.bodies: dict[Tile, list[Id]] = defaultdict(list)
        self.watchers: dict[Tile, list[tuple[Id, list[Tile]]]] = defaultdict(list)
        """Who is sure to see the player on a tile, each with the tiles between."""
        self._glimpsed: dict[Id, list[Tile]] = {}
        for name, npc in self.people.items():
            # A pick-up that is not followed can always be taken out of the way.
            loose = name.endswith(" pickup") and npc.when and next(facts_in(npc.when.tree)) not in followed
            if has_body(npc) and npc.moves in ("stand", "turn") and not loose:
                self.bodies[board.npcs[name]].append(name)
            ways = STEPS if npc.sees_all_ways or npc.moves != "stand" else (npc.facing,)
            lines = [list(board.in_sight(board.npcs[name], way, sight_of(npc))) for way in ways]
            if npc.moves == "stand" and (not npc.trainer or Fact("beat", npc.trainer) in followed):
                for line in lines:
                    for index, tile in enumerate(line):
                        self.watchers[tile].append((name, line[:index]))
            else:
                self._glimpsed[name] = [tile for line in lines for tile in line]
        self._zones: dict[Tile, Tile] = {}
        self.tiles: dict[Tile, list[Tile]] = {}
        self._kind = cache(self._kind_of)

    def _kind_of(self, tile: Tile) -> object:
        """Neighbours of one kind are of one zone."""
        board = self.board
        if not board.walkable(tile, self._items):
            return None
        if tile in self.bodies or tile in self.watchers or tile in board.warps or board.triggers_at(tile):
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

    def exits(self, zone: Tile) -> dict[Tile, Stance]:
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

    def underfoot(self, name: Id) -> list[Tile]:
        """Where something with no body can be examined by standing on it."""
        return [] if has_body(self.people[name]) else [self.board.npcs[name]]

    def meetings(self) -> Iterator[tuple[Id, Tile]]:
        """Each NPC, with each tile on which the player may meet it."""
        for name, npc in self.people.items():
            places = [self.board.npcs[name], *self.board.routes.get(name, ())]
            if npc.moves == "wander":
                places = [tile for tile, _ in spread(places, self.board.walkable, npc.range)]
            tiles = [tile for at in places for tile, _ in self.stances(at)] + self._glimpsed.get(name, [])
            tiles += self.underfoot(name)
            yield from ((name, tile) for tile in dict.fromkeys(tiles) if self._kind(tile))
