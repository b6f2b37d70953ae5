"""Which states can be reached, which can still finish, and by what steps."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from heapq import heappop, heappush

from tallgrass.tools.story.graph import Edge, Graph, OverBudget
from tallgrass.tools.story.logic import States

MOST_MOVES = 4_000_000


class Flood:
    """States spreading through the graph from some that are given."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.states: dict[int, States] = defaultdict(lambda: graph.logic.none)
        self._history: dict[int, list[tuple[States, Edge | None]]] = defaultdict(list)
        self._fresh: dict[int, States] = {}
        self._moves = 0

    def add(self, number: int, states: States, by: Edge | None = None) -> bool:
        """Returns whether that moment now waits its turn, and did not before."""
        self._moves += 1
        if self._moves > MOST_MOVES:
            raise OverBudget
        old = self.states[number]
        if not (new := old.imp_strict(states)).satisfiable():
            return False
        self.states[number] = old | new
        self._history[number].append((new, by))
        waiting = self._fresh.get(number)
        self._fresh[number] = new if waiting is None else waiting | new
        return waiting is None

    def fill(self, onward: Callable[[int, States], Iterator[tuple[int, States, Edge]]], backward: bool = False) -> None:
        """To the fixed point. One map is settled before the next is touched, which spares most of the work."""
        graph, sign = self.graph, -1 if backward else 1
        ranks = {name: rank for rank, name in enumerate(dict.fromkeys(each.map for each in graph.moments))}
        queues: dict[int, list[tuple[bool, int, int]]] = defaultdict(list)

        def queue(number: int) -> None:
            moment = graph.moments[number]
            rank = len(ranks) if graph.idle[number] else ranks[moment.map]
            heappush(queues[rank], (not moment.todo, sign * number, number))

        for number in self._fresh:
            queue(number)
        order = [*range(len(ranks))][::sign]
        while self._fresh:
            busy = [rank for rank in order if queues[rank]]
            for rank in order if busy else [len(ranks)]:
                while queues[rank]:
                    number = heappop(queues[rank])[2]
                    for other, states, edge in onward(number, self._fresh.pop(number)):
                        if self.add(other, states, edge):
                            queue(other)

    def nearest(self, wanted: Callable[[Edge], bool], allowed: Callable[[Edge, States], States]) -> list[Edge]:
        """The moves up to and through the nearest wanted one. `allowed` narrows the states that a move leads to."""
        waiting = deque(self._fresh)
        while waiting:
            number = waiting.popleft()
            fresh = self._fresh.pop(number)
            for edge in self.graph.edges[number]:
                if (states := allowed(edge, edge.after(fresh))).satisfiable():
                    if wanted(edge):
                        return [*self.way_to(number, fresh & edge.before(states)), edge]
                    waiting += [edge.target] * self.add(edge.target, states, edge)
        return []

    def way_to(self, number: int, states: States) -> list[Edge]:
        """Moves from the given states to one of these."""
        way: list[Edge] = []
        while True:
            states, edge = next((both, by) for new, by in self._history[number] if (both := new & states).satisfiable())
            if not edge:
                return way[::-1]
            way.append(edge)
            number, states = edge.source, edge.before(states)


def reachable(graph: Graph) -> Flood:
    flood = Flood(graph)
    flood.add(0, graph.start)
    flood.fill(lambda number, states: ((edge.target, edge.after(states), edge) for edge in graph.edges[number]))
    return flood


def hopeful(graph: Graph, reached: Flood) -> dict[int, States]:
    """Of the states that can be reached, those that have seen the ending or still can."""
    flood, into = Flood(graph), defaultdict(list)
    for edge in (edge for edges in graph.edges for edge in edges if not (edge.move.setback or graph.idle[edge.target])):
        into[edge.target].append(edge)
    for number, states in list(reached.states.items()):
        flood.add(number, states & graph.finished)
    flood.fill(
        lambda number, states: (
            (edge.source, edge.before(states) & reached.states[edge.source], edge) for edge in into[number]
        ),
        backward=True,
    )
    return flood.states


def shortened(way: list[Edge], start: States, goal: States) -> list[Edge]:
    """Without the detours that the goal does not need."""
    while True:
        enough = [goal]
        for edge in reversed(way):
            enough.append(edge.before(enough[-1]))
        enough.reverse()
        visits = defaultdict(list)
        for index, edge in enumerate(way):
            visits[edge.source].append(index)
        kept, index, states = list[Edge](), 0, start
        while index < len(way):
            index = next(
                later for later in reversed(visits[way[index].source]) if (states & enough[later]).satisfiable()
            )
            kept.append(way[index])
            states, index = way[index].after(states & enough[index]), index + 1
        if len(kept) == len(way):
            return way
        way = kept
