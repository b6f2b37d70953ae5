"""Records that say how things look."""

from io import BytesIO
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import AfterValidator, Field

from tallgrass.model.fields import Asset, Count, Facing, Key, Picture, Positive, Record, Ref
from tallgrass.model.ids import Id
from tallgrass.model.media.walkers import FACINGS, Sheet
from tallgrass.model.values import TerrainValues

if TYPE_CHECKING:
    from PIL.ImageFont import FreeTypeFont

Carrying = Literal["onward", "down", "left", "right", "up"]
SMALLEST_TILE, LARGEST_TILE = 8, 128
MOST_SPRITE_TILES = 32
"""How far a terrain's sprite may reach from its feet."""
TileSize = Annotated[int, Field(ge=SMALLEST_TILE, le=LARGEST_TILE)]


class Typeface(Asset):
    advice = "Use a TrueType or OpenType file."

    def at(self, size: int) -> "FreeTypeFont":
        from PIL.ImageFont import FreeTypeFont  # Few games use an outline font, and FreeType is slow to load.

        return FreeTypeFont(BytesIO(self.file.read_bytes()), size)

    def verify(self) -> None:
        self.at(12)


class Font(Record):
    """White glyphs in a grid of equal cells, each against its cell's left edge; or else an outline font's `file`."""

    image: Picture | None = None
    """The sheet. A glyph is as wide as its rightmost pixel."""
    cell: tuple[Annotated[int, Field(ge=1, le=64)], Annotated[int, Field(ge=1, le=64)]] = (9, 12)
    """A cell's width and height."""
    characters: list[Annotated[str, Field(max_length=2048)]] = []
    """The characters of each row of the sheet."""
    file: Typeface | None = None
    """In place of a sheet. It is drawn with no smoothing."""
    size: Annotated[int, Field(ge=6, le=24)] = 11
    """The size of that, in pixels."""
    line_height: Annotated[int, Field(ge=6, le=24)] = 12
    """Pixels from one line of text to the next."""
    space: Positive = 3
    """The width of a space."""


class Frame(Record):
    """A box of any size, made by stretching an image's middle and keeping its corners."""

    image: Picture
    """The smallest box."""
    border: Positive
    """How many pixels on each side do not stretch."""


def _each_way_once(rows: tuple[Facing, ...]) -> tuple[Facing, ...]:
    if len(set(rows)) < len(rows):
        raise ValueError("it should have each of down, left, right and up once")
    return rows


class Look(Record):
    """How a person looks."""

    image: Picture
    """A row of frames for each way that they face. Frames may be of any size, and the lowest pixels are the feet."""
    columns: Annotated[int, Field(ge=3, le=4)] = 4
    """The frames in a row: standing, a step, standing and the other step. With 3: a step, standing, the other."""
    rows: Annotated[tuple[Facing, Facing, Facing, Facing], AfterValidator(_each_way_once)] = FACINGS
    """The way that each row faces."""
    lift: Annotated[int, Field(ge=0, le=128)] = 0
    """Pixels by which they hover over the ground on the map."""
    portraits: dict[Key, Picture] = {}
    """Their head and shoulders beside what they say, in each mood. The first is the usual one.

    By default, each `NAME_portrait_MOOD` beside the image, if `usual` is one.
    """
    battle: Picture | None = None
    """Their whole figure, facing left, as a battle begins and ends; by default `NAME_battle`."""

    @property
    def sheet(self) -> Sheet:
        return Sheet(self.image, self.columns, self.rows)


class Backdrop(Record):
    """The scenery of a battle."""

    image: Picture
    """Fills the screen."""
    platform: Picture | None = None
    """Drawn under each side's creatures, centred on their feet."""


class Terrain(Record):
    """A kind of ground or a prop: what is drawn, what blocks walking and what blocks sight."""

    under: Annotated[Id, Ref("terrains")] | None = None
    """The terrain drawn beneath this one."""
    adapts: bool = False
    """Whether it lies on the ground of the tiles around it, and on `under` only where they have none."""
    tiles: Picture | None = None
    """Flat ground: a row of tiles, of which each cell takes one by its position. Further rows animate it."""
    edges: Picture | None = None
    """Ground that joins its neighbours: the 47 edge shapes, in a row or four rows of 12. Further sets are variants."""
    joins: list[Annotated[Id, Ref("terrains")]] = []
    """Other terrains toward which `edges` shows no edge."""
    animated: bool = False
    """Whether each cell cycles through the rows of `edges` instead of keeping one."""
    sprites: list[Picture] = []
    """An upright object, of which each cell takes one. Its bottom middle stands at that of its footprint."""
    frames: Annotated[int, Field(ge=1, le=16)] = 1
    """How many frames of animation each of those has, side by side."""
    shadow: Picture | None = None
    """Drawn on the ground, centred on the bottom middle of the footprint."""
    jitter: Annotated[int, Field(ge=0, le=64)] = 0
    """Each sprite stands up to this many pixels to one side, so that a wood does not look planted in rows."""
    lift: Count = 0
    """Pixels by which the sprite and its shadow stand above the footprint's bottom edge."""
    cover: Picture | None = None
    """One tile, drawn over the feet of whoever stands here."""
    step: Annotated[Id, Ref("sounds")] | None = None
    """The sound of a step here; by default the game's."""
    footprint: list[str] = ["#"]
    """The rows of tiles that it takes as a prop: `#` is part of it, `.` is an open doorway."""
    solid: bool = False
    """Whether it blocks walking and sight."""
    ledge: Facing | None = None
    """It is solid, but the player jumps over it in this direction."""
    walls: list[Facing] = []
    """The sides of its tile that nobody crosses or sees across, either way, as at a railing."""
    carries: Carrying | None = None
    """The way in which it carries on the player, and what is pushed. `onward` keeps their direction, as ice does."""
    needs: Annotated[Id, Ref("items")] | None = None
    """With this item in the bag, the player can cross it although it is solid."""
    ride: Picture | None = None
    """Drawn under the player while crossing it."""
    counter: bool = False
    """Whether the player talks across it."""
    road: bool = False
    """Whether it can be walked on maps of the `roads` style."""
    open_ground: bool = False
    """Whether the minimap shows this `road` as open ground, such as a lawn, and not as a path."""
    wild: bool = False
    """Whether wild creatures appear in it."""
    values: TerrainValues = {}
    """Its [values](values.md)."""

    @property
    def is_liquid(self) -> bool:
        """Whether plans and region maps paint it as water."""
        return self.solid and bool(self.needs or self.animated)
