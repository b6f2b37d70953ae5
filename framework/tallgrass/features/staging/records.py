"""What scripts can lay over the map."""

from fractions import Fraction
from typing import Annotated

from pydantic import Field

from tallgrass.model.fields import Colour, Picture, Ratio, Record


class FullPicture(Record):
    """What `show picture` puts on the screen, under the dialogue."""

    __shorthand__ = "image"

    image: Picture
    """It is centred, and as large as fits: enlarged by whole numbers only."""
    dim: Annotated[Ratio, Field(le=1)] = Fraction(1)
    """How far the map around and behind it is hidden."""


class ScreenTint(Record):
    """A colour that `tint` lays over the map."""

    __shorthand__ = "colour"

    colour: Colour
    """The colour."""
    strength: Annotated[Ratio, Field(le=1)] = Fraction(1, 3)
    """How solid it is."""
