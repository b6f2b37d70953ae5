"""From which states a goal can be reached, and by what steps.

The search runs backward. Forward, it would carry every flag that a player may have set; backward, a set of states
names only the facts that the goal depends on, so side quests cost next to nothing.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from tallgrass.tools.story.graph.budget import A_STEP, AN_OPERATION, OverBudget
from tallgrass.tools.story.graph.graph import Edge, Graph
from tallgrass.tools.story.search.errands import Errand, errands_of
from tallgrass.tools.story.search.work_queue import WorkQueue
from tallgrass.tools.story.states.facts import FINISHED
from tallgrass.tools.story.states.logic import State, States

MOST_ROUNDS = 1200
"""The most times that a search may revisit one edge that adds to a counter."""
Goals = Mapping[Edge, States]
"""The edges to reach, each with the states from which taking it counts."""


def _edges_into(graph: Graph) -> list[list[Edge]]:
    into: list[list[Edge]] = [[] for _ in graph.points]
    for edge in graph.all_edges():
        into[edge.target].append(edge)
    return into


class BackwardSearch:
    """A backward search for the states that can reach a goal. Raises `OverBudget` or `DDMemoryError`."""

    def __init__(
        self,
        graph: Graph,
        goals: Goals,
        allowed: Callable[[Edge], bool] | None = None,
        within: Mapping[int, States] | None = None,
        until: Mapping[int, Sequence[State]] | None = None,
        in_order: bool = False,
    ) -> None:
        """Searches only the states of `within`, and stops as soon as a state of `until` can reach a goal.

        With `until`, it may leave out states of the points inside scripts.
        With `in_order`, every point waits its turn in the queue. That is slower, and gives other paths.
        """
        self.start: tuple[int, State] | None = None
        """The point and state from `until` at which the search stopped, if it did."""
        self._graph, self._logic, self._goals, self._within = graph, graph.logic, goals, within
        self.states: dict[int, States] = defaultdict(lambda: graph.logic.none)
        self._history: dict[int, list[tuple[States, Edge]]] = defaultdict(list)
        """Each point's states every time that they grew, with the edge that the new ones take."""
        self._rounds: Counter[Edge] = Counter()
        self._queue = WorkQueue(graph, backward=True)
        for edge, states in goals.items():
            self._add(edge, states & edge.guard)
        into = graph.worked_out(_edges_into)
        errands = graph.worked_out(errands_of) if until and not in_order and graph.tracking.is_large else {}
        graph.budget.spend(len(graph.points) * A_STEP)
        for first, fresh in self._queue:
            chain, whole, operations = [first], self.states[first], 0
            for number in chain:
                for state in until.get(number, ()) if until else ():
                    if self._logic.holds(fresh, state):
                        self.start = number, state
                        return
                for edge in filter(allowed, into[number]) if allowed else into[number]:
                    if edge in errands and self._is_needless(errands[edge], fresh):
                        operations += 1
                    elif in_order or edge.test or edge.change or edge in goals or len(graph.edges[edge.source]) > 1:
                        self._add(edge, edge.before(fresh))
                        operations += 1
                    elif edge.source not in chain:
                        # A point that only leads on has the states of the next, so it needs no set operation or turn.
                        self.states[edge.source] = whole
                        self._history[edge.source].append((whole, edge))
                        chain.append(edge.source)
            self._queue.charge(operations, whole)

    def _is_needless(self, errand: Errand, after: States) -> bool:
        """Whether every state from which the errand may lead to these is already known to reach a goal."""
        before = after if errand.changed is None else after.exists(errand.changed)
        if self._within:
            before &= self._within[errand.home]
        return before.imp(self.states[errand.home]).valid()

    def _add(self, edge: Edge, states: States) -> None:
        number = edge.source
        if self._within:
            states &= self._within[number]
        old = self.states[number]
        if (new := old.imp_strict(states)).satisfiable():
            self.states[number] = grown = old | new
            self._history[number].append((grown, edge))
            self._queue.add(number, new)
            if edge.change and edge.change.additions:
                self._rounds[edge] += 1
                if self._rounds[edge] > MOST_ROUNDS:
                    raise OverBudget(max(edge.change.additions, key=lambda each: each.most).fact._replace(map=""))

    def has(self, number: int, state: State) -> bool:
        return self._logic.holds(self.states[number], state)

    def _next_edge(self, number: int, state: State) -> Edge:
        history, holds = self._history[number], self._logic.holds
        self._graph.budget.spend(len(history).bit_length() * AN_OPERATION)
        return history[bisect_left(history, True, key=lambda each: holds(each[0], state))][1]

    def steps(self, number: int, state: State) -> Iterator[Edge]:
        """Yields the edges of a path that ends with a goal. `has` must be true of the starting state."""
        holds = self._logic.holds
        while True:
            edge = self._next_edge(number, state)
            yield edge
            if edge in self._goals and holds(self._goals[edge], state):
                return
            number, state = edge.target, edge.after(state)

    def path(self, number: int, state: State) -> list[Edge]:
        """The path of `steps`, with needless detours removed. Empty if there is no path."""
        path = list(self.steps(number, state)) if self.has(number, state) else []
        while path and len(shorter := self._shortened(path, state)) < len(path):
            path = shorter
        return path

    def _shortened(self, path: list[Edge], state: State) -> list[Edge]:
        enough = [self._goals[path[-1]] & path[-1].guard]
        for edge in reversed(path[:-1]):
            enough.append(edge.before(enough[-1]))
        enough.reverse()
        self._graph.budget.spend(len(path) * (AN_OPERATION + enough[0].node_count()))
        visits = defaultdict(list)
        for index, edge in enumerate(path):
            visits[edge.source].append(index)
        kept, index = list[Edge](), 0
        while index < len(path):
            index = next(
                later for later in reversed(visits[path[index].source]) if self._logic.holds(enough[later], state)
            )
            kept.append(path[index])
            state, index = path[index].after(state), index + 1
        return kept


def is_reached(graph: Graph, goals: Iterable[Goals], within: Mapping[int, States]) -> bool:
    """Whether any of the goals can be reached from the start."""
    merged: dict[Edge, States] = defaultdict(lambda: graph.logic.none)
    for edge, states in (pair for each in goals for pair in each.items()):
        merged[edge] |= states
    until = {graph.start[0]: [graph.start[1]]}
    return bool(merged and BackwardSearch(graph, dict(merged), within=within, until=until).start)


def winnable_states(graph: Graph) -> BackwardSearch:
    """Finds the states that have reached the ending, or still can."""
    endings = {edge: graph.logic.all for edge in graph.all_edges() if FINISHED in edge.transition.sets}
    search = BackwardSearch(graph, endings, lambda edge: not edge.transition.blackout)
    for number in range(len(graph.points)):
        search.states[number] |= graph.finished
    return search
