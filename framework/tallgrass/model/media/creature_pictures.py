"""Records that change how one creature looks."""

from fractions import Fraction
from typing import Annotated

from pydantic import Field

from tallgrass.model.fields import Colour, Picture, Ratio, Record
from tallgrass.model.media.battlers import Battler


class Recolour(Record):
    """Changes the colours of any picture. The fields apply in this order."""

    hue: Annotated[int, Field(ge=-360, le=360)] = 0
    """Degrees to turn around the colour wheel."""
    saturation: Annotated[Ratio, Field(le=100)] = Fraction(1)
    """Multiplies how vivid each colour is."""
    brightness: Annotated[Ratio, Field(le=100)] = Fraction(1)
    """Multiplies how bright each colour is."""
    tint: Colour | None = None
    """Multiplies each colour, so it also changes the greys, which have no hue."""
    colours: Annotated[dict[Colour, Colour], Field(max_length=256)] = {}
    """Exact colours of the original, and what they become whatever the other fields say."""


class Variant(Record):
    """How one species looks with one option of an attribute, in place of the option's `recolour`."""

    recolour: Recolour | None = None
    """A recolouring that suits this species."""
    sprite: Battler | None = None
    """Its own front view. `NAME_back`, `NAME_icon` and `NAME_walk` beside that file are the next three."""
    back: Battler | None = None
    """Its back view."""
    icon: Battler | None = None
    """Its small picture."""
    walk: Picture | None = None
    """Its pictures on the map."""
