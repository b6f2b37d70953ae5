"""What story commands and other activities act on: the player's progress, and the map that they stand on."""

from collections import deque

import esper

from tallgrass.battle.ruleset import Ruleset
from tallgrass.grid.board import Board
from tallgrass.model.places import Location
from tallgrass.model.rng import Rng
from tallgrass.state.progress import Progress
from tallgrass.text.placeholders import fill
from tallgrass.world.components import Appearance, Body, Controlled, Motion, Music, Position, Roamer
from tallgrass.world.happenings import Agenda, Sounds
from tallgrass.world.people import seat_people
from tallgrass.world.prompts import Say
from tallgrass.world.wildlife import Wildlife


class Stage:
    def __init__(self, rules: Ruleset, progress: Progress, rng: Rng) -> None:
        self.rules = rules
        self.content = rules.content
        self.progress = progress
        self.rng = rng
        self.agenda = Agenda()
        self.sounds: Sounds = deque()
        self.darkness = 0.0
        """From 0 to 1, for fades."""
        self.visits = 0
        """Grows with each arrival on a map."""
        self.position = Position(progress.location.tile, progress.location.facing)
        self.motion = Motion()
        self.player = esper.create_entity(
            self.position, self.motion, Appearance(self.content.setup.start.look), Body(), Controlled()
        )
        self._music = Music(None)
        esper.create_entity(self._music)

    @property
    def board(self) -> Board:
        return self.content.boards[self.progress.location.map]

    @property
    def here(self) -> Location:
        return Location(self.progress.location.map, self.position.tile, self.position.facing)

    def enter(self, location: Location) -> None:
        """Puts the player on a map with its people and creatures. Where that tile is taken, the nearest free one."""
        for entity in [entity for entity, _ in esper.get_component(Position) if entity != self.player]:
            esper.delete_entity(entity, immediate=True)
        self.progress.location = location
        self.visits += 1
        record = self.content.maps[location.map]
        taken = seat_people(self.content, location.map)
        self.position.tile, self.position.facing = self.board.free_tile_near(location.tile, taken), location.facing
        self.motion.origin = self.motion.wish = None
        self._music.track = record.music or self.content.setup.music.get("map")
        self.wildlife = Wildlife(self.board, record, self.content.rules.roaming, taken, self.rng)
        self.wildlife.populate(self.position.tile)

    def calm_roamers(self, ticks: int) -> None:
        for _, roamer in esper.get_component(Roamer):
            roamer.wait = max(roamer.wait, ticks)

    def words(self, text: str) -> str:
        """A script's text, with its placeholders filled."""
        return fill(text, {"player": self.progress.name})

    def tell(self, message: str, /, **values: object) -> Say:
        """One of the framework's lines."""
        return Say(self.content.message(message, **values))
