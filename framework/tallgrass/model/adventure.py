"""Records that tie a story together."""

from typing import Annotated, Literal

from pydantic import Field

from tallgrass.model.fields import Key, Name, Picture, Prose, Record
from tallgrass.model.places import Line, ScriptId
from tallgrass.model.sources import StoryCondition

GameEvent = Literal["enter_map", "faint", "catch", "battle_end"]


class Badge(Record):
    """A mark of progress, shown in the pause menu."""

    name: Name
    """What players see."""
    description: Prose = ""
    """What it was given for."""
    icon: Picture | None = None
    """Its picture."""


class QuestEntry(Record):
    """One step of a quest."""

    text: Line
    """What the notebook says."""
    when: StoryCondition | None = None
    """When it is written there; by default from the start."""


class Quest(Record):
    """A page of the notebook. It appears with its first entry, and the last that holds is what to do next."""

    name: Name
    """Its heading."""
    entries: Annotated[dict[Key, QuestEntry], Field(min_length=1)]
    """Its steps, in order."""
    done: StoryCondition | None = None
    """When it is ticked off."""


class Hook(Record):
    """A script that runs on a game event, anywhere."""

    on: GameEvent
    """The event. After a faint or a catch, `creature` is the one that fainted or was caught."""
    when: StoryCondition | None = None
    """It runs only if this holds."""
    script: ScriptId
    """What runs."""


class CatchRule(Record):
    """Forbids a capture."""

    forbidden_when: StoryCondition
    """Tested as a wild battle starts; `creature` is the wild one."""
    message: Line
    """Said when the player tries."""
