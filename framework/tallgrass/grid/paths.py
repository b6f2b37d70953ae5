"""Breadth-first search over tiles."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator

from tallgrass.grid.board import STEPS, ahead
from tallgrass.model.places import Tile


def spread(starts: Iterable[Tile], passable: Callable[[Tile], bool]) -> Iterator[tuple[Tile, int]]:
    """Every tile that can be reached, nearest first, with its number of steps."""
    steps = dict.fromkeys(starts, 0)
    queue = deque(steps)
    while queue:
        tile = queue.popleft()
        yield tile, steps[tile]
        for facing in STEPS:
            neighbour = ahead(tile, facing)
            if neighbour not in steps and passable(neighbour):
                steps[neighbour] = steps[tile] + 1
                queue.append(neighbour)
