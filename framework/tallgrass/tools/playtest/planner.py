"""Finds the bot's way through the story's graph, from the state that the game is really in."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import filterfalse

from oxidd.util import DDMemoryError

from tallgrass.packs.content import Content
from tallgrass.tools.story.checker import solve
from tallgrass.tools.story.findings.dead_ends import fatal_edges
from tallgrass.tools.story.graph.budget import Budget, OverBudget
from tallgrass.tools.story.graph.dials import dials_of
from tallgrass.tools.story.graph.graph import Edge, Graph, graph_of
from tallgrass.tools.story.search.backward import BackwardSearch, winnable_states
from tallgrass.tools.story.search.probe import probe
from tallgrass.tools.story.states.facts import DETAIL, FINISHED, PARTY, Fact
from tallgrass.tools.story.states.game_state import GameState
from tallgrass.tools.story.states.logic import State
from tallgrass.tools.story.states.tracking import Tracking
from tallgrass.world.world import World

Test = Callable[[Edge], bool]


def _states_after(path: list[Edge], state: State) -> Iterator[State]:
    for edge in path:
        yield (state := edge.after(state))


def graph_to_plan_on(content: Content, saved: GameState | None = None) -> Graph:
    """A graph that tracks large counters, and the deferred variables that the ending depends on, as the budget allows.

    Raises `OverBudget` or `DDMemoryError`.
    """
    tracking = Tracking(content, frozenset(dials_of(content)), saved)
    exact = counted = tracking.exact | tracking.coarse
    with suppress(OverBudget, DDMemoryError):
        # Money and the party are left to trial and error, which costs less than tracking them.
        while tracking.deferred or tracking.general or tracking.puzzles:
            solution = solve(content, exact, saved)
            wanted = {*tracking.deferred, DETAIL, *[PARTY] * solution.graph.hooks.skips_gifts}
            if not (
                more := {each for each in solution.worth_tracking() if each in wanted or each.kind == "order"} - exact
            ):
                return solution.graph
            exact |= more | solution.graph.tracking.exact
    if tracking.coarse:
        with suppress(OverBudget, DDMemoryError):
            winnable_states(graph := graph_of(content, counted, saved=saved))
            return graph
    return graph_of(content, saved=saved)


class Planner:
    """Raises `OverBudget` or `DDMemoryError`."""

    def __init__(self, graph: Graph) -> None:
        self.graph, graph.budget = graph, Budget()
        self._winnable = winnable_states(graph)
        self._risky = fatal_edges(graph, self._winnable)
        self.gambles = {each for edge in self._risky if edge.transition.lucky for each in graph.edges[edge.source]}
        """The outcomes of the rolls that may put the ending out of reach."""
        self.banned: set[Edge] = set()
        """Edges that depend on untracked facts, and that the real game did not take when tried."""
        self._last_search: tuple[object, BackwardSearch] | None = None
        self._read_at: tuple[World, int] | None = None
        self._facts: dict[Fact, int] = {}

    def facts(self, world: World, finished: bool) -> dict[Fact, int]:
        # The bot lets a tick pass after each press, so nothing changes within one.
        if self._read_at != (now := (world, world.progress.ticks)):
            self._read_at, self._facts = now, self.graph.values_in(GameState.of(world))
        return self._facts | {FINISHED: int(finished)}

    def current_point(self, world: World) -> int:
        return self.graph.point_of(world.stage.here)

    def is_uncertain(self, edge: Edge) -> bool:
        if edge.transition.passage:
            return True
        others = (each for each in self.graph.edges[edge.source] if each is not edge and not each.transition.act)
        free = not self.graph.points[edge.source].todo
        return not (free or edge.transition.act) and any((each.guard & edge.guard).satisfiable() for each in others)

    def plan(self, world: World, finished: bool, wanted: Test, avoided: Test, distant: Test) -> list[Edge]:
        """A path to the nearest wanted edge, and on until the player has control. It keeps the ending reachable.

        If the quick probe finds none, as behind a puzzle, a full search heads for a `distant` edge, and the path is cut
        at the first wanted one.
        """
        self.graph.budget = Budget()
        graph, winnable, number = self.graph, self._winnable, self.current_point(world)
        state = graph.logic.state(self.facts(world, finished))
        careful = winnable.has(number, state)

        def is_open(edge: Edge) -> bool:
            return not (edge.transition.blackout or edge in self.banned or avoided(edge))

        def allowed(edge: Edge, after: State) -> bool:
            return is_open(edge) and not (careful and edge in self._risky and not winnable.has(edge.target, after))

        def worked_out(goal: Test, safely: bool) -> list[Edge]:
            goals = {
                edge: edge.before(winnable.states[edge.target]) if safely else graph.logic.all
                for edge in graph.all_edges()
                if goal(edge) and is_open(edge)
            }
            if not goals:
                return []
            # The start only decides where a search stops, so one search serves all the way to the same goals.
            question = (safely, [*goals], [*filterfalse(is_open, graph.all_edges())])
            asked, search = self._last_search or (None, None)
            if not (search and asked == question and search.has(number, state)):
                within = winnable.states if safely else None
                search = BackwardSearch(graph, goals, is_open, within, {number: [state]}, in_order=True)
                self._last_search = question, search
            path = search.path(number, state)
            path = path[: next((index + 1 for index, edge in enumerate(path) if wanted(edge)), None)]
            # Restricting the search to safe states is slower, and seldom needed.
            is_safe = all(map(allowed, path, _states_after(path, state)))
            return path if is_safe or safely else worked_out(goal, safely=True)

        trail = next(probe(graph, number, state, wanted, allowed), None)
        path = trail.path() if trail else worked_out(distant, safely=False)
        if path and graph.points[path[-1].target].todo:
            *_, after = _states_after(path, state)
            onward = probe(graph, path[-1].target, after, lambda edge: not graph.points[edge.target].todo, allowed)
            path += trail.path() if (trail := next(onward, None)) else []
        return path
