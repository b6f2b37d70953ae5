"""The state of a game between actions, as plain data for saving."""

from dataclasses import dataclass
from typing import Literal

from tallgrass.model.creatures import Level
from tallgrass.model.ids import Id
from tallgrass.model.places import Facing, Tile
from tallgrass.state.progress import Progress

RoamerMode = Literal["wander", "chase", "return"]


@dataclass(frozen=True)
class RoamerSnapshot:
    species: Id
    level: Level
    home: Tile
    tile: Tile
    facing: Facing
    wait: int
    mode: RoamerMode


@dataclass(frozen=True)
class PersonSnapshot:
    tile: Tile | None
    """None if the NPC is on its starting tile."""
    facing: Facing | None
    """None if the NPC faces the way that its record says."""
    wait: int
    """0 for an NPC that stands still."""
    stop: int
    walked: bool | None
    """Whether a script, rather than wandering, moved the NPC off its starting tile. None in a format 1 save."""


@dataclass(frozen=True)
class Snapshot:
    progress: Progress
    rng: int
    roamers: list[RoamerSnapshot]
    people: dict[Id, PersonSnapshot]
    """The NPCs that move, or that a script has moved or turned."""
    music: Id | None = None
    """The track that a script chose in place of the map's; empty for silence."""
