"""A compiled map: the one table of what is drawn, what blocks walking and what blocks sight."""

from collections.abc import Callable, Collection, Container, Iterator, Mapping
from copy import copy
from functools import cached_property
from itertools import chain, combinations
from typing import Any, NamedTuple

from tallgrass.grid.changes import GroundChange, Rows, Swap, apply_changes, main_variants
from tallgrass.grid.joins import Area, JoinedEdge, Rect
from tallgrass.grid.painting import Painting, Traits
from tallgrass.grid.paths import OPPOSITE, STEPS, ahead, distance, spread
from tallgrass.model.ids import Id, bare
from tallgrass.model.media.art import Terrain
from tallgrass.model.places import Facing, MapStyle, Tile
from tallgrass.model.sources import StoryCondition

_LARGEST_POCKET = 400
_MOST_VARIANTS = 64
_MOST_PAIRED = 10


class Destination(NamedTuple):
    map: Id
    tile: Tile


class Board:
    def __init__(
        self,
        cells: list[list[Id]],
        terrains: Mapping[Id, Terrain],
        style: MapStyle,
        painting: Painting | None = None,
        name: Id = "",
    ) -> None:
        self.name = name
        """The map's id."""
        self.cells: Rows = cells
        self.terrains = terrains
        self.style = style
        self.painting = painting
        self.width, self.height = len(cells[0]), len(cells)
        self.stamped: dict[Tile, Id] = {}
        """The stamp that last changed each tile. A painting does not show there."""
        self.props: list[tuple[Tile, Id]] = []
        self.spots: dict[Id, Tile] = {}
        self.warps: dict[Tile, Destination] = {}
        self.posts: dict[Id, Tile] = {}
        """Where each entity that can be bumped into or talked to is placed."""
        self.sensors: list[tuple[Tile, Tile, Id]] = []
        """Each placed sensor's top left tile, bottom right tile and name."""
        self.landing: Tile | None = None
        self._covered: dict[Tile, Id] = {}
        self.named_cells: dict[Id, Id] = {}
        """The terrain that each kind of painted cell says that it is."""
        self.painted: dict[Id, Traits] = {}
        self.painted_names: dict[str, Id] = {}
        """The terrain that each name in the Tiled file means."""
        self.painted_layers: Collection[str] = ()
        """The states that stand for the conditions of Tiled layers."""
        self.rect = Rect(0, 0, self.width, self.height)
        self.joins: list[JoinedEdge] = []
        self.area = Area({name: self.rect})
        self.changes: list[GroundChange] = []
        self.overrides: list[tuple[StoryCondition, dict[str, Any]]] = []
        """The fields of the map's record that its states change, such as its music."""
        self.may_shut_in = False
        self.active: tuple[int, ...] = ()
        """The indexes of the `changes` that hold on this board. `swap` and `shown_layers` follow from them."""
        self.swap: Swap = {}
        self.shown_layers: frozenset[str] = frozenset()
        self._variants: dict[tuple[int, ...], Board] = {}

    def __getstate__(self) -> dict[str, Any]:
        """Copies and pickles leave the caches behind."""
        caches = ("_open_marks", "_exceptions", "has_walls")
        return {name: each for name, each in vars(self).items() if name not in caches} | {"_variants": {}}

    def variant(self, active: tuple[int, ...]) -> "Board":
        """The board on which just these of `changes` hold, in rising order. Ask the board on which none does."""
        if not active:
            return self
        if (board := self._variants.pop(active, None)) is None:
            board = copy(self)
            board.active = active
            apply_changes(board, [self.changes[index] for index in active])
        # Reinsert at the end, so that the first entry is always the least recently used.
        self._variants[active] = board
        if len(self._variants) > _MOST_VARIANTS:
            del self._variants[next(iter(self._variants))]
        return board

    @property
    def ruling(self) -> list[int]:
        """Those of `active` that affect walking."""
        return [index for index in self.active if self.changes[index].affects_walking]

    def forget_variants(self) -> None:
        """For the linker, whose checks make variants of a board that is not yet complete."""
        self._variants.clear()

    def in_some_state(self, tile: Tile, test: Callable[["Board"], bool]) -> bool:
        """Whether a test of one tile passes with none, one, two or all of the changes that could bear on it."""
        if test(self):
            return True
        if not self.changes or not self.contains(tile):
            return False
        near = self.changes_near(tile)
        return any(
            test(self.variant(each))
            for each in chain(combinations(near, 1), [near], combinations(near[-_MOST_PAIRED:], 2))
        )

    def changes_near(self, tile: Tile) -> tuple[int, ...]:
        """The indexes of the changes that could bear on walking at a tile."""
        return tuple(index for index, each in enumerate(self.changes) if self._may_touch(each, tile))

    def _may_touch(self, change: GroundChange, tile: Tile) -> bool:
        return change.affects_walking and bool(
            change.swap
            or tile in change.cells
            or bare(change.name) in self.painted_layers
            or any(tile in self._footprint(*prop) for prop in change.props)
        )

    def is_ever_open(self, tile: Tile) -> bool:
        return self.in_some_state(tile, lambda each: not each.solid(tile))

    def is_ever_entered(self, tile: Tile) -> bool:
        """Whether a tile is open, or is water, in some state."""
        return self.in_some_state(tile, lambda each: not each.solid(tile) or each.is_water(tile))

    def across(self, tile: Tile) -> Destination | None:
        """What a tile off the map is on a map that is joined to it."""
        for name, _, place in self.joins:
            if place.contains(*tile):
                return Destination(name, Tile(tile.x - place.left, tile.y - place.top))
        return None

    def place_of(self, map_id: Id) -> Rect:
        """Where a map of the same area lies, in this one's coordinates."""
        return self.area.places[map_id].moved(-self.place.left, -self.place.top)

    def is_exit(self, tile: Tile) -> bool:
        """Whether a tile has a warp, or is a step or a jump from a joined map."""
        return tile in self.warps or (
            bool(self.joins) and any(self.across(self.landing_from(tile, way)) for way in STEPS)
        )

    def _footprint(self, at: Tile, terrain: Id) -> Iterator[Tile]:
        for dy, row in enumerate(self.terrains[terrain].footprint):
            yield from (Tile(at.x + dx, at.y + dy) for dx, mark in enumerate(row) if mark == "#")

    def add_prop(self, at: Tile, terrain: Id) -> None:
        self.props.append((at, terrain))
        self._covered |= dict.fromkeys(self._footprint(at, terrain), terrain)

    def replace_props(self, props: list[tuple[Tile, Id]]) -> None:
        if props != self.props:
            self.props, self._covered = [], {}
            for prop in props:
                self.add_prop(*prop)

    @property
    def under_sky(self) -> bool:
        return self.style not in ("cave", "indoor")

    @property
    def place(self) -> Rect:
        """Where it lies in its area."""
        return self.area.places[self.name]

    def contains(self, tile: Tile) -> bool:
        return 0 <= tile.x < self.width and 0 <= tile.y < self.height

    def terrain(self, tile: Tile) -> Terrain:
        """The terrain that applies on a tile: its prop's, or else the ground's."""
        return self.terrains[self._covered.get(tile) or self.cells[tile.y][tile.x]]

    def terrain_ids(self, tile: Tile) -> list[Id]:
        """The terrain of a tile's prop, if any, and of its ground; nothing off the map."""
        if not self.contains(tile):
            return []
        ground = self.cells[tile.y][tile.x]
        return [each for each in (self._covered.get(tile), self.named_cells.get(ground, ground)) if each]

    def solid(self, tile: Tile) -> bool:
        return not self.contains(tile) or (terrain := self.terrain(tile)).solid or terrain.ledge is not None

    def walkable(self, tile: Tile, bag: Container[Id] = ()) -> bool:
        if self.solid(tile):
            return self.contains(tile) and (item := self.terrain(tile).needs) is not None and item in bag
        return self.style != "roads" or self.terrain(tile).road or tile in self.warps

    def landing_from(self, tile: Tile, facing: Facing) -> Tile:
        """The next tile that way, or the one beyond it if that is a ledge which can be jumped."""
        goal = ahead(tile, facing)
        return ahead(goal, facing) if self.contains(goal) and self.terrain(goal).ledge == facing else goal

    def step(self, tile: Tile, facing: Facing, bag: Container[Id] = ()) -> Tile | None:
        """Where the player gets to by walking that way, over a ledge if there is one."""
        goal = self.landing_from(tile, facing)
        return goal if self.walkable(goal, bag) and not self.is_walled(tile, facing) else None

    def is_walled(self, tile: Tile, facing: Facing) -> bool:
        """Whether `walls` lie between a tile and the next one that way. Either may be off the map."""
        if not self.has_walls:
            return False
        sides = ((tile, facing), (ahead(tile, facing), OPPOSITE[facing]))
        return any(self.contains(each) and side in self.terrain(each).walls for each, side in sides)

    @cached_property
    def has_walls(self) -> bool:
        return any(each.walls for each in self.terrains.values())

    def faced(self, tile: Tile, facing: Facing) -> Tile:
        """The tile that the player interacts with: the next one, or the one across a counter."""
        beside = ahead(tile, facing)
        return ahead(beside, facing) if self.contains(beside) and self.terrain(beside).counter else beside

    def way_to_use(self, tile: Tile, goal: Container[Tile]) -> Facing | None:
        """The way to face on `tile` to use what covers `goal`, which may be across a counter."""
        return next((way for way in STEPS if ahead(tile, way) in goal or self.faced(tile, way) in goal), None)

    def is_water(self, tile: Tile) -> bool:
        """Whether the tile is solid, but an item lets the player cross it."""
        return self.contains(tile) and self.terrain(tile).needs is not None and self.solid(tile)

    def is_grass(self, tile: Tile) -> bool:
        """Whether wild creatures can appear there, on land or afloat."""
        if self.walkable(tile):
            return (self.style == "cave" or self.terrain(tile).wild) and tile not in self.warps
        return self.is_water(tile) and self.terrain(tile).wild and tile not in self.warps

    def open_row(self, y: int) -> int:
        """A bit mask of row `y`: bit `x` is set where a patrol may walk: not on solid or walled tiles, nor warps."""
        marks = list(map(self._open_marks.__getitem__, self.cells[y]))
        for tile in self._exceptions.get(y, ()):
            marks[tile.x] = "0" if self.solid(tile) or self.terrain(tile).walls or tile in self.warps else "1"
        return int("".join(reversed(marks)), 2)

    @cached_property
    def _open_marks(self) -> dict[Id, str]:
        return {full: "0" if each.solid or each.ledge or each.walls else "1" for full, each in self.terrains.items()}

    @cached_property
    def _exceptions(self) -> dict[int, list[Tile]]:
        """The tiles that have a prop or a warp, by row."""
        rows: dict[int, list[Tile]] = {}
        for tile in filter(self.contains, (*self._covered, *self.warps)):
            rows.setdefault(tile.y, []).append(tile)
        return rows

    def grass_within(self, left: int, top: int, right: int, bottom: int) -> Iterator[Tile]:
        terrains, is_cave = self.terrains, self.style == "cave"
        columns = range(max(0, left), min(right, self.width))
        for y in range(max(0, top), min(bottom, self.height)):
            row = self.cells[y]
            likely = (Tile(x, y) for x in columns if is_cave or terrains[row[x]].wild or (x, y) in self._covered)
            yield from filter(self.is_grass, likely)

    def has_grass(self) -> bool:
        return any(any(board.grass_within(*self.rect)) for board in main_variants(self))

    def sensors_at(self, tile: Tile) -> list[Id]:
        return [name for near, far, name in self.sensors if near.x <= tile.x <= far.x and near.y <= tile.y <= far.y]

    def free_tile_near(
        self, tile: Tile, taken: Collection[Tile], bag: Container[Id] = (), facing: Facing | None = None
    ) -> Tile:
        """`tile` if it is free, or else the nearest free tile, preferably not enclosed nor beyond a `taken` one.

        If `tile` is walkable but taken, picks a neighbour, first the one behind a player with that `facing`. With no
        free neighbour it returns `tile`, and the occupant must move.
        """
        start = Tile(min(max(tile.x, 0), self.width - 1), min(max(tile.y, 0), self.height - 1))
        if self.walkable(start, bag) and start not in taken:
            return start

        def is_free(each: Tile) -> bool:
            return self.walkable(each, bag) and each not in taken and each not in self.warps

        if self.walkable(start, bag):
            sides = (ahead(start, way) for way in ((OPPOSITE[facing], *STEPS) if facing else STEPS))
            return next((each for each in sides if is_free(each) and not self.is_sealed(each, bag, start)), start)
        # Along open ground and water first, so that nobody lands on the far side of a wall or a gate.
        around = spread([start], lambda each: (self.walkable(each) or self.is_water(each)) and each not in taken)
        unsealed = (each for each, _ in around if is_free(each) and not self.is_sealed(each, bag))
        anywhere = (each for each, _ in spread([start], self.contains) if is_free(each))
        return next(unsealed, None) or next(anywhere, start)

    def is_sealed(self, tile: Tile, bag: Container[Id], closed: Tile | None = None) -> bool:
        """Whether a player on `tile` is enclosed in a small area with no spot, exit, sensor or entity to reach.

        The tile `closed` counts as a wall, with no NPC on it.
        """
        spots, others = set(self.spots.values()), set(self.posts.values()) - {closed}
        reached, seen = [tile], {tile, closed}
        for here in reached:
            if (
                len(reached) > _LARGEST_POCKET
                or here in spots
                or self.is_exit(here)
                or self.sensors_at(here)
                or any(distance(here, other) <= 2 for other in others if other)
            ):
                return False
            onward = [to for way in STEPS if (to := self.step(here, way, bag)) and to not in seen]
            reached += onward
            seen.update(onward)
        return True

    def _joined_sides(self, seat: Tile, sides: set[Tile], taken: Container[Tile] = ()) -> bool:
        """Whether all `sides` are connected through the eight tiles around `seat`."""
        around = [Tile(seat.x + dx, seat.y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
        ring = {each for each in around if self.walkable(each) and each not in taken}
        return sides <= {each for each, _ in spread(sorted(sides)[:1], ring.__contains__)}

    def seat_near(self, tile: Tile, taken: Collection[Tile]) -> Tile:
        """The nearest tile where an NPC can be talked to without blocking a path, or else `tile`."""

        def suits(seat: Tile) -> bool:
            fronts = set(filter(self.walkable, (ahead(seat, way) for way in STEPS))) - set(self.posts.values())
            return bool(fronts) and (not self.walkable(seat) or self._joined_sides(seat, fronts))

        free = (
            each
            for each, _ in spread([tile], lambda each: not self.solid(each))
            if each not in taken and each not in self.warps
        )
        return next(filter(suits, free), tile)

    def seat_beside(self, tile: Tile, taken: Collection[Tile]) -> Tile | None:
        """A free tile next to `tile` that the player can walk round, if any."""
        for seat in (ahead(tile, way) for way in STEPS):
            if not (self.solid(seat) or seat in taken or seat in self.warps) and self.can_be_passed(seat, taken):
                return seat
        return None

    def can_be_passed(self, seat: Tile, taken: Collection[Tile]) -> bool:
        """Whether the player can walk round someone on `seat`."""
        sides = {each for way in STEPS if self.walkable(each := ahead(seat, way)) and each not in taken}
        return len(sides) > 1 and self._joined_sides(seat, sides, taken)

    def in_sight(self, origin: Tile, facing: Facing, reach: int) -> Iterator[Tile]:
        """The tiles seen along a straight line, nearest first."""
        tile = origin
        for _ in range(reach):
            if self.is_walled(tile, facing) or self.solid(tile := ahead(tile, facing)):
                return
            yield tile
