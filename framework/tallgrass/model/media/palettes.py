"""Records that recolour scenery as it is drawn."""

from fractions import Fraction
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from tallgrass.model.fields import Colour, Key, Picture, Ratio, Record, Ref, Rgb
from tallgrass.model.ids import Id

PaletteId = Annotated[Id, Ref("palettes")]
Surface = Literal["ground", "sprites", "backdrops", "platforms", "regions"]
_TerrainId = Annotated[Id, Ref("terrains")]
_Degrees = Annotated[int, Field(ge=0, le=360)]
_Level = Annotated[int, Field(ge=0, le=255)]


def _not_one(colours: list[Rgb]) -> list[Rgb]:
    if len(colours) == 1:
        raise ValueError("a ramp has two or more colours, from the darkest, or none")
    return colours


def _rising(span: tuple[int, int]) -> tuple[int, int]:
    if span[0] >= span[1]:
        raise ValueError("the darker comes first, as in [180, 255]")
    return span


Ramp = Annotated[list[Colour], Field(max_length=16), AfterValidator(_not_one)]


class Coat(Record):
    """Picks some pixels of some pictures, and recolours them."""

    on: list[Surface] = []
    """Every picture of these kinds. `ground` is terrains' `tiles`, `edges` and `cover`."""
    terrains: list[_TerrainId] = []
    """The pictures of these terrains, whichever terrain shows them."""
    skip: list[_TerrainId] = []
    """Terrains whose pictures it leaves alone."""
    hues: tuple[_Degrees, _Degrees] | None = None
    """Only pixels in this range, which may pass through 0. Greys are in none. `[65, 175]` is the greens."""
    brightness: Annotated[tuple[_Level, _Level], AfterValidator(_rising)] = (0, 255)
    """Only pixels in this range. A ramp is stretched over it."""
    top: Annotated[Ratio, Field(le=1)] | None = None
    """Only this share of a sprite's height, down from its skyline and inside its outline, as snow lies."""
    bottom: Annotated[Ratio, Field(le=1)] = Fraction(1)
    """Only this share of the picture's height, up from its lower edge, such as a backdrop's floor."""
    ramps: Annotated[list[Ramp], Field(max_length=8)] = []
    """Colours from dark to light. Each sprite takes one ramp by its position, and other pictures the first."""
    pattern: Picture | None = None
    """Is tiled over the pixels, as flowers or fallen leaves are."""


class Palette(Record):
    """Another look for a map's terrains and backdrop, such as a season. It changes no rule."""

    over: PaletteId | None = None
    """It starts from that one's coats and swap, as patched. A coat of the same name replaces one."""
    coats: Annotated[dict[Key, Coat], Field(max_length=32)] = {}
    """Each picks its pixels by their original colours, and covers those before it."""
    swap: dict[_TerrainId, _TerrainId] = {}
    """Terrains that are drawn with another's pictures, as are those that share theirs. The coats come after."""
    ripple: Colour | None = None
    """It spreads from the player behind a ring of this colour, when a map takes it on. Otherwise it fades in."""
