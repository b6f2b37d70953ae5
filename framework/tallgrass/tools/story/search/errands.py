"""Errands: the talks and scripts that begin and end in one zone.

Most of a graph is errands, and few of them bear on any one goal. A search that wants only a way from the start need not
go back through one that can bring the player nothing that they could not do without it.
"""

from functools import cache
from typing import NamedTuple

from tallgrass.tools.story.graph.graph import Edge, Graph
from tallgrass.tools.story.states.logic import State, States

_SEVERAL = -1


class Errand(NamedTuple):
    home: int
    """The point at which it begins."""
    changed: States | None
    """The variables that it may change."""


def _changed_by(graph: Graph, edge: Edge) -> State:
    if not edge.change:
        return 0
    return edge.change.mask | graph.logic.state({each.fact: -1 for each in edge.change.additions})


def _homes(graph: Graph) -> dict[int, tuple[int, State]]:
    """For each point, where the player last had control, and what may have changed since."""
    free = {number: (number, 0) for number, each in enumerate(graph.points) if not each.todo}
    homes = {0: (_SEVERAL, 0), graph.start[0]: (_SEVERAL, 0)} | free
    pending = list(homes)
    for number in pending:
        home, changed = homes[number]
        for edge in (each for each in graph.edges[number] if each.target not in free):
            old = homes.get(edge.target, (home, 0))
            is_alone = old[0] == home != _SEVERAL
            new = (home, old[1] | changed | _changed_by(graph, edge)) if is_alone else (_SEVERAL, 0)
            if new != homes.get(edge.target):
                homes[edge.target] = new
                pending.append(edge.target)
    return homes


def errands_of(graph: Graph) -> dict[Edge, Errand]:
    """By their last edges."""
    homes, found, variables = _homes(graph), dict[Edge, Errand](), cache(graph.logic.variables)
    for edge in (edge for edge in graph.all_edges() if edge.source in homes and edge.target in homes):
        (home, changed), there = homes[edge.source], graph.points[edge.target]
        is_last = not there.todo or homes[edge.target][0] == _SEVERAL
        if is_last and home not in (_SEVERAL, edge.source) and graph.points[home].map == there.map:
            changed |= _changed_by(graph, edge)
            found[edge] = Errand(home, variables(changed) if changed else None)
    return found
