"""A game at rest, as plain data."""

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
    """None at its post."""
    facing: Facing | None
    """None if it faces as its record says."""
    wait: int
    """0 for someone who stands."""
    stop: int
    walked: bool | None
    """Whether a script, and not its own strolling, took it off its post. Format 1 does not say."""


@dataclass(frozen=True)
class Snapshot:
    progress: Progress
    rng: int
    roamers: list[RoamerSnapshot]
    people: dict[Id, PersonSnapshot]
    """Those who move, or whom a script has moved or turned."""
    music: Id | None = None
    """What a script has put on in place of the map's own; empty for silence."""
