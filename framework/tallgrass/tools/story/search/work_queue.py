"""The order in which a search over sets of states visits points."""

from collections.abc import Iterator
from heapq import heappop, heappush

from tallgrass.tools.story.graph.budget import AN_OPERATION
from tallgrass.tools.story.graph.graph import Graph
from tallgrass.tools.story.states.logic import States

_TURNS_A_SAMPLE = 16
"""Measuring a diagram costs as much as an operation on it, so only some are measured."""


def _maps_in(graph: Graph) -> list[str]:
    return list(dict.fromkeys(each.map for each in graph.points))


class WorkQueue:
    """Drains one map before the next, and script points before player-control points, which saves most work."""

    def __init__(self, graph: Graph, backward: bool) -> None:
        self._points, self._sign = graph.points, -1 if backward else 1
        maps = graph.worked_out(_maps_in)[:: self._sign]
        self._queues: dict[str, list[tuple[bool, int]]] = {each: [] for each in maps}
        self._fresh: dict[int, States] = {}
        self._budget, self._turns, self._operations = graph.budget, 0, 0

    def charge(self, operations: int, typical: States) -> None:
        """Counts one turn's operations, on sets of about the size of `typical`. Raises `OverBudget`."""
        self._operations += operations + 1
        self._turns += 1
        if not self._turns % _TURNS_A_SAMPLE:
            self._budget.spend(self._operations * (AN_OPERATION + typical.node_count()))
            self._operations = 0

    def add(self, number: int, states: States) -> None:
        if number in self._fresh:
            self._fresh[number] |= states
        else:
            self._fresh[number], point = states, self._points[number]
            heappush(self._queues[point.map], (not point.todo, self._sign * number))

    def __iter__(self) -> Iterator[tuple[int, States]]:
        """Yields each point's number with the states that are new to it. The search must `charge` each turn."""
        while self._fresh:
            for queue in self._queues.values():
                while queue:
                    number = self._sign * heappop(queue)[1]
                    yield number, self._fresh.pop(number)
