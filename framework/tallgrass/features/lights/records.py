"""The `light` component."""

from fractions import Fraction
from typing import Annotated

from pydantic import Field

from tallgrass.model.entities import Component
from tallgrass.model.fields import Colour, Ratio

LARGEST_RADIUS = 16


class Light(Component):
    """Lifts the night, and a map's darkness, in a circle around it. It changes no rule, and walls do not stop it."""

    __shorthand__ = "radius"

    radius: Annotated[Ratio, Field(ge=0.5, le=LARGEST_RADIUS)] = Fraction(3)
    """How far it reaches, in tiles."""
    colour: Colour | None = None
    """What it tints the circle; by default nothing."""
    flickers: bool = False
    """Whether its edge wavers, as a flame's does."""
