"""A quick forward search from one state. Every path that it finds is real, but it may miss some."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from tallgrass.tools.story.graph.budget import A_STEP
from tallgrass.tools.story.graph.graph import Edge, Graph
from tallgrass.tools.story.states.logic import State

_VISITS_IN_A_SCRIPT = 4
_POINTS_A_CHARGE = 64


class Trail(NamedTuple):
    edge: Edge
    before: State
    after: State
    earlier: "Trail | None"

    def path(self) -> list[Edge]:
        path = [self.edge]
        while self.earlier:
            self = self.earlier
            path.append(self.edge)
        return path[::-1]


def probe(
    graph: Graph,
    number: int,
    state: State,
    wanted: Callable[[Edge], object],
    allowed: Callable[[Edge, State], bool] | None = None,
    edges: Sequence[Sequence[Edge]] | None = None,
) -> Iterator[Trail]:
    """Yields trails to wanted edges, nearest first. It visits each point once, or a few times inside a script.

    `edges` lists each point's edges to try, by default all of them. Raises `OverBudget`.
    """
    edges, points = edges or graph.edges, graph.points
    visits, waiting = {number: [state]}, deque[tuple[int, State, Trail | None]]([(number, state, None)])
    # Calling the named tuple's constructor would take half of the search's time.
    trail_of = tuple.__new__
    while waiting:
        number, state, earlier = waiting.popleft()
        for edge in edges[number]:
            if edge.test and not edge.test(state):
                continue
            after = edge.after(state) if edge.change else state
            if allowed and not allowed(edge, after):
                continue
            target = edge.target
            if (seen := visits.get(target)) is None:
                visits[target] = [after]
                if not len(visits) % _POINTS_A_CHARGE:
                    graph.budget.spend(_POINTS_A_CHARGE * A_STEP)
            elif after not in seen and len(seen) < _VISITS_IN_A_SCRIPT and points[target].todo:
                seen.append(after)
            else:
                if wanted(edge):
                    yield Trail(edge, state, after, earlier)
                continue
            trail = trail_of(Trail, (edge, state, after, earlier))
            if wanted(edge):
                yield trail
            waiting.append((target, after, trail))
