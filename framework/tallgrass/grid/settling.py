"""Where people go when the ground changes under them."""

from collections.abc import Collection, Container, Iterator
from heapq import heappop, heappush
from itertools import count

from tallgrass.grid.board import Board
from tallgrass.grid.paths import STEPS, ahead, distance, spread
from tallgrass.grid.traversal import Surroundings, course, take_step
from tallgrass.model.places import Tile

LARGEST_TRAP, WIDEST_TRAP = 1024, 48
"""A player who can reach more tiles than the first, or get farther away than the second, does not count as shut in."""


def _reachable(
    board: Board, start: Tile, around: Surroundings, shun_sensors: bool = False, outward: bool = False
) -> Iterator[Tile]:
    """The tiles of one map on which the player can come to rest without pushing anything.

    The nearest come first; or with `outward`, the search presses away from `start`.
    """
    order, seen = count(1), set[Tile]()
    queue = [(0, 0, start)]
    while queue:
        steps, _, tile = heappop(queue)
        if tile in seen:
            continue
        seen.add(tile)
        yield tile
        for way in STEPS if tile not in board.warps or tile == start else ():
            if not (first := take_step(board, tile, way, around, carried=True)):
                continue
            passed = []
            for step in course(board, first, around):
                if step.map:
                    break
                passed.append(step.goal)
            if passed and not (shun_sensors and any(map(board.sensors_at, passed))):
                heappush(
                    queue, (-distance(start, passed[-1]) if outward else steps + len(passed), next(order), passed[-1])
                )


def _trap(board: Board, start: Tile, around: Surroundings) -> list[Tile]:
    """The tiles within the player's reach if none of them leads off the map, and otherwise nothing."""
    reached: list[Tile] = []
    for tile in _reachable(board, start, around, outward=True):
        can_push = any(around.occupant(ahead(tile, way)) in ("pushable", "sliding") for way in STEPS)
        if can_push or board.is_exit(tile) or len(reached) == LARGEST_TRAP or distance(start, tile) > WIDEST_TRAP:
            return []
        reached.append(tile)
    return reached


def settle_player(old: Board, new: Board, tile: Tile, around: Surroundings) -> Tile:
    """Where the player is once `old` has become `new`.

    One who is left in a wall or shut in goes to the nearest tile that they could have walked to before, so never past
    a gate.
    """
    stands = new.walkable(tile, around.bag)
    if stands and (new.may_shut_in or not _trap(new, tile, around)):
        return tile
    needs_exit, trapped = not new.may_shut_in and not _trap(old, tile, around), set[Tile]()
    if stands and not needs_exit:
        return tile
    nearest = tile if stands else None
    # A sensor may be what turns the player back, so a way that passes none comes first.
    for shun_sensors in (True, False) if old.sensors else (False,):
        for each in _reachable(old, tile, around, shun_sensors):
            if each in trapped or each in new.warps or not new.walkable(each, around.bag):
                continue
            if not needs_exit or not (trap := _trap(new, each, around)):
                return each
            nearest = nearest or each
            trapped.update(trap)
    if nearest:
        return nearest
    everywhere = (each for each, _ in spread([tile], new.contains) if each not in new.warps)
    return next(
        (each for each in everywhere if new.walkable(each, around.bag) and around.occupant(each) == "none"), tile
    )


def settle_other(plain: Board, new: Board, tile: Tile, taken: Collection[Tile], barriers: Container[Tile]) -> Tile:
    """The nearest free tile for whoever is in a wall, by ground that some state opens and not through `barriers`.

    Prefers one where they block no path. `plain` is the map's board with no changes.
    """

    def is_open(each: Tile) -> bool:
        return each not in barriers and (not new.solid(each) or plain.is_ever_open(each))

    first = None
    for each, steps in spread([tile], is_open):
        if first and steps > first[1] + 4:
            break
        if not (new.solid(each) or each in taken or each in new.warps):
            if new.can_be_passed(each, taken):
                return each
            first = first or (each, steps)
    return first[0] if first else tile
