"""Directions, and breadth-first search over tiles."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator

from tallgrass.model.places import Facing, Tile

STEPS: dict[Facing, tuple[int, int]] = {"down": (0, 1), "left": (-1, 0), "right": (1, 0), "up": (0, -1)}
OPPOSITE: dict[Facing, Facing] = {"down": "up", "up": "down", "left": "right", "right": "left"}


def ahead(tile: Tile, facing: Facing) -> Tile:
    dx, dy = STEPS[facing]
    return Tile(tile.x + dx, tile.y + dy)


def way_between(tile: Tile, neighbour: Tile) -> Facing:
    return next(way for way in STEPS if ahead(tile, way) == neighbour)


def distance(a: Tile, b: Tile) -> int:
    return abs(a.x - b.x) + abs(a.y - b.y)


def spread(
    starts: Iterable[Tile], passable: Callable[[Tile], bool], most: int | None = None
) -> Iterator[tuple[Tile, int]]:
    """Every tile that can be reached in `most` steps, nearest first, with its number of steps."""
    steps = dict.fromkeys(starts, 0)
    queue = deque(steps)
    while queue:
        tile = queue.popleft()
        yield tile, steps[tile]
        for facing in STEPS if steps[tile] != most else ():
            neighbour = ahead(tile, facing)
            if neighbour not in steps and passable(neighbour):
                steps[neighbour] = steps[tile] + 1
                queue.append(neighbour)


def route(start: Tile, goal: Tile, passable: Callable[[Tile], bool], most: int = 200) -> list[Facing] | None:
    """The steps of a shortest way, if there is one of `most` steps or fewer."""
    steps = {}
    for tile, count in spread([goal], lambda each: each == start or passable(each), most):
        steps[tile] = count
        if tile == start:
            break
    else:
        return None
    ways: list[Facing] = []
    while start != goal:
        ways.append(next(way for way in STEPS if steps.get(ahead(start, way)) == steps[start] - 1))
        start = ahead(start, ways[-1])
    return ways
