"""Records of the region map."""

from typing import Annotated, Literal

from pydantic import Field

from tallgrass.model.fields import Name, Picture, Prose, Record
from tallgrass.model.media.palettes import PaletteId
from tallgrass.model.places import MapId
from tallgrass.model.sources import StoryCondition

LARGEST_REGION = 2048
"""The longest side of a region's picture, in pixels."""
PlaceKind = Literal["town", "wild", "cave", "landmark"]
Pixel = Annotated[int, Field(ge=0, lt=LARGEST_REGION)]


class RegionPlace(Record):
    """How a map appears on the region map."""

    at: tuple[Pixel, Pixel] | None = None
    """`[x, y]` in pixels from the picture's top left; by default beside the place that leads to it."""
    kind: PlaceKind | None = None
    """Picks its marker. By default a cave is a `cave`, and a map with two buildings or no encounters is a `town`."""
    icon: Picture | None = None
    """Its own marker."""
    description: Prose = ""
    """A line about it."""
    includes: list[MapId] = []
    """Other maps that count as this place, as its interiors do. A map with a `landing` is always a place itself."""
    known: StoryCondition | None = None
    """While this holds, it is shown although the player has not been there."""
    hidden: bool = False
    """Whether it is left off, with its interiors, as a dream might be. A map with a `landing` never is."""


class Region(Record):
    """A page of the region map. Maps that no region lists are in that of the place that leads to them."""

    name: Name
    """Its heading."""
    picture: Picture | None = None
    """The land. One that is larger than the screen scrolls. By default it is painted from the maps."""
    palettes: dict[PaletteId, StoryCondition] = {}
    """The land is recoloured by the last of these whose condition holds."""
    places: dict[MapId, RegionPlace] = {}
    """The maps that it places."""
    roads: bool = True
    """Whether the ways between places are drawn over the picture."""
    fog: bool = True
    """Whether land far from every known place is faded."""
