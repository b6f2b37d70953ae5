"""The order in which a search over sets of states visits points."""

from collections.abc import Iterator
from heapq import heappop, heappush

from tallgrass.tools.story.graph.graph import Graph, OverBudget
from tallgrass.tools.story.states.logic import States

MOST_TURNS = 1_000_000


class WorkQueue:
    """Drains one map before the next, and script points before player-control points, which saves most work."""

    def __init__(self, graph: Graph, backward: bool) -> None:
        self._points, self._sign = graph.points, -1 if backward else 1
        maps = list(dict.fromkeys(each.map for each in graph.points))[:: self._sign]
        self._queues: dict[str, list[tuple[bool, int]]] = {each: [] for each in maps}
        self._fresh: dict[int, States] = {}

    def add(self, number: int, states: States) -> None:
        if number in self._fresh:
            self._fresh[number] |= states
        else:
            self._fresh[number], point = states, self._points[number]
            heappush(self._queues[point.map], (not point.todo, self._sign * number))

    def __iter__(self) -> Iterator[tuple[int, States]]:
        """Yields each point's number with the states that are new to it. Raises `OverBudget`."""
        turns = 0
        while self._fresh:
            for queue in self._queues.values():
                while queue:
                    if (turns := turns + 1) > MOST_TURNS:
                        raise OverBudget
                    number = self._sign * heappop(queue)[1]
                    yield number, self._fresh.pop(number)
