"""Records that tie a story together."""

from tallgrass.model.fields import Name, Picture, Prose, Record
from tallgrass.model.places import Line
from tallgrass.model.sources import StoryCondition


class Badge(Record):
    """A mark of progress, shown in the pause menu."""

    name: Name
    """What players see."""
    description: Prose = ""
    """What it was given for."""
    icon: Picture | None = None
    """Its picture."""


class CatchRule(Record):
    """Forbids a capture."""

    forbidden_when: StoryCondition
    """Tested as a wild battle starts; `creature` is the wild one."""
    message: Line
    """Said when the player tries."""
