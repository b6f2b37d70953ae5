"""Which of a map's entities are there and where, in each state of the story."""

from collections.abc import Callable, Iterable, Iterator, Set
from functools import cache, partial

from tallgrass.model.ids import Id
from tallgrass.model.nodes import Node
from tallgrass.model.places import Tile
from tallgrass.model.scripts import Variable
from tallgrass.story.context import ScriptContext
from tallgrass.story.ground import board_now
from tallgrass.tools.story.graph.points import Point, Task, Transition
from tallgrass.tools.story.maps.scenery import Blocker, Scenery, certain, negated
from tallgrass.tools.story.maps.stations import station_in
from tallgrass.tools.story.maps.zones import Zones
from tallgrass.tools.story.states.conditions import Conditions
from tallgrass.tools.story.states.context import Entity, EvalContext
from tallgrass.tools.story.states.facts import Fact, entity_owner, facts_in
from tallgrass.tools.story.states.game_state import GameState
from tallgrass.tools.story.states.logic import Logic, States, Verdict
from tallgrass.tools.story.states.tracking import Tracking
from tallgrass.tools.story.static.cast import Actor


def existence(map_id: Id, actor: Actor) -> Fact:
    """The fact that is 1 once a script has changed whether the entity exists."""
    return Fact("spawned" if actor.spawned else "removed", actor.name, "" if actor.travels else map_id)


def ground_fact(map_id: Id, index: int) -> Fact:
    """The fact that says whether a change of the ground held when the map was last brought up to date."""
    return Fact("ground", str(index), map_id)


def rings_once(actor: Actor) -> bool:
    return any(each.script and not each.repeats for each in actor.variants("timer"))


class StoryScenery(Scenery):
    """It is its own `Truth`. Loads are no part of it."""

    def __init__(self, people: "People", map_id: Id, last_battle: str) -> None:
        self._people, self._logic, self._last_battle = people, people.logic, last_battle
        self.everything = people.logic.all
        super().__init__(people.zones(map_id), self)

    def context(self, actor: Actor | None) -> EvalContext:
        return EvalContext(
            self.zones.map, self._last_battle, entity=Entity(self.zones.map, actor.name) if actor else None
        )

    def holds(self, tree: Node, actor: Actor | None) -> Verdict:
        return self._people.conditions.test(tree, self.context(actor))

    def exists(self, actor: Actor) -> Verdict:
        if actor.name not in self.zones.passing:
            return certain(self.everything)
        return certain(self._logic.equals(existence(self.zones.map, actor), actor.spawned))

    def placed(self, actor: Actor, station: int) -> Verdict:
        if not (stations := self._people.stations[self.zones.map].get(actor.name)):
            return certain(self.everything)
        test = self._logic.equals if station < len(stations) else self._logic.at_least
        return certain(test(Fact("moved", actor.name, self.zones.map), station))

    def has(self, item: Id) -> Verdict:
        return self._people.conditions.has(item)

    def beyond(self, map_id: Id) -> Scenery:
        there = Point(map_id, None, last_battle=self._last_battle)
        far = self._people.scenery(there)
        return WithLoads(far, partial(self._people.loaded, there)) if far.zones.puzzle else far


class WithLoads(Scenery):
    def __init__(self, plain: Scenery, loaded: Callable[[Tile], Verdict]) -> None:
        super().__init__(plain.zones, plain.truth)
        self._loaded, self._floor = loaded, plain.zones.puzzle.floor if plain.zones.puzzle else ()

    def may_block(self, tile: Tile) -> bool:
        return tile in self._floor or super().may_block(tile)

    def vacant(self, tile: Tile, but: Id = "") -> Verdict:
        return self.all_of([super().vacant(tile, but), *([negated(self._loaded(tile))] if tile in self._floor else ())])

    def blockers(self, tile: Tile) -> Iterable[tuple[Blocker, States]]:
        return zip((("none", None), ("fixed", None)), self.vacant(tile), strict=True)


