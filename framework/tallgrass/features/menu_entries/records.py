"""The record of a pause-menu entry."""

from typing import Self

from pydantic import model_validator

from tallgrass.model.fields import Name, Record
from tallgrass.model.places import ScriptId
from tallgrass.model.screens import ScreenId
from tallgrass.model.sources import StoryCondition


class ScriptEntry(Record):
    """An entry of the pause menu, which runs a script or opens a screen."""

    name: Name
    """What the menu calls it."""
    when: StoryCondition | None = None
    """It is offered only while this holds."""
    script: ScriptId | None = None
    """What runs, once the menu has closed."""
    screen: ScreenId | None = None
    """What opens, in place of a script."""

    @model_validator(mode="after")
    def _one_action(self) -> Self:
        if bool(self.script) == bool(self.screen):
            raise ValueError("a menu entry needs either a 'script' or a 'screen'")
        return self
