"""Paths for the patrols of one map. Each is found once, with a bounded amount of work in any tick."""

from collections.abc import Collection
from functools import cache

from tallgrass.grid.board import Board
from tallgrass.grid.searching import Search, finish, search
from tallgrass.model.places import Tile

WORK_A_TICK = 500
LONGEST_DETOUR = 200
"""How many steps walls may add to the way between two stops."""
LONGEST_SIDESTEP = 12
"""How many steps a patrol adds to get round someone who is passing."""
MOST_PATHS = 4096


class PatrolPaths:
    def __init__(self, board: Board) -> None:
        self.board = board
        self._open_row = cache(board.open_row)
        self._standing: frozenset[Tile] = frozenset()
        self._found: dict[tuple[Tile, Tile], list[Tile]] = {}
        self._running: dict[tuple[Tile, Tile], Search] = {}
        self._work = 0

    def begin_tick(self, standing: frozenset[Tile]) -> None:
        """Resets the work budget. `standing` has the tiles of gates and other NPCs that do not wander or patrol."""
        self._work = WORK_A_TICK
        if standing != self._standing or len(self._found) > MOST_PATHS:
            self._standing, self._found, self._running = standing, {}, {}

    def path(self, start: Tile, goal: Tile) -> list[Tile] | None:
        """From the goal back to the start; empty if there is no way. None until it is known: ask again next tick."""
        ends = start, goal
        if ends not in self._found and ends not in self._running:
            self._running[ends] = self._search(start, goal, self._standing, LONGEST_DETOUR)
        # Oldest first, so that a patrol which keeps asking for new paths cannot hold up the others.
        while ends not in self._found and self._work > 0:
            oldest = next(iter(self._running))
            try:
                self._work -= next(self._running[oldest])
            except StopIteration as done:
                self._found[oldest] = (done.value or [])[::-1]
                del self._running[oldest]
        return self._found[ends].copy() if ends in self._found else None

    def sidestep(self, path: list[Tile], taken: Collection[Tile]) -> list[Tile]:
        """The path with a detour around whoever occupies its next tile; empty if there is none."""
        ahead = reversed(range(max(0, len(path) - LONGEST_SIDESTEP), len(path) - 1))
        rejoin = next((at for at in ahead if path[at] not in taken), None)
        if rejoin is None or not (way := finish(self._search(path[-1], path[rejoin], taken, LONGEST_SIDESTEP))):
            return []
        return path[:rejoin] + way[::-1]

    def _search(self, start: Tile, goal: Tile, blocked: Collection[Tile], slack: int) -> Search:
        return search(self._open_row, (self.board.width, self.board.height), start, goal, blocked, slack)
