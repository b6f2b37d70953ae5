"""Finds scripts that never return control to the player."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import reduce
from typing import NamedTuple

from tallgrass.model.problems import Place
from tallgrass.story.machine import COUNTING
from tallgrass.tools.story.findings.dead_ends import MOST_SEARCHES
from tallgrass.tools.story.graph.budget import AN_OPERATION
from tallgrass.tools.story.graph.graph import Edge, Graph
from tallgrass.tools.story.graph.points import Point
from tallgrass.tools.story.search.backward import BackwardSearch
from tallgrass.tools.story.states.logic import State, States

_SHALLOW = 16
"""The most calls and queued tasks examined. A loop that piles them up is endless only if it has no exit by then."""
_FLOW = ("assign", "random", "draw", "menu", "gather", "next", "ask", "raise")
_IDLE = (
    "say",
    "unless",
    "choose",
    "jump",
    "then",
    "call",
    "hold",
    "wait",
    "sound",
    "music",
    "fade",
    "face",
    "walk",
    *("emote", "camera", "camera back", "shake", "tint", "tint stop", "show picture", "hide picture"),
    *("weather", "weather stop", "weather resume"),
    *_FLOW,
)
"""Commands that give the player no chance to spend anything. The `COUNTING` commands give none either."""


class Loop(NamedTuple):
    place: Place | None
    path: list[Edge]
    """From the start into the loop, and once round it."""


def _depth(point: Point) -> int:
    return sum(len(task.what.frames) if task.op == "run" else 1 for task in point.todo)


def _may_loop(graph: Graph) -> set[int]:
    """The points from which some path, ignoring guards, loops for ever without returning control to the player."""
    left = {number: len(graph.edges[number]) for number, point in enumerate(graph.points) if point.todo}
    into = defaultdict(list)
    for edge in (edge for number in left for edge in graph.edges[number] if not edge.transition.overflows):
        into[edge.target].append(edge.source)
    ending = [number for number in range(len(graph.points)) if not left.get(number)]
    for number in ending:
        for source in into[number]:
            left[source] -= 1
            ending += [] if left[source] else [source]
    return left.keys() - ending


def _false_exits(graph: Graph, suspects: set[int]) -> set[Edge]:
    """The branches for a player who has spent something, in loops that give no chance to spend."""
    steps = graph.tracking.supply.steps
    idle = {id(step) for op in (*_IDLE, *COUNTING) for step in steps.get(op, ())}

    def is_idle(edge: Edge) -> bool:
        lines = [mark.what for mark in edge.transition.marks if mark.kind == "line"]
        return idle.issuperset(lines) and graph.points[edge.source].todo[0].op not in ("battle", "shop")

    def stays_idle(start: int) -> bool:
        found = [start]
        for number in found:
            onward = [edge for edge in graph.edges[number] if edge.target in suspects and not edge.transition.spends]
            if not all(map(is_idle, onward)):
                return False
            found += {edge.target for edge in onward}.difference(found)
        return True

    spending = (edge for number in suspects for edge in graph.edges[number] if edge.transition.spends)
    return {edge for edge in spending if is_idle(edge) and stays_idle(edge.source)}


class Loops:
    """Raises `OverBudget` or `DDMemoryError`."""

    def __init__(self, graph: Graph) -> None:
        self._graph, self._suspects = graph, _may_loop(graph)
        self._barred = _false_exits(graph, self._suspects)
        edges = (edge for number in sorted(self._suspects) for edge in graph.edges[number])
        inside = {edge: None for edge in edges if not (edge.transition.overflows or edge in self._barred)}
        exits = {edge: graph.logic.all for edge in inside if edge.target not in self._suspects}
        self._free = BackwardSearch(graph, exits, inside.__contains__)

    def traps(self, path: list[Edge]) -> bool:
        """Whether a way from the start ends in a loop that has no way out."""
        state = reduce(lambda state, edge: edge.after(state), path, self._graph.start[1])
        return path[-1].target in self._suspects and not self._free.has(path[-1].target, state)

    def _round(self, number: int, state: State) -> tuple[list[Edge], list[Edge]]:
        """From a trapped state, returns the path into its loop and one lap of the loop."""
        visits, path = dict[tuple[int, State], int](), list[Edge]()
        while (number, state) not in visits:
            visits[number, state] = len(path)
            self._graph.budget.spend(AN_OPERATION)
            possible = (each for each in self._graph.edges[number] if not each.test or each.test(state))
            path.append(edge := min(possible, key=self._barred.__contains__))
            if edge.transition.overflows:
                return path[: next((i for i, one in enumerate(path) if one.transition.place), 0)], path[-1:]
            number, state = edge.target, edge.after(state)
        return path[: visits[number, state]], path[visits[number, state] :]

    def endless(self, within: Mapping[int, States]) -> Iterator[Loop]:
        graph, free = self._graph, self._free.states
        goals: dict[Edge, States] = {}
        for edge in graph.all_edges():
            if edge.target in self._suspects and _depth(graph.points[edge.target]) <= _SHALLOW:
                states = edge.before(~free[edge.target]) & within[edge.source]
                states &= (
                    free[edge.source] if edge.source in self._suspects and edge.source != graph.start[0] else states
                )
                goals |= {edge: states} if states.satisfiable() else {}
        named = set[Place | None]()
        for _ in range(MOST_SEARCHES if goals else 0):
            if not (
                path := BackwardSearch(graph, goals, within=within, until={graph.start[0]: [graph.start[1]]}).path(
                    *graph.start
                )
            ):
                return
            del goals[path[-1]]
            onward, loop = self._round(
                path[-1].target, reduce(lambda state, edge: edge.after(state), path, graph.start[1])
            )
            if (place := min(filter(None, (edge.transition.place for edge in loop)), default=None)) not in named:
                named.add(place)
                yield Loop(place, path + onward + loop)
