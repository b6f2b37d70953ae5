"""Finds the player's way over the current map, by the game's own traversal."""

from collections import deque
from collections.abc import Callable

from tallgrass.grid.board import Board
from tallgrass.grid.paths import STEPS
from tallgrass.grid.traversal import Surroundings, course, take_step
from tallgrass.model.places import Facing, Tile


def find_route(
    board: Board,
    start: Tile,
    arrived: Callable[[Tile], object],
    around: Surroundings,
    plain: bool,
    warp: Tile | None = None,
) -> list[Facing] | None:
    """The fewest presses that end on a tile where `arrived` holds, or None.

    It pushes nothing, crosses no join, and steps on no warp but `warp`. A `plain` route has no jumps or slides either.
    """
    came_by: dict[Tile, tuple[Tile, Facing] | None] = {start: None}
    queue = deque([start])
    while queue and not arrived(queue[0]):
        tile = queue.popleft()
        for way in STEPS:
            step = take_step(board, tile, way, around)
            if not step or step.pushed or (plain and (step.kind == "jump" or step.onward)):
                continue
            steps = list(course(board, step, around))
            if any(each.map for each in steps):
                continue
            last = steps[-1]
            if last.goal not in came_by and (last.goal not in board.warps or last.goal == warp):
                came_by[last.goal] = tile, way
                queue.append(last.goal)
    if not queue:
        return None
    ways, tile = list[Facing](), queue[0]
    while earlier := came_by[tile]:
        tile = earlier[0]
        ways.append(earlier[1])
    return ways[::-1]
