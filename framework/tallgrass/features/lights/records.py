"""The `light` component, and what terrains have for the dark."""

from fractions import Fraction
from typing import Annotated

from pydantic import Field

from tallgrass.model.entities import Component
from tallgrass.model.fields import Colour, Picture, Ratio, Record

LARGEST_RADIUS = 16
LARGEST_OFFSET = 8
_Tiles = Annotated[float, Field(ge=-LARGEST_OFFSET, le=LARGEST_OFFSET)]


class Light(Component):
    """Lifts the night, and a map's darkness, in a circle around it. It changes no rule, and walls do not stop it."""

    __shorthand__ = "radius"

    radius: Annotated[Ratio, Field(ge=0.5, le=LARGEST_RADIUS)] = Fraction(3)
    """How far it reaches, in tiles."""
    colour: Colour | None = None
    """What it tints the circle; by default nothing."""
    flickers: bool = False
    """Whether its edge wavers, as a flame's does."""
    offset: tuple[_Tiles, _Tiles] = (0, 0)
    """How many tiles right and down it is from the middle of its bearer's tile, or of a terrain's footprint."""


class TerrainLights(Record):
    light: Light | None = None
    """The [light](staging.md#lights) that it gives in the dark."""
    lit: Annotated[dict[Colour, Colour], Field(max_length=32)] = {}
    """Colours of its pictures that shine in the dark, as windows do, each with the colour in which it shines."""
    lit_sprites: list[Picture] = []
    """For each of its `sprites`, a picture of the same size with only what shines in the dark."""
