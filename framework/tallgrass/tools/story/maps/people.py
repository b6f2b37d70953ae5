"""Where a map's NPCs stand, and how scripts move them.

A moved NPC stays put until the player enters a map or wakes at a healer, or until its `when` removes it.
"""

from collections.abc import Callable, Iterator
from functools import cache, reduce
from math import dist
from operator import and_

from tallgrass.grid.paths import STEPS, ahead, route
from tallgrass.model.ids import Id, bare
from tallgrass.model.places import Facing, Tile
from tallgrass.model.scripts import PLAYER, Instruction
from tallgrass.tools.story.graph.points import Point, Task, Transition
from tallgrass.tools.story.maps.stations import Station, person_named, spot_named, station_of
from tallgrass.tools.story.maps.zones import Zones
from tallgrass.tools.story.states.assumptions import Assumption, AssumptionVariables
from tallgrass.tools.story.states.conditions import Conditions
from tallgrass.tools.story.states.context import Entity, EvalContext
from tallgrass.tools.story.states.facts import Fact, facts_in
from tallgrass.tools.story.states.logic import Logic, States, Verdict
from tallgrass.tools.story.states.tracking import Tracking
from tallgrass.tools.story.static.cast import cast_of


class People:
    def __init__(
        self, tracking: Tracking, logic: Logic, conditions: Conditions, assumptions: AssumptionVariables
    ) -> None:
        self._tracking, self._logic, self._conditions, self._assumptions = tracking, logic, conditions, assumptions
        self._content, self._stations = tracking.content, tracking.stations
        self.zones: Callable[[Id], Zones] = cache(lambda map_id: Zones(tracking, map_id))

    def present(self, at: Point, name: Id) -> Verdict:
        when = cast_of(self._content).people[at.map][name].when
        return self._conditions.test(
            when.tree if when else None, EvalContext(at.map, at.last_battle, entity=Entity(at.map, name))
        )

    def _placed(self, map_id: Id, name: Id, station: int) -> States:
        if not (stations := self._stations[map_id].get(name)):
            return self._logic.all
        return (self._logic.equals if station < len(stations) else self._logic.at_least)(
            Fact("moved", name, map_id), station
        )

    def standing(self, at: Point, name: Id, station: int) -> Verdict:
        there, placed = self.present(at, name), self._placed(at.map, name, station)
        return Verdict(there.yes & placed, there.no | ~placed)

    def within_reach(self, at: Point, name: Id, station: int) -> States:
        """The states in which the NPC can be met at a station. One at no known station is assumed near its post."""
        strayed = len(self._stations[at.map].get(name, ()))
        return self._logic.any(self.standing(at, name, one).yes for one in {station, station or strayed})

    def vacant(self, at: Point, tile: Tile, but: Id = "") -> Verdict:
        bodies = [self.standing(at, *each) for each in self.zones(at.map).bodies.get(tile, ()) if each[0] != but]
        return Verdict(
            reduce(and_, (each.no for each in bodies), self._logic.all), self._logic.any(each.yes for each in bodies)
        )

    def posts_reset(self, map_id: Id) -> dict[Fact, int]:
        return {Fact("moved", name, map_id): 0 for name in self._stations[map_id]}

    def dismissals(self, map_id: Id, changed: Fact | None) -> list[Task]:
        """A `dismiss` task for each movable NPC whose `when` reads the changed fact."""
        people = cast_of(self._content).people[map_id]
        whens = {name: people[name].when for name in self._stations[map_id]}
        return [Task("dismiss", name) for name, when in whens.items() if when and changed in [*facts_in(when.tree)]]

    def dismiss(self, at: Point, name: Id) -> Iterator[Transition]:
        """Resets an NPC to its post if its `when` no longer holds."""
        yes, no = self.present(at, name)
        yield from (Transition(at, yes), Transition(at, no, {Fact("moved", name, at.map): 0}))

    def go_back(self, at: Point, walk: tuple[Id, Tile, int]) -> Iterator[Transition]:
        """Sends a watcher that walked up to the player back again, unless its script has moved it elsewhere."""
        name, met_at, origin = walk
        numbers = (number for station, number in self._stations[at.map][name].items() if station.tile == met_at)
        stayed = self._logic.any(self._placed(at.map, name, each) for each in numbers)
        yield from (Transition(at, stayed, {Fact("moved", name, at.map): origin}), Transition(at, ~stayed))

    def cast_of(self, map_id: Id, step: Instruction) -> list[Id]:
        """The NPCs that a `walk` or `face` line names and that have a `when`, and so may be absent."""
        names = (person_named(self._content, map_id, step.args.get(key) or "") for key in ("who", "person"))
        return [name for name in names if name and cast_of(self._content).people[map_id][name].when]

    def direct(self, at: Point, step: Instruction) -> Iterator[Transition]:
        """The outcomes of a `walk` or `face` line for an NPC; none if it makes no difference."""
        name = person_named(self._content, at.map, step["who"])
        if not name or not (stations := self._stations[at.map].get(name)):
            return
        npc, fact, there = (
            cast_of(self._content).people[at.map][name],
            Fact("moved", name, at.map),
            self.present(at, name),
        )
        guards: dict[int, States] = {}
        for start, number in stations.items():
            for tile, facing, guard in self._outcomes(at, name, start, step):
                end = stations.get(station_of(npc, tile, facing), len(stations))
                if end != number:
                    guards[end] = guards.get(end, self._logic.none) | guard & self._placed(at.map, name, number)
        if not guards:
            return
        moving = self._logic.any(guards.values())
        if len(stations) in guards:
            guards[len(stations)] &= self._assume_out_of_way(at.map, name, step)
        yield from (Transition(at, there.yes & guard, {fact: end}) for end, guard in guards.items())
        yield Transition(at, there.no | ~moving)

    def _assume_out_of_way(self, map_id: Id, name: Id, step: Instruction) -> States:
        assumption = Assumption(
            step.place, f"'{bare(name)}' is in nobody's way after this", frozenset({Fact("moved", name, map_id)})
        )
        return self._assumptions.verdict(assumption.facts, lambda: assumption).yes

    def _outcomes(
        self, at: Point, name: Id, start: Station, step: Instruction
    ) -> Iterator[tuple[Tile, Facing, States]]:
        logic, way = self._logic, step["direction"]
        if step.op == "face":
            yield start.tile, way or self._toward(at, start, step["person"]), logic.all
        elif way:
            tile, clear, is_solid = start.tile, logic.all, cast_of(self._content).people[at.map][name].has_body
            for goal in self._content.boards[at.map].in_sight(tile, way, step["steps"]):
                free = self._is_free(at, name, goal) if is_solid else logic.all
                yield tile, way, clear & ~free
                tile, clear = goal, clear & free
            yield tile, way, clear
        elif (spot := spot_named(self._content, at.map, step["spot"])) and spot != start.tile:
            yield spot, *self._walk_to(at, name, start, spot)

    def _toward(self, at: Point, start: Station, person: Id) -> Facing:
        other = person_named(self._content, at.map, person) or ""
        goal = at.tile if person == PLAYER else self._content.boards[at.map].posts.get(other)
        return min(STEPS, key=lambda way: dist(ahead(start.tile, way), goal)) if goal else start.facing

    def _is_free(self, at: Point, name: Id, tile: Tile) -> States:
        return self._logic.none if tile == at.tile else self.vacant(at, tile, but=name).yes

    def _walk_to(self, at: Point, name: Id, start: Station, goal: Tile) -> tuple[Facing, States]:
        """The NPC's final facing, and the states in which it reaches `goal`."""
        board, logic, bodies = self._content.boards[at.map], self._logic, self.zones(at.map).bodies

        def free(tile: Tile) -> States:
            if board.solid(tile):
                return logic.none
            return self._is_free(at, name, tile) if tile in bodies or tile == at.tile else logic.all

        if not (arrives := free(goal)).satisfiable():
            return start.facing, logic.none
        if ways := route(start.tile, goal, lambda tile: tile == goal or free(tile).valid()):
            return ways[-1], arrives
        if not (ways := route(start.tile, goal, lambda tile: free(tile).satisfiable())):
            return start.facing, logic.none
        reached, pending = {start.tile: logic.all}, [start.tile]
        for tile in pending:
            for beside in (ahead(tile, way) for way in STEPS):
                old = reached.get(beside, logic.none)
                if (new := old | reached[tile] & free(beside)) != old:
                    reached[beside] = new
                    pending.append(beside)
        return ways[-1], reached.get(goal, logic.none)
