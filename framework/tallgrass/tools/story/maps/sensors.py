"""What entities do unasked: their sensors, their timers and their sight."""

from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from tallgrass.features.sensors.counting import tiles_covered
from tallgrass.features.sight.watching import watches_until
from tallgrass.model.ids import Id, bare
from tallgrass.model.nodes import Node
from tallgrass.model.places import Tile
from tallgrass.model.scripts import PLAYER
from tallgrass.tools.story.graph.points import LOOK, Act, Mark, Point, Task, Transition
from tallgrass.tools.story.maps.scenery import Moment, negated
from tallgrass.tools.story.maps.stations import station_of
from tallgrass.tools.story.maps.zones import SOMEWHERE, Sightline
from tallgrass.tools.story.states.context import Entity
from tallgrass.tools.story.states.facts import Fact
from tallgrass.tools.story.states.logic import States, Verdict
from tallgrass.tools.story.static.cast import Actor

if TYPE_CHECKING:
    from tallgrass.tools.story.maps.walking import Walking


class Visit(NamedTuple):
    """Something has come into a sensor's area."""

    sensor: Id
    station: int
    visitor: Id
    tile: Tile | None
    """None if the sensor may be anywhere."""


class Sensors:
    def __init__(self, walking: "Walking") -> None:
        self._walking, self._people, self._hooks = walking, walking.people, walking.hooks
        self._content, self._logic, self._cast = walking.content, walking.logic, walking.tracking.cast
        self._restless = cache(self._restless_on)
        self._untils: dict[tuple[int, Id | None], Node | None] = {}

    def tasks(self, map_id: Id, player: Tile | None, load: tuple[Id, Tile] | None = None) -> list[Task]:
        """The tasks of the sensors that the player's step onto a tile, and a load's, may set off."""
        zones = self._walking.zones(map_id)
        comers = [*([(PLAYER, player)] if player else ()), *([load] if load else ())]
        visits = [
            Visit(actor.name, station, name, tile)
            for name, tile in comers
            for actor, station in zones.noticing(tile, self._cast.actor(map_id, name))
        ]
        if len({each.sensor for each in visits}) < 2:
            return [Task("sense", each) for each in visits]
        return [Task("sensors", tuple(sorted(visits, key=lambda each: list(zones.people).index(each.sensor))))]

    def _forms(self, at: Point, visit: Visit) -> Iterator[tuple[Any, Verdict]]:
        """Each form of the sensor that would notice the visit, with whether it has that form and is there."""
        actor, scenery = self._cast.actor(at.map, visit.sensor), self._people.scenery(at)
        corner = visit.tile and scenery.zones.stations[actor.name][visit.station].tile
        for tests, sensor in actor.forms("sensor"):
            if sensor and (not corner or any(tiles_covered(sensor, corner, [visit.tile or corner]))):
                noticed = scenery.is_noticed(sensor, self._cast.actor(at.map, visit.visitor))
                yield (
                    sensor,
                    scenery.all_of((scenery.standing(actor, visit.station), scenery.passes(actor, tests), noticed)),
                )

    def several(self, at: Point, visits: tuple[Visit, ...]) -> Iterator[Transition]:
        """Which sensors are there is settled before any of their scripts runs."""
        scenery = self._people.scenery(at)

        def present(moment: Moment) -> tuple[Visit, ...]:
            def is_there(visit: Visit) -> bool:
                return moment.branch.holds(visit, lambda: scenery.any_of(each for _, each in self._forms(at, visit)))

            return tuple(filter(is_there, visits))

        for found, states in scenery.outcomes(present).items():
            yield Transition(at.first(*(Task("sense", each) for each in found)), states)

    def sense(self, at: Point, visit: Visit) -> Iterator[Transition]:
        scenery, entity = self._people.scenery(at), Entity(at.map, visit.sensor)
        forms, is_player = list(self._forms(at, visit)), visit.visitor == PLAYER
        description = f"step on [{visit.tile.x}, {visit.tile.y}]" if is_player and visit.tile else ""
        for sensor, there in forms:
            script = self._content.scripts[sensor.script] if sensor.script else None
            runs = [self._hooks.run(script, entity, visitor=(visit.visitor, visit.tile))] if script else []
            begun = at.first(*runs, *(self._hooks.tasks("touch", entity=entity) if is_player else ()))
            context = scenery.context(self._cast.actor(at.map, visit.sensor))
            for transition in self._hooks.start(sensor.when, context, begun, at, description):
                transition.guard = there.yes if transition.guard is None else there.yes & transition.guard
                yield transition
        yield Transition(at, scenery.any_of(each for _, each in forms).no)

    def _restless_on(self, map_id: Id) -> list[tuple[Actor, set[Tile] | None, str]]:
        """The entities that may act while the player has control, each with where (None for anywhere) and how."""
        zones, player, found = self._walking.zones(map_id), self._cast.player, list[Any]()
        for actor in (*zones.people.values(), player):
            found += [(actor, None, "timer")] if self._cast.own_scripts(actor, "timer") else []
            if not self._cast.own_scripts(actor, "sensor"):
                continue
            if (actor.roams or not actor.post) and actor.notices(player):
                haunts = zones.haunts(actor, actor.post) if actor.post and not zones.puzzle else None
                found.append((actor, haunts and {zones.of(each) for each in haunts}, PLAYER))
            elif not zones.puzzle:
                # The map's puzzle is too large to follow.
                found += [
                    (actor, None, each.name) for each in zones.people.values() if each.is_load and actor.notices(each)
                ]
        return found

    def while_free(self, at: Point) -> Iterator[Transition]:
        """A timer may go off at any time, and a sensor that moves about may meet the player."""
        for actor, where, cause in self._restless(at.map):
            scripts = self._cast.own_scripts(actor, "timer" if cause == "timer" else "sensor")
            is_idle = not any(self._hooks.traits(each, at.map).eventful for each in scripts)
            if (where is not None and at.tile not in where) or (
                is_idle and not where and not self._walking.is_wide(at)
            ):
                continue
            if cause == "timer":
                yield from self._timers(at, actor)
            else:
                begun = Point(at.map, at.tile, (Task("sense", Visit(actor.name, 0, cause, None)), LOOK))
                told = f"{'touch' if cause == PLAYER else 'push something onto'} {bare(actor.spec.key)}"
                yield Transition(begun, act=Act("touch", actor.name), description=told)

    def _timers(self, at: Point, actor: Actor) -> Iterator[Transition]:
        scenery, rung = self._people.scenery(at), Fact("rung", actor.name, at.map)
        for tests, timer in (each for each in actor.forms("timer") if each.component and each.component.script):
            script = self._content.scripts[timer.script]
            begun = self._walking.begin(at, script, [self._hooks.run(script, Entity(at.map, actor.name))], at.tile)
            guard, once = scenery.present(actor).yes & scenery.passes(actor, tests).yes, not timer.repeats
            yield Transition(
                begun,
                guard & self._logic.equals(rung, 0) if once else guard,
                {rung: 1} if once else {},
                Act("timer", actor.name),
                f"wait for the timer of {bare(actor.spec.key or actor.name)}",
                actor.spec.place,
            )

    def _sees(self, at: Point, actor: Actor, line: Sightline) -> Verdict:
        scenery = self._walking.scenery(at)
        verdicts = [
            scenery.standing(actor, line.station),
            scenery.having(actor, "sight", lambda each: each is line.sight),
        ]
        verdicts.append(negated(scenery.having(actor, "wander")))
        if (key := (id(line.sight), actor.trainer)) not in self._untils:
            self._untils[key] = watches_until(line.sight, actor.trainer)
        if until := self._untils[key]:
            verdicts.append(negated(scenery.truth.holds(until, actor)))
        verdicts += [scenery.vacant(tile, but=actor.name) for tile in line.between]
        if scenery.zones.ground.changes and at.tile:
            tiles = [*line.between, at.tile]
            found = scenery.outcomes(lambda moment: not any(moment.board(each).solid(each) for each in tiles))
            verdicts.append(Verdict(*(found.get(each, self._logic.none) for each in (True, False))))
        return scenery.all_of(verdicts)

    def _approach_player(self, at: Point, actor: Actor, line: Sightline, guard: States) -> Transition:
        """The transition in which a watcher walks up to the player. Its script then moves it from there."""
        assert at.tile
        name, stations = actor.name, self._people.stations[at.map].get(actor.name)
        sets, back = {Fact("seen by", name, at.map): 1}, []
        if stations and line.between and actor.walks_up:
            met_at = station_of(actor, line.between[-1], line.way)
            if met_at in stations:
                sets[Fact("moved", name, at.map)] = stations[met_at]
                back = [Task("go back", (name, met_at.tile, line.station))]
        entity = Entity(at.map, name)
        runs = [self._hooks.run(actor.spec.script, entity)] if actor.spec.script else []
        met = at.first(*runs, *self._hooks.tasks("talk", entity=entity), *back, LOOK)
        description = f"step on [{at.tile.x}, {at.tile.y}], in sight of {bare(actor.spec.key)}"
        return Transition(met, guard, sets, description=description, marks=(Mark("npc", at.map, name),))

    def look(self, at: Point, first: int | None) -> Iterator[Transition]:
        """Runs each watcher in turn whose view the player has entered; then the player has control."""
        assert at.tile
        zones, index, scenery = self._walking.zones(at.map), first or 0, self._people.scenery(at)
        watchers = list(zones.watchers.get(at.tile, {}).items())
        if index == len(watchers):
            yield Transition(Point(at.map, SOMEWHERE if zones.puzzle else zones.of(at.tile)))
            return
        name, lines = watchers[index]
        actor, fact = zones.people[name], Fact("seen by", name, at.map)
        verdicts = [self._sees(at, actor, line) for line in lines]
        # A trainer lets a player with no creature pass.
        ready = self._walking.has_party if actor.trainer else self._logic.all
        acts, onward = ready & ~self._logic.equals(fact, 1), at.first(Task("look", index + 1))
        for line, verdict in zip(lines, verdicts, strict=True):
            yield self._approach_player(at, actor, line, verdict.yes & acts)
        yes, no = scenery.any_of(verdicts)
        yield from (Transition(onward, yes & ~acts, {fact: 1}), Transition(onward, no, {fact: 0}))
