"""Finds scripts that never set the player free."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import reduce
from typing import NamedTuple

from tallgrass.model.problems import Place
from tallgrass.tools.story.dead_ends import MOST_SEARCHES
from tallgrass.tools.story.graph import NEW_GAME, Edge, Graph
from tallgrass.tools.story.logic import State, States
from tallgrass.tools.story.moments import Moment
from tallgrass.tools.story.search import Flood

_SHALLOW = 16
"""Calls and waiting scripts. A loop that piles them up is endless only if there is no way out before there are more."""


class Loop(NamedTuple):
    place: Place | None
    way: list[Edge]
    """From a new game into the loop, and once round it."""


def _depth(moment: Moment) -> int:
    return sum(len(task.what) if task.op == "run" else 1 for task in moment.todo)


def _may_loop(graph: Graph) -> set[int]:
    """The moments from which some way goes round for ever, whatever its guards, with the player never free."""
    left = {number: len(graph.edges[number]) for number, moment in enumerate(graph.moments) if moment.todo}
    into = defaultdict(list)
    for edge in (edge for number in left for edge in graph.edges[number] if not edge.move.overflows):
        into[edge.target].append(edge.source)
    ending = [number for number in range(len(graph.moments)) if not left.get(number)]
    for number in ending:
        for source in into[number]:
            left[source] -= 1
            ending += [] if left[source] else [source]
    return left.keys() - ending


class Loops:
    """Raises `OverBudget` or `DDMemoryError`."""

    def __init__(self, graph: Graph) -> None:
        self._graph, self._suspects = graph, _may_loop(graph)
        inside = {
            edge: None for number in sorted(self._suspects) for edge in graph.edges[number] if not edge.move.overflows
        }
        exits = {edge: graph.logic.all for edge in inside if edge.target not in self._suspects}
        self._free = Flood(graph, exits, inside.__contains__)

    def traps(self, way: list[Edge]) -> bool:
        """Whether a way from a new game ends in a loop that has no way out."""
        state = reduce(lambda state, edge: edge.after(state), way, NEW_GAME[1])
        return way[-1].target in self._suspects and not self._free.has(way[-1].target, state)

    def _round(self, number: int, state: State) -> tuple[list[Edge], list[Edge]]:
        """The way into the loop that it is caught in, and one time round."""
        visits, way = dict[tuple[int, State], int](), list[Edge]()
        while (number, state) not in visits:
            visits[number, state] = len(way)
            way.append(edge := next(each for each in self._graph.edges[number] if not each.test or each.test(state)))
            if edge.move.overflows:
                return way[: next((i for i, one in enumerate(way) if one.move.place), 0)], way[-1:]
            number, state = edge.target, edge.after(state)
        return way[: visits[number, state]], way[visits[number, state] :]

    def endless(self, within: Mapping[int, States]) -> Iterator[Loop]:
        graph, free = self._graph, self._free.states
        goals: dict[Edge, States] = {}
        for edge in graph.all_edges():
            if edge.target in self._suspects and _depth(graph.moments[edge.target]) <= _SHALLOW:
                states = edge.before(~free[edge.target]) & within[edge.source]
                states &= free[edge.source] if edge.source in self._suspects and edge.source != NEW_GAME[0] else states
                goals |= {edge: states} if states.satisfiable() else {}
        named = set[Place | None]()
        for _ in range(MOST_SEARCHES if goals else 0):
            if not (way := Flood(graph, goals, within=within, until={NEW_GAME[0]: [NEW_GAME[1]]}).way(*NEW_GAME)):
                return
            del goals[way[-1]]
            onward, loop = self._round(way[-1].target, reduce(lambda state, edge: edge.after(state), way, NEW_GAME[1]))
            if (place := min(filter(None, (edge.move.place for edge in loop)), default=None)) not in named:
                named.add(place)
                yield Loop(place, way + onward + loop)
