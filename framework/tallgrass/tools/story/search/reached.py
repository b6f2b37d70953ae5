"""Finds which marks a player can reach. Trial runs find most quickly, and an exact search decides the rest."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from itertools import count, islice

from oxidd.util import DDMemoryError

from tallgrass.tools.story.graph.budget import Budget, OverBudget
from tallgrass.tools.story.graph.graph import Edge, Graph
from tallgrass.tools.story.graph.points import Mark
from tallgrass.tools.story.search.backward import BackwardSearch
from tallgrass.tools.story.search.probe import Trail, probe
from tallgrass.tools.story.states.facts import FINISHED
from tallgrass.tools.story.states.logic import State, States

_STEPS_A_PROBE = 3
WORK_A_MARK = 60_000_000
"""The search for one mark may take this much, or a quarter of what the search for the ending took if that is more."""


class ReachedMarks:
    def __init__(self, graph: Graph, winnable: BackwardSearch) -> None:
        """Gives the graph a new budget."""
        self._graph, self._winnable = graph, winnable
        self._most_work, graph.budget = max(WORK_A_MARK, graph.budget.spent // 4), Budget()
        self._stops: dict[int, list[State]] = defaultdict(list)
        """States that are known to be reachable, by point number."""
        self.seen: set[Mark] = set()
        self.given_up: list[Mark] = []
        """Marks that count as `seen` only because the search for them ran out of its budget."""
        self._unseen = {edge for edge in graph.all_edges() if edge.transition.marks}
        self._changing = {
            edge for edge in graph.all_edges() if edge.transition.changes_story and FINISHED not in edge.transition.sets
        }
        self._worth_trying = [list(edges) for edges in graph.edges]
        """Each point's edges, less those that lead only to chat that has been seen. Most of a graph is chat."""
        self._carriers: dict[Mark, list[Edge]] = defaultdict(list)
        self._into: dict[int, list[Edge]] = defaultdict(list)
        for edge in graph.all_edges():
            self._into[edge.target].append(edge)
            for mark in edge.transition.marks:
                self._carriers[mark].append(edge)
        for edge in list(graph.all_edges()):
            self._drop_if_spent(edge)

    def _drop_if_spent(self, first: Edge) -> None:
        pending, tables = [first], self._worth_trying
        for edge in pending:
            is_spent = not (tables[edge.target] or edge in self._unseen or edge in self._changing)
            if is_spent and edge in tables[edge.source]:
                # A probe may be going through the old list.
                tables[edge.source] = [each for each in tables[edge.source] if each is not edge]
                pending += () if tables[edge.source] else self._into[edge.source]

    def _note(self, edge: Edge) -> None:
        if edge not in self._unseen:
            return
        fresh = [mark for mark in edge.transition.marks if mark not in self.seen]
        self.seen.update(fresh)
        for other in (edge, *(each for mark in fresh for each in self._carriers[mark])):
            if other in self._unseen and self.seen.issuperset(other.transition.marks):
                self._unseen.remove(other)
                self._drop_if_spent(other)

    def _probe_from(self, number: int, state: State, changing: set[Edge]) -> Trail | None:
        """Probes, noting marks, up to the nearest of `changing` that has an effect and keeps the ending reachable."""
        self._stops[number].append(state)
        if (points := self._graph.points)[number].todo:
            # A search may step over the script that this is in.
            for rest in islice(probe(self._graph, number, state, lambda edge: not points[edge.target].todo), 1):
                self._stops[rest.edge.target].append(rest.after)
        is_winnable = self._winnable.has(number, state)
        wanted = (self._unseen | changing if changing else self._unseen).__contains__
        for trail in probe(self._graph, number, state, wanted, edges=self._worth_trying):
            self._note(edge := trail.edge)
            changes = edge in changing and trail.after != trail.before
            if changes and (not is_winnable or self._winnable.has(edge.target, trail.after)):
                return trail
        return None

    def _trial_run(self, thorough: bool) -> None:
        """One trial run to the ending and beyond. A `thorough` run takes optional story edges too."""
        graph, winnable, (number, state) = self._graph, self._winnable, self._graph.start
        changing = set(self._changing if thorough else ())
        for turn in count():
            # Little changes from one step of the story to the next, and an exact search finds whatever is missed.
            if (thorough or not turn % _STEPS_A_PROBE) and (trail := self._probe_from(number, state, changing)):
                changing.difference_update(trail.path())
                number, state = trail.edge.target, trail.after
            elif winnable.has(number, state) and not graph.logic.holds(graph.finished, state):
                for edge in winnable.steps(number, state):
                    self._note(edge)
                    before, number, state = state, edge.target, edge.after(state)
                    if edge.transition.changes_story and state != before:
                        break
            else:
                return

    def _take_as_seen(self, first: list[Edge]) -> None:
        """Notes the edges, and all that follows them until the player has control, which would cost as much to find."""
        edges, found = list(first), set(first)
        for edge in edges:
            self._note(edge)
            if self._graph.points[edge.target].todo:
                edges += (fresh := [each for each in self._graph.edges[edge.target] if each not in found])
                found.update(fresh)

    def finish(self, within: Mapping[int, States], matters: Callable[[Mark], bool]) -> None:
        """Afterwards, a mark that matters and is not `seen` is out of reach. Raises `OverBudget` or `DDMemoryError`."""
        graph = self._graph
        self._trial_run(thorough=True)
        self._trial_run(thorough=False)
        # One mark at a time: the states that lead to any of several are far more tangled.
        unreachable, budget = set[Edge](), graph.budget
        for mark, edges in self._carriers.items():
            if mark in self.seen or not matters(mark) or unreachable.issuperset(edges):
                continue
            graph.budget = budget.part(self._most_work)
            try:
                search = BackwardSearch(graph, dict.fromkeys(edges, graph.logic.all), within=within, until=self._stops)
            except (OverBudget, DDMemoryError):
                self.given_up.append(mark)
                self._take_as_seen(edges)
                continue
            finally:
                graph.budget = budget
            if not search.start:
                unreachable.update(edges)
                continue
            number, state = search.start
            for edge in search.steps(number, state):
                self._note(edge)
                number, state = edge.target, edge.after(state)
            self._probe_from(number, state, set())
