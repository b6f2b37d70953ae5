"""The state of a game between actions, as plain data for saving."""

from dataclasses import dataclass, field

from pydantic import JsonValue

from tallgrass.model.ids import Id
from tallgrass.model.places import Facing, Tile
from tallgrass.state.progress import Progress


@dataclass(frozen=True)
class EntitySnapshot:
    tile: Tile | None = None
    """None if it is on its starting tile."""
    facing: Facing | None = None
    """None if it faces the way that its record says."""
    walked: bool | None = False
    """Whether a script or a push, and not its own components, moved it there. None in a format 1 save."""
    turned: bool = False
    """Whether a script turned it that way."""
    states: dict[str, JsonValue] = field(default_factory=dict)
    """The state of each component that has changed its own."""


@dataclass(frozen=True)
class Snapshot:
    progress: Progress
    rng: int
    entities: dict[Id, EntitySnapshot]
    """Those of the current map that play has changed."""
    features: dict[str, JsonValue]
    """What features keep about the current map, such as its wild creatures."""
    music: Id | None = None
    """The track that a script chose in place of the map's; empty for silence."""
