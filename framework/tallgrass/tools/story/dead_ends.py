"""Finds the moves after which the ending can no longer be reached."""

from collections.abc import Iterator
from typing import NamedTuple

from tallgrass.model.problems import Place
from tallgrass.tools.story.graph import Edge, Graph
from tallgrass.tools.story.logic import States
from tallgrass.tools.story.search import Flood, hopeful, shortened

MOST_REPORTS = 20


class DeadEnd(NamedTuple):
    place: Place | None
    """The first thing that changes once the ending is out of reach."""
    way: list[Edge]
    """From a new game."""


def _aftermath(graph: Graph, number: int, states: States) -> list[Edge]:
    """One way in which what is under way goes on until the player is free."""
    if not graph.moments[number].todo:
        return []
    flood = Flood(graph)
    flood.add(number, states)
    return flood.nearest(lambda edge: not graph.moments[edge.target].todo, lambda _, states: states)


def _blame(edges: list[Edge]) -> Place | None:
    def weight(edge: Edge) -> int:
        lasting = any(fact.kind not in ("seen by", "moved", "visited", "haven") for fact in edge.move.sets)
        leaves = any(mark.kind == "map" for mark in edge.move.marks)
        return int(lasting or leaves or edge.move.setback)

    return max((edge for edge in edges if edge.move.place), key=weight, default=edges[0]).move.place


def dead_ends(graph: Graph, reached: Flood) -> Iterator[DeadEnd]:
    alive, blamed = hopeful(graph, reached), set[Place | None]()
    edges = [edge for edges in graph.edges for edge in edges if not graph.idle[edge.target]]
    for edge in sorted(edges, key=lambda edge: edge.move.setback):
        if len(blamed) < MOST_REPORTS and (lost := edge.after(alive[edge.source]) & ~alive[edge.target]).satisfiable():
            aftermath = _aftermath(graph, edge.target, lost)
            if (place := _blame([edge, *aftermath])) in blamed:
                continue
            blamed.add(place)
            goal = graph.logic.all
            for later in reversed(aftermath):
                goal = later.before(goal)
            goal = edge.before(goal & lost) & alive[edge.source]
            way = shortened(reached.way_to(edge.source, goal), graph.start, goal)
            yield DeadEnd(place, [*way, edge, *aftermath])