class People:
    """Unless it `stays`, one that has been moved goes back when the player leaves the map or its `when` fails."""

    loaded: Callable[[Point, Tile], Verdict]
    """Whether a load is on a tile. `Puzzles`, which needs this class, provides it."""

    def __init__(self, tracking: Tracking, logic: Logic, conditions: Conditions, dials: Set[Fact]) -> None:
        self.dials = dials
        self.logic, self.conditions, self.stations, self._cast = logic, conditions, tracking.stations, tracking.cast
        self.zones: Callable[[Id], Zones] = cache(lambda map_id: Zones(tracking, map_id, self.zones))
        self._sceneries = cache(lambda map_id, last_battle: StoryScenery(self, map_id, last_battle))
        self.posts_reset = cache(self._posts_reset)
        self._watched, self._domains = cache(self._watched_on), tracking.domains
        self._spawned_owners = {
            entity_owner(map_id, name): (map_id, actor)
            for map_id, people in tracking.cast.people.items()
            for name, actor in people.items()
            if actor.spawned
        }

    def scenery(self, at: Point) -> StoryScenery:
        return self._sceneries(at.map, at.last_battle)

    def within_reach(self, at: Point, actor: Actor, station: int, unconditional: bool = False) -> States:
        """The states in which an entity can be met at a station. One at no known station is assumed near its post."""
        strayed, scenery = len(self.stations[at.map].get(actor.name, ())), self.scenery(at)
        there = scenery.exists(actor) if unconditional else scenery.present(actor)
        return there.yes & self.logic.any(scenery.placed(actor, one).yes for one in {station, station or strayed})

    def station_number(self, game: GameState, map_id: Id, actor: Actor) -> int:
        stations, station = self.stations[map_id][actor.name], station_in(game, map_id, actor)
        on_tile = (number for each, number in stations.items() if each.tile == station.tile)
        return stations.get(station, next(on_tile, len(stations)))

    def values_in(self, game: GameState) -> Iterator[tuple[Fact, int]]:
        """The facts about entities that a real game has."""
        for fact in self.logic.bits:
            if fact.kind == "entity flag" and (found := self._spawned_owners.get(fact.map)):
                name = game.name_of(*found)
                domain, variable = self._domains[fact._replace(map="")], Variable("entity", fact.name)
                yield fact, domain.index(game.stored(variable, entity_owner(found[0], name))) if name else 0
            if fact.kind == "ground" and fact.map == game.here.map:
                yield fact, int(fact.name) in board_now(ScriptContext(game.content, game.progress), fact.map).active
            if fact.kind in ("moved", "spawned", "removed", "rung"):
                actor = self._cast.actor(fact.map, fact.name)
                name = game.name_of(fact.map, actor)
                if fact.kind == "moved":
                    yield fact, self.station_number(game, fact.map, actor)
                elif fact.kind == "rung":
                    yield fact, fact.map == game.here.map and name in game.rung
                else:
                    yield fact, (name is not None) == actor.spawned

    def put_back(self, map_id: Id, actor: Actor, keeps_place: bool = False) -> dict[Fact, int]:
        """What an entity forgets when it leaves the map."""
        moved = actor.name in self.stations[map_id] and not keeps_place
        facts = [Fact("moved", actor.name, map_id)] * moved + [Fact("rung", actor.name, map_id)] * rings_once(actor)
        return dict.fromkeys(facts, 0)

    def _posts_reset(self, map_id: Id) -> dict[Fact, int]:
        people = (*self._cast.people[map_id].values(), self._cast.player)
        return {fact: 0 for actor in people for fact in self.put_back(map_id, actor, actor.spec.stays)}

    def _watched_on(self, map_id: Id) -> list[tuple[Task, set[Fact]]]:
        """What must be seen to when facts change, with those facts."""
        zones, found = self.zones(map_id), list[tuple[Task, set[Fact]]]()
        for index in zones.ground.changes:
            found.append((Task("reground", index), set(facts_in(zones.board.changes[index].when.tree))))
        for actor in zones.people.values():
            returns = not actor.spec.stays and (actor.name in self.stations[map_id] or (actor.is_load and zones.puzzle))
            trees = actor.conditions(*["timer"] * rings_once(actor)) if returns or rings_once(actor) else ()
            if facts := {fact for tree in trees for fact in facts_in(tree)}:
                found.append((Task("dismiss", actor.name), facts))
        return found

    def dismissals(self, map_id: Id, changed: Fact | None) -> list[Task]:
        """The tasks that bring a map's ground and entities up to date with a changed fact."""
        return [task for task, facts in self._watched(map_id) if changed in facts and changed not in self.dials]

    def dismiss(self, at: Point, actor: Actor) -> Iterator[Transition]:
        """Resets an entity whose `when` no longer holds, and a timer that its states have taken away."""
        scenery = self.scenery(at)
        (yes, no), reset = scenery.allows(actor, actor.spec), self.put_back(at.map, actor, actor.spec.stays)
        timed = scenery.having(actor, "timer") if rings_once(actor) else certain(self.logic.all)
        yield from (Transition(at, yes & timed.yes), Transition(at, no, reset))
        yield Transition(at, yes & timed.no, {fact: 0 for fact in reset if fact.kind == "rung"})
