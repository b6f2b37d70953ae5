"""What a world has one of. A system asks for a resource by giving a parameter its type."""

from collections import deque
from dataclasses import dataclass, field
from typing import NamedTuple

from tallgrass.grid.board import Board
from tallgrass.model.ids import Id
from tallgrass.model.media.sound import Cue, PlaySound
from tallgrass.model.places import Facing, Map, Tile
from tallgrass.model.setup import SoundRole
from tallgrass.world.components import Motion, Position


@dataclass(slots=True)
class Goal:
    """Where the mouse has sent the player."""

    tile: Tile
    """In the current map's coordinates, though it may lie on a joined one."""
    uses: bool = True
    """Whether to use what is there."""


@dataclass(slots=True)
class PlayerInput:
    """The player's input, as the world's systems read it."""

    held: Facing | None = None
    tapped: Facing | None = None
    """Kept until the step under way ends, so that no press is lost."""
    running: bool = False
    talking: bool = False
    pause: int = 0
    """Ticks for which a held direction is ignored."""
    goal: Goal | None = None
    """Kept until the walk ends."""


@dataclass(slots=True)
class Player:
    """The player's entity."""

    entity: int
    position: Position
    motion: Motion
    waits_for: list[Motion] = field(default_factory=list)
    """What the player has pushed, until it comes to rest."""

    @property
    def moving(self) -> bool:
        return bool(self.motion.origin or self.motion.carried or self.waits_for)


@dataclass(slots=True)
class CurrentMap:
    id: Id
    record: Map
    board: Board
    visits: int = 0
    """Grows with each arrival on a map."""
    crossing: Tile | None = None
    """If the player came by walking over a join: what that added to coordinates."""
    former: Board | None = None
    """While the listeners of `ground_changed` run, the board as it was."""


@dataclass(slots=True)
class Arrivals:
    """Who has ended a step in this tick. esper's own events come in no fixed order."""

    player: bool = False
    """Whether the player has, and not at a script's bidding."""
    others: list[int] = field(default_factory=list)


class Sounds(deque[SoundRole | PlaySound]):
    """What is to be heard in this tick."""


class Speaker(NamedTuple):
    cues: deque[Cue]
