"""Directions, and breadth-first search over tiles."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from math import dist

from tallgrass.model.places import Facing, Tile

STEPS: dict[Facing, tuple[int, int]] = {"down": (0, 1), "left": (-1, 0), "right": (1, 0), "up": (0, -1)}
OPPOSITE: dict[Facing, Facing] = {"down": "up", "up": "down", "left": "right", "right": "left"}
Walled = Callable[[Tile, Facing], bool]
"""Whether a wall lies on that side of a tile."""


def ahead(tile: Tile, facing: Facing) -> Tile:
    dx, dy = STEPS[facing]
    # Searches spend much of their time here, and this is quicker than calling the class.
    return tuple.__new__(Tile, (tile[0] + dx, tile[1] + dy))


def way_between(tile: Tile, neighbour: Tile) -> Facing:
    return next(way for way in STEPS if ahead(tile, way) == neighbour)


def way_toward(tile: Tile, goal: Tile) -> Facing:
    return min(STEPS, key=lambda way: dist(ahead(tile, way), goal))


def distance(a: Tile, b: Tile) -> int:
    return abs(a.x - b.x) + abs(a.y - b.y)


def spread(
    starts: Iterable[Tile], passable: Callable[[Tile], bool], most: int | None = None, walled: Walled | None = None
) -> Iterator[tuple[Tile, int]]:
    """Every tile that can be reached in `most` steps, nearest first, with its number of steps."""
    steps = dict.fromkeys(starts, 0)
    queue = deque(steps)
    while queue:
        tile = queue.popleft()
        yield tile, (count := steps[tile])
        x, y = tile
        for way, (dx, dy) in STEPS.items() if count != most else ():
            if walled and walled(tile, way):
                continue
            if (pair := (x + dx, y + dy)) not in steps and passable(neighbour := tuple.__new__(Tile, pair)):
                steps[neighbour] = count + 1
                queue.append(neighbour)


def route(
    start: Tile, goal: Tile, passable: Callable[[Tile], bool], most: int = 200, walled: Walled | None = None
) -> list[Facing] | None:
    """The steps of a shortest way, if there is one of `most` steps or fewer."""
    steps = {}
    for tile, count in spread([goal], lambda each: each == start or passable(each), most, walled):
        steps[tile] = count
        if tile == start:
            break
    else:
        return None
    ways: list[Facing] = []
    while start != goal:
        open_ways = (way for way in STEPS if not (walled and walled(start, way)))
        ways.append(next(way for way in open_ways if steps.get(ahead(start, way)) == steps[start] - 1))
        start = ahead(start, ways[-1])
    return ways


def approach(
    start: Tile, body: Iterable[Tile], passable: Callable[[Tile], bool], walled: Walled
) -> tuple[list[Facing], Facing]:
    """The steps up to the nearest of someone's tiles, and the way to face them. With no way there, no steps."""
    goal = min(body, key=lambda tile: distance(start, tile))
    ways = route(start, goal, passable, walled=walled)
    return (ways[:-1], ways[-1]) if ways else ([], way_toward(start, goal))
