"""Things that happen in a game, which packs' hooks and plugins can listen to."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import AfterValidator

from tallgrass.model.fields import Label, Record
from tallgrass.model.ids import folded
from tallgrass.model.places import ScriptId
from tallgrass.model.sources import MayRoll, StoryCondition

Subject = Literal["creature", "entity", "item"]


@dataclass(frozen=True)
class Event:
    name: str
    about: str
    subjects: tuple[Subject, ...] = ()
    """What a hook may refer to."""
    instant: bool = False
    """Whether its hooks run in the middle of other work, and so may not wait or ask anything."""
    for_packs: bool = True
    """False for an event that only Python can listen to."""


class PackEvent(Record):
    """An event that scripts `raise`, so that other packs can hook it."""

    description: str = ""
    """When it is raised, for those who write hooks."""
    subjects: list[Subject] = []
    """What its hooks may refer to. They are those of the script that raises it."""


class Hook(Record):
    """A script that runs on an event, anywhere."""

    on: Annotated[Label, AfterValidator(folded)]
    """[One of the game's events](events.md), or one that a pack declares."""
    when: Annotated[StoryCondition, MayRoll()] | None = None
    """It runs only if this holds, which may be by chance."""
    script: ScriptId
    """What runs."""
