"""The records of the notebook."""

from typing import Annotated

from pydantic import Field

from tallgrass.model.fields import Key, Name, Record
from tallgrass.model.places import Line, MapId
from tallgrass.model.sources import StoryCondition


class QuestEntry(Record):
    """One step of a quest."""

    text: Line
    """What the notebook says."""
    when: StoryCondition | None = None
    """When it is written there; by default from the start."""
    place: MapId | None = None
    """The map that it leads to, which the region map marks while this is the step to take."""


class Quest(Record):
    """A page of the notebook. It appears with its first entry, and the last that holds is what to do next."""

    name: Name
    """Its heading."""
    main: bool = False
    """Whether it is part of the main story, and so comes first."""
    entries: Annotated[dict[Key, QuestEntry], Field(min_length=1)]
    """Its steps, in order."""
    done: StoryCondition | None = None
    """When it is ticked off."""
