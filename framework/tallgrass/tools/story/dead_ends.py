"""Finds the transitions after which the ending can no longer be reached."""

from collections.abc import Callable, Iterator, Mapping
from functools import reduce
from typing import NamedTuple

from tallgrass.model.problems import Place
from tallgrass.tools.story.graph import NEW_GAME, Edge, Graph
from tallgrass.tools.story.logic import States
from tallgrass.tools.story.probing import probe
from tallgrass.tools.story.search import Flood

MOST_SEARCHES = 20


class DeadEnd(NamedTuple):
    place: Place | None
    """The first thing that changes once the ending is out of reach."""
    way: list[Edge]
    """The path from a new game."""


def _aftermath(graph: Graph, way: list[Edge]) -> list[Edge]:
    """One continuation of a path through its pending tasks, until the player has control, if they ever do."""
    state, onward = reduce(lambda state, edge: edge.after(state), way, NEW_GAME[1]), None
    if graph.points[way[-1].target].todo:
        for onward in probe(graph, way[-1].target, state, lambda _: True):
            if not graph.points[onward.edge.target].todo:
                break
    return onward.way() if onward else []


def _blame(edges: list[Edge]) -> Place | None:
    def weight(edge: Edge) -> bool:
        return edge.move.lasts or edge.move.setback or any(mark.kind == "map" for mark in edge.move.marks)

    return max((edge for edge in edges if edge.move.place), key=weight, default=edges[0]).move.place


def fatal_moves(graph: Graph, alive: Flood) -> dict[Edge, States]:
    """Maps each edge that can make the ending unreachable to the states, reachable or not, in which it does."""
    return {
        edge: states
        for edge in graph.all_edges()
        if not (graph.idle[edge.target] or edge.move.spends)
        and (states := alive.states[edge.source] & edge.before(~alive.states[edge.target])).satisfiable()
    }


def dead_ends(graph: Graph, alive: Flood, within: Mapping[int, States]) -> Iterator[DeadEnd]:
    fatal = {
        edge: states
        for edge, states in fatal_moves(graph, alive).items()
        if (states & within[edge.source]).satisfiable()
    }

    def way_there(allowed: Callable[[Edge], bool]) -> list[Edge]:
        return Flood(graph, fatal, allowed, within, {NEW_GAME[0]: [NEW_GAME[1]]}).way(*NEW_GAME)

    blamed = set[Place | None]()
    for _ in range(MOST_SEARCHES if fatal else 0):
        if not (way := way_there(lambda _: True)):
            return
        # Prefer a path with no lost battles: they are rarely needed, and make poor steps to reproduce.
        if any(edge.move.setback for edge in way[:-1]):
            way = way_there(lambda edge: not edge.move.setback) or way
        del fatal[way[-1]]
        aftermath = _aftermath(graph, way)
        if (place := _blame([way[-1], *aftermath])) not in blamed:
            blamed.add(place)
            yield DeadEnd(place, way + aftermath)
