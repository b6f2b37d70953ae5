"""The record of a pause-menu entry."""

from tallgrass.model.fields import Name, Record
from tallgrass.model.places import ScriptId
from tallgrass.model.sources import StoryCondition


class ScriptEntry(Record):
    """An entry of the pause menu. Choosing it closes the menu and runs a script."""

    name: Name
    """What the menu calls it."""
    when: StoryCondition | None = None
    """It is offered only while this holds."""
    script: ScriptId
    """What runs."""
