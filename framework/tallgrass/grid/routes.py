"""Finds the player's way, by the game's own traversal. All tiles are in the coordinates of the board it starts on."""

from collections.abc import Callable, Container, Iterator
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from tallgrass.grid.board import Board
from tallgrass.grid.joins import Rect
from tallgrass.grid.paths import OPPOSITE, STEPS, ahead, distance
from tallgrass.grid.traversal import Occupant, Surroundings, course, take_step
from tallgrass.model.ids import Id
from tallgrass.model.media.art import Carrying
from tallgrass.model.places import Facing, Tile

_Stop = tuple[Board, Surroundings, Tile]
"""Where a leg ends, in the coordinates of the map that it ends on."""


class Leg(NamedTuple):
    """One press of a direction, and where it leads."""

    way: Facing
    tiles: list[Tile]
    """Those that the player walks, jumps or slides over, ending with the one where they stop."""
    earlier: "Leg | None"
    length: int
    """In tiles, of the whole route so far."""

    @property
    def route(self) -> "list[Leg]":
        """Every leg from the start to this one."""
        legs = [self]
        while earlier := legs[-1].earlier:
            legs.append(earlier)
        return legs[::-1]


class _InArea(NamedTuple):
    """One map's surroundings, from which any map of the area can be entered, the first one too."""

    own: Surroundings
    first: tuple[Board, Surroundings]

    @property
    def bag(self) -> Container[Id]:
        return self.own.bag

    def occupant(self, tile: Tile) -> Occupant:
        return self.own.occupant(tile)

    def carrying(self, tile: Tile) -> Carrying | None:
        return self.own.carrying(tile)

    def beyond(self, map_id: Id) -> tuple[Board, Surroundings] | None:
        found = self.first if map_id == self.first[0].name else self.first[1].beyond(map_id)
        return found and (found[0], _InArea(found[1], self.first))


def _legs_from(
    board: Board, stop: _Stop, earlier: Leg | None, plain: bool, crosses: bool
) -> Iterator[tuple[Leg, _Stop]]:
    for way in STEPS:
        here, near, tile = stop
        first = take_step(here, tile, way, near)
        if not first or first.pushed or (plain and (first.kind == "jump" or first.onward)):
            continue
        tiles: list[Tile] = []
        for step in course(here, first, near) if first.onward else (first,):
            if step.map and not crosses:
                break
            if step.map and (far := near.beyond(step.map)):
                here, near = far
            at = step.goal if here is board else _moved(step.goal, board.place_of(here.name))
            tiles += [ahead(at, OPPOSITE[step.way]), at] if step.kind == "jump" else [at]
        else:
            yield Leg(way, tiles, earlier, len(tiles) + (earlier.length if earlier else 0)), (here, near, step.goal)


def explore(
    board: Board,
    start: Tile,
    around: Surroundings,
    *,
    toward: Tile | None = None,
    within: Rect | None = None,
    plain: bool = False,
    warps: Container[Tile | None] = (),
) -> Iterator[Leg]:
    """Every leg that can be reached: fewest presses first or, `toward` a tile, the shortest way there first.

    It pushes nothing, and steps on no warp but `warps`. A `plain` route has no jumps or slides. It keeps to the board
    or, if there is one, to `within`, which may reach over joins.
    """
    queue: list[tuple[int, int, int, Leg, _Stop]] = []
    order, seen = count(), {start}

    def branch(stop: _Stop, earlier: Leg | None) -> None:
        for leg, end in _legs_from(board, stop, earlier, plain, bool(within)):
            # A slide back to a known tile is kept, since the caller may be after one that it passes.
            if leg.tiles[-1] not in seen or len(leg.tiles) > 1:
                gap = distance(leg.tiles[-1], toward) if toward else 0
                heappush(queue, (leg.length + gap if toward else 0, gap, next(order), leg, end))

    branch((board, _InArea(around, (board, around)) if board.joins else around, start), None)
    while queue:
        _, _, _, leg, stop = heappop(queue)
        at, is_warp = leg.tiles[-1], stop[2] in stop[0].warps
        if at in warps or not is_warp:
            yield leg
        if at not in seen and not is_warp and (not within or within.contains(*at)):
            seen.add(at)
            branch(stop, leg)


def _moved(tile: Tile, place: Rect) -> Tile:
    return Tile(tile.x + place.left, tile.y + place.top)


def find_route(
    board: Board,
    start: Tile,
    arrived: Callable[[Tile], object],
    around: Surroundings,
    plain: bool,
    warp: Tile | None = None,
) -> list[Facing] | None:
    """The fewest presses that end on a tile of this board where `arrived` holds, or None."""
    if arrived(start):
        return []
    legs = explore(board, start, around, plain=plain, warps=[warp])
    return next(([each.way for each in leg.route] for leg in legs if arrived(leg.tiles[-1])), None)
