"""What play has done to a map's entities that outlasts the player's visit."""

from dataclasses import dataclass, field

from pydantic import JsonValue

from tallgrass.model.ids import Id
from tallgrass.model.places import Facing, Tile


@dataclass(frozen=True)
class KeptEntity:
    prefab: Id | None = None
    """What a script spawned it from."""
    post: Tile | None = None
    """Where it was spawned."""
    tile: Tile | None = None
    """Where it was left, if it `stays`."""
    facing: Facing | None = None
    removed: bool = False
    components: dict[str, JsonValue] = field(default_factory=dict)
    """The fields that a plugin has set, by component."""
