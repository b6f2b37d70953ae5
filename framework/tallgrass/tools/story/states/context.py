"""What an expression can read that is no part of a state."""

from typing import NamedTuple

from tallgrass.model.ids import Id
from tallgrass.model.places import Facing, Tile
from tallgrass.model.scripts import Variable
from tallgrass.tools.story.states.values import Rough

NOBODY, SOMEONE_ELSE = "-", "?"
"""Placeholders for a script's creature: none at all, and one of an untracked species."""
Stance = tuple[Tile, Facing]


class Entity(NamedTuple):
    map: Id
    name: Id


SOME_ENTITY = Entity("", "")
"""An entity whose identity the model does not follow, such as a spawned one."""


class EvalContext(NamedTuple):
    """An empty `map`, `last_battle` or `subject` is unknown."""

    map: Id = ""
    last_battle: str = ""
    subject: Id = NOBODY
    traded: bool = False
    wild: bool = False
    """Whether the creature is a wild one, or has just been caught."""
    entity: Entity | None = None
    item: Rough = ""
    stance: Stance | None = None
    """The player's tile and facing, if they are known."""
    bound: tuple[tuple[str | Variable, Rough], ...] = ()
    """The script's locals by name, and a value that stands for each member of a list in turn."""
    unowned: bool = False
    """Whether the creature may be nobody's, and so of a species or a level that the player cannot have."""
