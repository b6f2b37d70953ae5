"""What story commands and other activities act on. Systems ask for single resources instead."""

import weakref
from collections.abc import Callable, Container
from typing import Any, TypeVar

import esper

from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.grid.board import Board
from tallgrass.model.entities import Body, Component, ComponentType
from tallgrass.model.ids import Id
from tallgrass.model.places import Location, Map, Tile
from tallgrass.model.problems import Place
from tallgrass.model.rng import Rng
from tallgrass.model.scripts import PLAYER
from tallgrass.state.owed import deliver_owed
from tallgrass.state.progress import Progress
from tallgrass.story.context import ScriptContext
from tallgrass.story.ground import board_now, record_now
from tallgrass.world.activities import ActivityQueue
from tallgrass.world.camera import Camera, Focus
from tallgrass.world.components import Appearance, Identity, Motion, Music, Position
from tallgrass.world.entities import Entities
from tallgrass.world.injection import Resources
from tallgrass.world.neighbours import Neighbours
from tallgrass.world.population import Population, bodies
from tallgrass.world.prompts import Say
from tallgrass.world.resources import Arrivals, CurrentMap, Player, PlayerInput, Sounds
from tallgrass.world.view import LiveView

T = TypeVar("T")


class Stage:
    def __init__(self, rules: Ruleset, progress: Progress, rng: Rng, entities: Entities) -> None:
        self.rules, self.content, self.progress, self.rng = rules, rules.content, progress, rng
        self.entities = entities
        self.line: Place | None = None
        """The source location of the most recently started story command."""
        self.activities = ActivityQueue(self)
        self.sounds = Sounds()
        self.darkness = 0.0
        """From 0 to 1, for fades."""
        self.battles = 0
        self.in_hook = False
        content, start = self.content, progress.location
        self.position, self.motion, self.music = Position(start.tile, start.facing), Motion(pace=10), Music(None)
        identity = Identity(content.travellers[PLAYER], start.tile)
        self.player = esper.create_entity(self.position, self.motion, Appearance(), identity, Body(), self.music)
        self.camera = Camera(Focus(self.position, self.motion))
        self.map = CurrentMap(start.map, content.maps[start.map], content.boards[start.map])
        player, weak = Player(self.player, self.position, self.motion), weakref.proxy(self)

        def changed(kind: ComponentType, entity: int, component: Component | None) -> None:
            kind.changed(weak, entity, component)  # type: ignore[misc]

        present: dict[Id, int] = {}
        # esper keeps the systems, and through them this view, until the stage is dropped.
        self._view = LiveView(weakref.ref(self), self.map, player, present)
        self.population = Population(self.map, player, present, self.about(), changed)
        self._story = self.about()
        self.neighbours = Neighbours(self.map, player, self._story)
        self.context = self.about()
        """The running script's context, or a default one when none is running."""
        given = [content, rules, progress, self.activities, self.sounds, self.map, player, self.population]
        self.resources = Resources([*given, self.about(), PlayerInput(), Arrivals()], content.registry.resources)

    def about(self, **subjects: Any) -> ScriptContext:
        """A new context for a script or a condition, with these of `ScriptContext`'s fields."""
        if subjects.get("entity"):
            subjects.setdefault("entity_map", self.map.id)
        return ScriptContext(self.content, self.progress, rng=self.rng, view=self._view, **subjects)

    def get(self, resource: type[T]) -> T:
        found: T = self.resources.get(resource, {Stage: weakref.proxy(self), Rng: self.rng})
        return found

    def arguments(self, function: Callable[..., Any], context: ScriptContext | None = None) -> list[Any]:
        """What the types of a function's parameters ask for. A `ScriptContext` is `context`, if there is one."""
        extra: dict[Any, object] = {Stage: weakref.proxy(self), Rng: self.rng}
        return self.resources.arguments(function, extra | {ScriptContext: context} if context else extra)

    def notify(self, event: str, context: ScriptContext | None = None) -> None:
        """Calls the Python listeners of an event for which none can wait."""
        for listener in self.content.registry.listeners.get(event, ()):
            listener(*self.arguments(listener, context))

    @property
    def board(self) -> Board:
        return self.map.board

    @property
    def record(self) -> Map:
        return self.map.record

    @property
    def visits(self) -> int:
        return self.map.visits

    @property
    def here(self) -> Location:
        return Location(self.map.id, self.position.tile, self.position.facing)

    def enter(self, location: Location) -> None:
        """Puts the player on a map with its entities. Where that tile is taken, on a free one beside it."""
        population = self.population
        population.leave_map()
        self.neighbours.left.clear()
        self._set_map(location, None)
        self.motion.stop()
        population.load_map()
        self.sync()
        # A conditional entity may be blocking a path, so the player is placed in front of it, not past it.
        closing = any(
            at.tile == location.tile and each.spec.when and each.spec.stands
            for entity, (at, each) in esper.get_components(Position, Identity)
            if entity != self.player
        )
        self.position.tile = self.board.free_tile_near(
            location.tile, bodies(but=self.player), self.progress.bag, location.facing if closing else None
        )
        population.make_way()
        self.notify("map_built")

    def cross(self, map_id: Id) -> None:
        """Makes a joined map the current one, once the player has set off toward it. Their followers come along."""
        population, present, place = self.population, self.population.present, self.board.place_of(map_id)
        self.notify("crossing")
        self.neighbours.remember_roamers()
        travellers = (name for name in self.content.travellers if name in present)
        population.leave_map({name for name in travellers if "follow" in population.identity(present[name]).components})
        shift = Tile(-place.left, -place.top)
        for _, (position, motion) in esper.get_components(Position, Motion):
            position.tile = Tile(position.tile.x + shift.x, position.tile.y + shift.y)
            motion.origin = motion.origin and Tile(motion.origin.x + shift.x, motion.origin.y + shift.y)
        self._set_map(Location(map_id, self.position.tile, self.position.facing), shift)
        population.load_map()
        population.sync()
        self.neighbours.put_roamers_back(present)
        population.make_way()
        self.sync()
        self.notify("map_built")

    def _set_map(self, location: Location, crossing: Tile | None) -> None:
        here = self.map
        self.progress.location = location
        self.progress.visited.add(location.map)
        self.position.tile, self.position.facing = location.tile, location.facing
        here.id, here.visits, here.crossing = location.map, here.visits + 1, crossing
        # Conditions may ask about the ground, so the new map's plain board must be in place first.
        here.board = self.content.boards[location.map]
        here.board, here.record = board_now(self._story, here.id), record_now(self._story, here.id)
        self.music.track, self.music.chosen = self.usual_track, False

    def _follow_story(self, keep_clear: Container[Tile]) -> None:
        """Brings the map's states up to date, and then its entities."""
        here, before, track = self.map, self.map.board, self.usual_track
        if before.overrides:
            here.record = record_now(self._story, here.id)
            if not self.music.chosen and self.music.track == track:
                self.music.track = self.usual_track
        if before.changes:
            here.board = board_now(self._story, here.id)
        self.population.sync(keep_clear)
        if here.board is not before:
            here.former = before
            self.notify("ground_changed")
            here.former = None

    def sync(self) -> None:
        """Brings the map up to date with the story, and again if that has changed the story, as a sensor does."""
        clear = (self.motion.origin, self.position.tile) if self.motion.origin else ()
        self.neighbours.forget()
        self._follow_story(clear)
        self.notify("synced")
        if self.population.stale:
            board = self.board
            self._follow_story(clear)
            # New ground may have walled someone in, and moving them may change what sensors count.
            self.population.stale |= self.board is not board

    def refresh(self) -> None:
        """Applies changes in progress: delivers what is owed, syncs entities, and keeps the player on open ground."""
        if told := deliver_owed(self.content, self.progress):
            self.activities.waiting.append(Say(line) for line in told)
        self.sync()
        if self.motion.origin:
            return
        position, bag = self.position, self.progress.bag
        if not self.board.walkable(position.tile, bag):
            position.tile = self.board.free_tile_near(position.tile, bodies(but=self.player), bag)
        self.population.make_way()

    @property
    def usual_track(self) -> Id | None:
        return self.record.music or self.content.setup.music.get("map")

    def tell(self, message: str, /, **values: object) -> Say:
        """A `Say` prompt for one of the framework's messages."""
        return Say(self.content.message(message, player=self.progress.name, **values))
