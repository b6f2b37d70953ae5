"""Screens that packs write as data."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from tallgrass.model.creatures import CreatureId
from tallgrass.model.fields import Key, Picture, Record, Ref
from tallgrass.model.ids import Id
from tallgrass.model.places import Line, ScriptId
from tallgrass.model.sources import Formula, StoryCondition, StoryListing, Uses

ScreenId = Annotated[Id, Ref("screens")]
MOST_ROWS = 500
RowId = tuple[Id, Id]
"""A screen, and the key of one of its rows."""


def script_of(screen: Id) -> Id:
    """The id of the script that shows a screen. No pack can write or name one like it."""
    return f"{screen} screen"


class Illustrated(Record):
    text: Line = ""
    """Running text. A row's is shown while the cursor is on it, in place of the screen's."""
    picture: Picture | None = None
    """Shown with the text, fitted to its room."""
    creature: CreatureId | None = None
    """A species, whose picture is shown if there is no `picture`."""
    item: Annotated[Id, Ref("items")] | None = None
    """An item, whose icon is shown if there is neither."""


class ScreenRow(Illustrated):
    """One row or card of a screen."""

    __shorthand__ = "name"

    name: Annotated[Line, Field(min_length=1)]
    """Its label."""
    when: StoryCondition | None = None
    """It is there only while this holds."""
    value: Line = ""
    """Shown at its right, as in `"{best_streak}"`."""
    bar: Annotated[Formula, Uses((), reads=("story", "creature"))] | None = None
    """How full a bar beside the value is, from 0 to 1, as in `best_streak / 20`."""
    each: StoryListing | None = None
    """A list of creatures, such as `party` or `stash nursery`. The row is repeated, with each as its `creature`."""
    script: ScriptId | None = None
    """Runs when the row is chosen. The screen then comes back."""
    screen: ScreenId | None = None
    """Opens when the row is chosen."""
    close: bool = False
    """Whether choosing the row closes all the screens, after any `script`."""

    @model_validator(mode="after")
    def _one_action(self) -> Self:
        if self.screen and (self.script or self.close):
            raise ValueError("a row that opens a 'screen' cannot also have a 'script' or 'close'")
        if self.each and (self.screen or self.script):
            raise ValueError("a row with 'each' only shows creatures: to choose one, run a script with 'pick creature'")
        return self


class PackScreen(Illustrated):
    """A screen, which a menu entry, another screen's row or `show screen` opens."""

    title: Line
    """Its heading."""
    corner: Line = ""
    """Shown at the right of the heading."""
    layout: Literal["list", "cards", "page"] = "list"
    """A `list` has the text beside its rows, `cards` are a grid of pictures, and a `page` has its rows below."""
    rows: Annotated[dict[Key, ScreenRow], Field(max_length=MOST_ROWS)] = {}
    """Its rows or cards, in order."""
