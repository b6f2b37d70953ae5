"""Finds the bot's way through the story's graph, from the state that the game is really in."""

from collections.abc import Callable
from contextlib import suppress

import esper
from oxidd.util import DDMemoryError

from tallgrass.tools.story.graph import Edge, Graph, OverBudget
from tallgrass.tools.story.logic import States
from tallgrass.tools.story.moments import Moment
from tallgrass.tools.story.search import Flood, hopeful, reachable
from tallgrass.tools.story.survey import Fact
from tallgrass.world.components import Person, Position, Watcher
from tallgrass.world.world import World


class Planner:
    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self._alive: dict[int, States] = {}
        with suppress(OverBudget, DDMemoryError):
            self._alive = hopeful(self.graph, reachable(self.graph))
        self.banned: set[Edge] = set()
        """Moves that depend on what the model does not follow, and that the game did not make."""

    def facts(self, world: World, finished: bool) -> dict[Fact, int]:
        progress, here = world.progress, world.progress.location.map
        known = {Fact("finished"): int(finished)}
        with world.entities:
            for entity, (at, person) in esper.get_components(Position, Person):
                watcher = esper.try_component(entity, Watcher)
                known[Fact("moved", person.name, here)] = at.tile != person.post
                known[Fact("seen by", person.name, here)] = bool(watcher and watcher.seeing)
        sets = {"badge": progress.badges, "beat": progress.beaten, "visited": progress.visited}

        def value(fact: Fact) -> int:
            counts = {"flag": progress.flags, "item": progress.bag, "map flag": progress.map_flags.get(fact.map, {})}
            if fact.kind in counts:
                return min(counts[fact.kind].get(fact.name, 0), self.graph.logic.most(fact))
            return int(fact.name in sets[fact.kind] if fact.kind in sets else known.get(fact, 0))

        return {fact: value(fact) for fact in self.graph.logic.bits if fact.kind != "haven"}

    def whereabouts(self, world: World) -> int:
        here = world.stage.here
        return self.graph.number_of(Moment(here.map, self.graph.walking.zones(here.map).of(here.tile)))

    def is_doubtful(self, edge: Edge) -> bool:
        others = (each for each in self.graph.edges[edge.source] if each is not edge and not each.move.act)
        free = not self.graph.moments[edge.source].todo
        return not (free or edge.move.act) and any((each.guard & edge.guard).satisfiable() for each in others)

    def plan(
        self, world: World, finished: bool, wanted: Callable[[Edge], bool], avoided: Callable[[Edge], bool]
    ) -> list[Edge]:
        """To the nearest wanted move, and on until the player is free. It keeps the ending within reach."""
        graph, number = self.graph, self.whereabouts(world)
        start, none = graph.logic.change(self.facts(world, finished)).values, graph.logic.none
        careful = (start & self._alive.get(number, none)).satisfiable()

        def allowed(edge: Edge, states: States) -> States:
            if edge.move.setback or edge in self.banned or avoided(edge):
                return none
            return states & self._alive.get(edge.target, none) if careful and not graph.idle[edge.target] else states

        flood = Flood(graph)
        flood.add(number, start)
        way = flood.nearest(wanted, allowed)
        if way and graph.moments[way[-1].target].todo:
            for edge in way:
                start = allowed(edge, edge.after(start))
            flood = Flood(graph)
            flood.add(way[-1].target, start)
            way += flood.nearest(lambda edge: not graph.moments[edge.target].todo, allowed)
        return way
