"""Records of how people show themselves in a scene."""

from typing import Annotated

from pydantic import Field

from tallgrass.model.fields import Label, Picture, Record, Ref
from tallgrass.model.ids import Id


class Speaker(Record):
    """Ties a name in `say` lines to the portraits of a look. Its id is that name, in any case, with `_` for a space."""

    __shorthand__ = "look"

    look: Annotated[Id, Ref("looks")] | None = None
    """Whose portraits are shown; `null` is none."""
    names: list[Label] = []
    """Other names under which they speak, as scripts write them."""


class Emote(Record):
    """A small picture that springs up over someone's head. The one named `alert` marks who has noticed the player."""

    __shorthand__ = "image"

    image: Picture
    """Its frames, side by side."""
    frames: Annotated[int, Field(ge=1, le=16)] = 1
    """How many there are. They are played once."""
    seconds: Annotated[float, Field(ge=0.1, le=10)] = 0.8
    """How long it stays."""
    sound: Annotated[Id, Ref("sounds")] | None = None
    """Played as it appears."""
