"""What story commands and other activities act on: the player's progress, and the map that they stand on."""

from collections import deque

import esper

from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.grid.board import Board
from tallgrass.model.ids import Id
from tallgrass.model.places import Location, Map
from tallgrass.model.problems import Place
from tallgrass.model.rng import Rng
from tallgrass.state.owed import deliver_owed
from tallgrass.state.progress import Progress
from tallgrass.story.context import ScriptContext
from tallgrass.world.components import Appearance, Body, Controlled, Motion, Music, Person, Position, Roamer
from tallgrass.world.npcs import bodies, make_way, sync_npcs
from tallgrass.world.prompts import Say
from tallgrass.world.resources import ActivityQueue, Sounds
from tallgrass.world.wildlife import Wildlife


class Stage:
    def __init__(self, rules: Ruleset, progress: Progress, rng: Rng) -> None:
        self.rules = rules
        self.content = rules.content
        self.progress = progress
        self.rng = rng
        self.context = ScriptContext(self.content, progress)
        """The running script's context, or a default one when none is running."""
        self.line: Place | None = None
        """The source location of the most recently started story command."""
        self.activities = ActivityQueue()
        self.sounds: Sounds = deque()
        self.darkness = 0.0
        """From 0 to 1, for fades."""
        self.visits = 0
        """Grows with each arrival on a map."""
        self.battles = 0
        self.in_hook = False
        self.someone_waits = False
        """Whether an NPC's spawn is deferred until the player moves off its tile."""
        self.position = Position(progress.location.tile, progress.location.facing)
        self.motion = Motion()
        look = Appearance(self.content.opening.look)
        self.music = Music(None)
        self.player = esper.create_entity(self.position, self.motion, look, Body(), Controlled(), self.music)

    @property
    def board(self) -> Board:
        return self.content.boards[self.progress.location.map]

    @property
    def record(self) -> Map:
        return self.content.maps[self.progress.location.map]

    @property
    def here(self) -> Location:
        return Location(self.progress.location.map, self.position.tile, self.position.facing)

    def enter(self, location: Location) -> None:
        """Puts the player on a map with its people and creatures. Where that tile is taken, on a free one beside it."""
        for entity in [entity for entity, _ in esper.get_component(Position) if entity != self.player]:
            esper.delete_entity(entity, immediate=True)
        self.progress.location = location
        self.progress.visited.add(location.map)
        self.visits += 1
        sync_npcs(self.context)
        # A conditional NPC may be blocking a path, so the player is placed in front of it, not past it.
        closing = any(
            at.tile == location.tile and person.record.when
            for _, (at, person) in esper.get_components(Position, Person)
        )
        self.position.tile = self.board.free_tile_near(
            location.tile, bodies(but=self.player), self.progress.bag, location.facing if closing else None
        )
        self.position.facing, self.motion.origin, self.motion.wish = location.facing, None, None
        self.someone_waits = make_way(self.board, self.player)
        self.music.track = self.usual_track
        self.wildlife = Wildlife(self.board, self.record, ScriptContext(self.content, self.progress), self.rng)
        self.wildlife.populate(self.position.tile)

    def refresh(self) -> None:
        """Applies changes in progress: delivers what is owed, syncs NPCs, and moves the player off unwalkable tiles."""
        if told := deliver_owed(self.content, self.progress):
            self.activities.waiting.append(Say(line) for line in told)
        context, position, bag = ScriptContext(self.content, self.progress), self.position, self.progress.bag
        if self.motion.origin:
            self.someone_waits = sync_npcs(context, keep_clear=(self.motion.origin, position.tile))
            return
        sync_npcs(context)
        if not self.board.walkable(position.tile, bag):
            position.tile = self.board.free_tile_near(position.tile, bodies(but=self.player), bag)
        self.someone_waits = make_way(self.board, self.player)

    @property
    def usual_track(self) -> Id | None:
        return self.record.music or self.content.setup.music.get("map")

    def calm_roamers(self, ticks: int) -> None:
        for _, roamer in esper.get_component(Roamer):
            roamer.wait = max(roamer.wait, ticks)

    def tell(self, message: str, /, **values: object) -> Say:
        """A `Say` prompt for one of the framework's messages."""
        return Say(self.content.message(message, player=self.progress.name, **values))
