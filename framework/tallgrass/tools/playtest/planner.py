"""Finds the bot's way through the story's graph, from the state that the game is really in."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from oxidd.util import DDMemoryError

from tallgrass.packs.content import Content
from tallgrass.tools.story.dead_ends import fatal_moves
from tallgrass.tools.story.facts import FINISHED, HAVEN, PARTY, Fact
from tallgrass.tools.story.graph import Edge, Graph, OverBudget
from tallgrass.tools.story.logic import State
from tallgrass.tools.story.points import Point
from tallgrass.tools.story.probing import probe
from tallgrass.tools.story.search import Flood, hopeful
from tallgrass.world.world import World

Test = Callable[[Edge], bool]


def _states_after(way: list[Edge], state: State) -> Iterator[State]:
    for edge in way:
        yield (state := edge.after(state))


def graph_to_plan_on(content: Content) -> Graph:
    """A graph that tracks large counters exactly if the budget allows. Raises `OverBudget` or `DDMemoryError`."""
    graph = Graph(content)
    if graph.survey.coarse:
        with suppress(OverBudget, DDMemoryError):
            hopeful(closer := Graph(content, frozenset(graph.survey.coarse)))
            return closer
    return graph


class Planner:
    """Raises `OverBudget` or `DDMemoryError`."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self._alive = hopeful(graph)
        self._risky = fatal_moves(graph, self._alive)
        self.banned: set[Edge] = set()
        """Edges that depend on untracked facts, and that the real game did not take when tried."""

    def facts(self, world: World, finished: bool) -> dict[Fact, int]:
        progress, here = world.progress, world.progress.location.map
        known = {FINISHED: int(finished), PARTY: int(bool(progress.party))}
        for name, each in world.bystanders().items():
            if each.tile != each.post and (stations := self.graph.survey.stations[here].get(name)):
                numbers = (number for station, number in stations.items() if station.tile == each.tile)
                known[Fact("moved", name, here)] = next(numbers, len(stations))
            known[Fact("seen by", name, here)] = each.seeing
        sets = {"badge": progress.badges, "beat": progress.beaten, "visited": progress.visited}

        def value(fact: Fact) -> int:
            counts = {"flag": progress.flags, "item": progress.bag, "map flag": progress.map_flags.get(fact.map, {})}
            if fact.kind in counts:
                return min(counts[fact.kind].get(fact.name, 0), self.graph.logic.most(fact))
            return int(fact.name in sets[fact.kind] if fact.kind in sets else known.get(fact, 0))

        return {fact: value(fact) for fact in self.graph.logic.bits if fact != HAVEN}

    def whereabouts(self, world: World) -> int:
        here = world.stage.here
        return self.graph.number_of(Point(here.map, self.graph.walking.zones(here.map).of(here.tile)))

    def is_doubtful(self, edge: Edge) -> bool:
        others = (each for each in self.graph.edges[edge.source] if each is not edge and not each.move.act)
        free = not self.graph.points[edge.source].todo
        return not (free or edge.move.act) and any((each.guard & edge.guard).satisfiable() for each in others)

    def plan(self, world: World, finished: bool, wanted: Test, avoided: Test, afar: Test) -> list[Edge]:
        """A path to the nearest wanted edge, and on until the player has control. It keeps the ending reachable.

        If the quick probe finds none, as behind a puzzle, a full search heads for an `afar` edge, and the path is cut
        at the first wanted one.
        """
        graph, alive, number = self.graph, self._alive, self.whereabouts(world)
        state = graph.logic.state(self.facts(world, finished))
        careful = alive.has(number, state)

        def is_open(edge: Edge) -> bool:
            return not (edge.move.setback or edge in self.banned or avoided(edge))

        def allowed(edge: Edge, after: State) -> bool:
            return is_open(edge) and not (careful and edge in self._risky and not alive.has(edge.target, after))

        def worked_out(goal: Test, safely: bool) -> list[Edge]:
            goals = {
                edge: edge.before(alive.states[edge.target]) if safely else graph.logic.all
                for edge in graph.all_edges()
                if goal(edge) and is_open(edge)
            }
            if not goals:
                return []
            way = Flood(graph, goals, is_open, alive.states if safely else None, {number: [state]}).way(number, state)
            way = way[: next((index + 1 for index, edge in enumerate(way) if wanted(edge)), None)]
            # Restricting the search to safe states is slower, and seldom needed.
            is_safe = all(map(allowed, way, _states_after(way, state)))
            return way if is_safe or safely else worked_out(goal, safely=True)

        trail = next(probe(graph, number, state, wanted, allowed), None)
        way = trail.way() if trail else worked_out(afar, safely=False)
        if way and graph.points[way[-1].target].todo:
            *_, after = _states_after(way, state)
            onward = probe(graph, way[-1].target, after, lambda edge: not graph.points[edge.target].todo, allowed)
            way += trail.way() if (trail := next(onward, None)) else []
        return way
