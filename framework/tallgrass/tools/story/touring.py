"""Finds which marks a player can reach. Trial runs find most quickly, and an exact search decides the rest."""

from collections import defaultdict
from collections.abc import Callable, Mapping

from tallgrass.tools.story.facts import FINISHED
from tallgrass.tools.story.graph import NEW_GAME, Edge, Graph
from tallgrass.tools.story.logic import State, States
from tallgrass.tools.story.points import Mark
from tallgrass.tools.story.probing import Trail, probe
from tallgrass.tools.story.search import Flood


class Tours:
    def __init__(self, graph: Graph, alive: Flood) -> None:
        self._graph, self._alive = graph, alive
        self._stops: dict[int, list[State]] = defaultdict(list)
        """States that are known to be reachable, by point number."""
        self.seen: set[Mark] = set()
        self._unseen = {edge for edge in graph.all_edges() if edge.move.marks}
        self._deeds = {edge for edge in graph.all_edges() if edge.move.lasts and FINISHED not in edge.move.sets}

    def _note(self, edge: Edge) -> None:
        self.seen.update(edge.move.marks)
        self._unseen.discard(edge)

    def _look_around(self, number: int, state: State, deeds: set[Edge]) -> Trail | None:
        """Probes, noting marks, up to the nearest of `deeds` that changes the state and keeps the ending reachable."""
        self._stops[number].append(state)
        hoping = self._alive.has(number, state)
        for trail in probe(self._graph, number, state, (self._unseen | deeds).__contains__):
            self._note(edge := trail.edge)
            is_deed = edge in deeds and trail.after != trail.before
            if is_deed and (not hoping or self._alive.has(edge.target, trail.after)):
                return trail
        return None

    def _tour(self, curious: bool) -> None:
        """One trial run to the ending and beyond. A `curious` run takes optional story edges too."""
        graph, alive, (number, state) = self._graph, self._alive, NEW_GAME
        deeds = set(self._deeds if curious else ())
        while True:
            if trail := self._look_around(number, state, deeds):
                deeds.difference_update(trail.way())
                number, state = trail.edge.target, trail.after
            elif alive.has(number, state) and not graph.logic.holds(graph.finished, state):
                for edge in alive.steps(number, state):
                    self._note(edge)
                    before, number, state = state, edge.target, edge.after(state)
                    if edge.move.lasts and state != before:
                        break
            else:
                return

    def finish(self, within: Mapping[int, States], matters: Callable[[Mark], bool]) -> None:
        """Afterwards, a mark that matters and is not `seen` is out of reach. Raises `OverBudget` or `DDMemoryError`."""
        graph = self._graph
        self._tour(curious=True)
        self._tour(curious=False)
        carriers = defaultdict(list)
        for edge in graph.all_edges():
            for mark in edge.move.marks:
                carriers[mark].append(edge)
        # One mark at a time: the states that lead to any of several are far more tangled.
        hopeless = set[Edge]()
        for mark, edges in carriers.items():
            if mark in self.seen or not matters(mark) or hopeless.issuperset(edges):
                continue
            flood = Flood(graph, dict.fromkeys(edges, graph.logic.all), within=within, until=self._stops)
            if not flood.start:
                hopeless.update(edges)
                continue
            number, state = flood.start
            for edge in flood.steps(number, state):
                self._note(edge)
                number, state = edge.target, edge.after(state)
            self._look_around(number, state, set())
