"""Shortest paths on large maps. A set of tiles is the bits of one integer, so a whole frontier advances at once."""

from collections.abc import Callable, Generator, Iterable

from tallgrass.grid.paths import STEPS, ahead, distance
from tallgrass.model.places import Tile

Search = Generator[int, None, list[Tile] | None]
"""A search that yields the cost of each step, in rough microseconds, so that its caller can spread it over ticks."""


def search(
    open_row: Callable[[int], int], size: tuple[int, int], start: Tile, goal: Tile, blocked: Iterable[Tile], slack: int
) -> Search:
    """The tiles from `start` to `goal`, both included and both taken to be open.

    Bit `x` of `open_row(y)` is set where that tile is open. None if every way is more than `slack` steps longer than
    it would be on open ground.
    """
    left, top = (max(0, min(ends) - slack // 2) for ends in zip(start, goal, strict=True))
    right, bottom = (min(side, max(ends) + slack // 2 + 1) for side, *ends in zip(size, start, goal, strict=True))
    # Rows are padded to whole bytes, with at least one closed column so that none runs into the next.
    row_bytes, columns = (right - left) // 8 + 1, (1 << right - left) - 1
    stride, rows = 8 * row_bytes, []
    for y in range(top, bottom):
        rows.append((open_row(y) >> left & columns).to_bytes(row_bytes, "little"))
        yield 1 + size[0] // 32

    def inside(tile: Tile) -> bool:
        return left <= tile.x < right and top <= tile.y < bottom

    def index(tile: Tile) -> int:
        return (tile.y - top) * stride + tile.x - left

    cells = bytearray().join(rows)
    for place in map(index, filter(inside, blocked)):
        cells[place // 8] &= ~(1 << place % 8)
    frontier, target = 1 << index(goal), 1 << index(start)
    unseen = (int.from_bytes(cells, "little") | target | frontier) ^ frontier
    # Neighbours are at most one step apart, so steps modulo 3 are enough to tell which is nearer the goal.
    reached, steps = [frontier, 0, 0], 0
    while not frontier & target:
        frontier = (frontier << 1 | frontier >> 1 | frontier << stride | frontier >> stride) & unseen
        steps += 1
        if not frontier or steps > distance(start, goal) + slack:
            return None
        unseen ^= frontier
        reached[steps % 3] |= frontier
        yield 1 + len(cells) // 300

    layers, path = [each.to_bytes(len(cells), "little") for each in reached], [start]
    for step in reversed(range(steps)):
        around = filter(inside, (ahead(path[-1], way) for way in STEPS))
        path.append(next(each for each in around if layers[step % 3][index(each) // 8] >> index(each) % 8 & 1))
        yield 4
    return path


def finish(running: Search) -> list[Tile] | None:
    while True:
        try:
            next(running)
        except StopIteration as done:
            path: list[Tile] | None = done.value
            return path
