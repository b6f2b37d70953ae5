"""Finds the transitions after which the ending can no longer be reached."""

from collections.abc import Callable, Iterator, Mapping
from functools import reduce
from typing import NamedTuple

from tallgrass.model.problems import Place
from tallgrass.tools.story.graph.graph import Edge, Graph
from tallgrass.tools.story.puzzles.orders import REST
from tallgrass.tools.story.puzzles.replay import replay
from tallgrass.tools.story.search.backward import BackwardSearch
from tallgrass.tools.story.search.probe import probe
from tallgrass.tools.story.states.assumptions import Assumption
from tallgrass.tools.story.states.logic import States

MOST_SEARCHES = 20


class DeadEnd(NamedTuple):
    place: Place | None
    """The first thing that changes once the ending is out of reach."""
    path: list[Edge]
    """The path from the start."""
    guesses: list[Assumption]
    """What the path rests on, if no path was found that is certain."""


def _aftermath(graph: Graph, path: list[Edge]) -> list[Edge]:
    """One continuation of a path through its pending tasks, until the player has control, if they ever do."""
    state, onward = reduce(lambda state, edge: edge.after(state), path, graph.start[1]), None
    if graph.points[path[-1].target].todo:
        for onward in probe(graph, path[-1].target, state, lambda _: True):
            if not graph.points[onward.edge.target].todo:
                break
    return onward.path() if onward else []


def _blame(edges: list[Edge]) -> Place | None:
    def weight(edge: Edge) -> bool:
        return (
            edge.transition.changes_story
            or edge.transition.blackout
            or any(mark.kind == "map" for mark in edge.transition.marks)
        )

    first = edges[0].transition
    if first.lucky or (first.act and first.act.verb == "set") or (first.passage and first.passage.order == REST):
        return first.place
    return max((edge for edge in edges if edge.transition.place), key=weight, default=edges[0]).transition.place


def _spoiling_alone(graph: Graph, path: list[Edge], fatal: Mapping[Edge, States]) -> list[Edge]:
    """If the path ends in a puzzle, the edges by which pushes or slides alone would do the same harm."""
    if not path[-1].transition.passage:
        return []
    state = reduce(lambda state, edge: edge.after(state), path[:-1], graph.start[1])
    edges = (each for each in graph.edges[path[-1].source] if each in fatal and graph.logic.holds(fatal[each], state))
    return [each for each in edges if each.transition.passage and each.transition.passage.order == REST]


def fatal_edges(graph: Graph, winnable: BackwardSearch) -> dict[Edge, States]:
    """Maps each edge that can make the ending unreachable to the states, reachable or not, in which it does."""
    return {
        edge: states
        for edge in graph.all_edges()
        if not (graph.idle[edge.target] or edge.transition.spends)
        and (edge.change or winnable.states[edge.source] != winnable.states[edge.target])
        and (states := winnable.states[edge.source] & edge.before(~winnable.states[edge.target])).satisfiable()
    }


def dead_ends(graph: Graph, suspects: Mapping[Edge, States], within: Mapping[int, States]) -> Iterator[DeadEnd]:
    """`suspects` are the `fatal_edges`."""
    fatal = {edge: states for edge, states in suspects.items() if (states & within[edge.source]).satisfiable()}

    def path_there(allowed: Callable[[Edge], bool]) -> list[Edge]:
        return BackwardSearch(graph, fatal, allowed, within, {graph.start[0]: [graph.start[1]]}).path(*graph.start)

    blamed, every = set[Place | None](), dict(fatal)
    for _ in range(MOST_SEARCHES if fatal else 0):
        if not fatal or not (path := path_there(lambda _: True)):
            return
        if graph.guesses_on(path):
            with graph.without_guesses():
                path = path_there(lambda _: True) or path
        # Prefer a path with no lost battles: they are rarely needed, and make poor steps to reproduce.
        if any(edge.transition.blackout for edge in path[:-1]):
            other = path_there(lambda edge: not edge.transition.blackout)
            path = other if other and not graph.guesses_on(other) else path
        del fatal[path[-1]]
        path, _, doubts = replay(graph, path, _spoiling_alone(graph, path, every))
        if path[-1].transition.passage and path[-1].transition.passage.order == REST:
            # One way to spoil a puzzle is enough.
            fatal = {
                edge: each
                for edge, each in fatal.items()
                if edge.source != path[-1].source or not edge.transition.passage
            }
        aftermath = _aftermath(graph, path)
        if (place := _blame([path[-1], *aftermath])) not in blamed:
            blamed.add(place)
            yield DeadEnd(place, path + aftermath, [*graph.guesses_on(path), *doubts])
