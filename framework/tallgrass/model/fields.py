"""Field types for records. A field's declaration drives id resolution, checks and suggestions."""

from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property, lru_cache
from io import BytesIO
from typing import Annotated, Any, ClassVar, Literal, Protocol

from PIL import Image
from pydantic import BaseModel, ConfigDict, Field, GetCoreSchemaHandler, PlainSerializer, PlainValidator
from pydantic_core import core_schema

from tallgrass.model.ids import Id
from tallgrass.model.media.images import to_rgba

MAX_IMAGE_SIDE = 2048
MOST_COUNT = 1_000_000_000
"""The cap on every count and formula result in play, so that each can always be shown and saved."""
USUAL_TILE = 16
"""The side of a map tile in pixels, in a game that names none."""


class Record(BaseModel):
    """Pack data: frozen, with no unknown keys. A field's docstring is its description."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, allow_inf_nan=False)

    __shorthand__: ClassVar[str] = ""
    """The field that a lone value stands for, where one is written in place of the record. A sole field needs none."""
    __switch__: ClassVar[str] = ""
    """The field that a lone `true` or `false` stands for."""


@dataclass(frozen=True)
class Ref:
    """Marks an id of the named kind of record."""

    kind: str


@dataclass(frozen=True)
class Owned:
    """Marks a name inside a record (an NPC, a spot, a step) that belongs to the pack that wrote it."""


@dataclass(frozen=True)
class Says:
    """Marks text that players see, and names the placeholders that it may use."""

    placeholders: tuple[str, ...] | None = ()
    """None allows the placeholders that the text's first definition uses."""


@dataclass(frozen=True)
class Listed:
    """Marks a table of records with a `name` that may be written as a plain list of its keys."""


@dataclass(frozen=True)
class Literally:
    """Marks a string that is neither an id nor displayed text: a label or a file path."""

    what: Literal["label", "path"]


class Loaded:
    """A value that the loader builds from a piece of text, and that prints as that text again."""

    text: str

    def as_data(self) -> object:
        return self.text

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> core_schema.CoreSchema:
        as_data = core_schema.plain_serializer_function_ser_schema(lambda value: value.as_data())
        return core_schema.is_instance_schema(cls, serialization=as_data)


class Readable(Protocol):
    def read_bytes(self) -> bytes: ...


@dataclass(eq=False)
class Asset(Loaded):
    """A file of a pack. `text` is its path from the pack's root."""

    text: str
    file: Readable = field(repr=False)
    advice: ClassVar[str] = ""
    """The hint shown when the file cannot be used."""

    def verify(self) -> None:
        """Checks that the file is usable. Raises `ValueError` or `OSError`."""


@lru_cache(maxsize=256)
def _decoded(data: bytes) -> Image.Image:
    return to_rgba(Image.open(BytesIO(data)))


@dataclass(eq=False)
class Picture(Asset):
    made: Image.Image | None = field(default=None, repr=False)
    """Generated pixels, used in place of the file's."""
    tile_size: int = field(default=USUAL_TILE, kw_only=True)
    """The side of the tiles that it is drawn for. On a map with other tiles, it is scaled to match."""
    original: "Picture | None" = field(default=None, kw_only=True, repr=False)
    """The picture that a palette made it from."""
    most_width: ClassVar[int] = MAX_IMAGE_SIDE

    @cached_property
    def data(self) -> bytes:
        """The file's bytes, cached when it is checked. They are far smaller than the decoded pixels."""
        return self.file.read_bytes()

    @cached_property
    def size(self) -> tuple[int, int]:
        return self.image.size

    @property
    def image(self) -> Image.Image:
        return self.made or _decoded(self.data)

    def part(self, region: tuple[int, int, int, int] | None) -> Image.Image:
        """The pixels at a left, top, width and height; with None, all of them."""
        if not region:
            return self.image
        left, top, width, height = region
        return self.image.crop((left, top, left + width, top + height))

    def altered(self, change: Callable[[Image.Image], Image.Image]) -> "Picture":
        return Picture(self.text, self.file, change(self.image), tile_size=self.tile_size)


def _ratio(value: object) -> Fraction:
    text = str(value).strip()
    try:
        # Fraction would work out 1e999999999 digit by digit.
        if len(text) > 20 or "e" in text.lower():
            raise ValueError
        ratio = Fraction(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
    except (ValueError, ZeroDivisionError):
        raise ValueError("expected a number such as 2, 1.5, 1/8 or 25%") from None
    if ratio < 0:
        raise ValueError("expected a number that is not negative")
    return ratio


def _plain_number(ratio: Fraction) -> int | float | str:
    if ratio.denominator == 1:
        return ratio.numerator
    return float(ratio) if 1000 % ratio.denominator == 0 else str(ratio)


Facing = Literal["down", "left", "right", "up"]
Rgb = tuple[int, int, int]


def parse_colour(value: object) -> Rgb:
    digits = str(value).removeprefix("#")
    try:
        red, green, blue = bytes.fromhex(digits)
    except ValueError:
        raise ValueError("expected six hex digits, such as 7cc864") from None
    return red, green, blue


Ratio = Annotated[Fraction, PlainValidator(_ratio), PlainSerializer(_plain_number)]
Colour = Annotated[Rgb, PlainValidator(parse_colour), PlainSerializer(lambda rgb: bytes(rgb).hex())]
Key = Annotated[Id, Owned()]
Label = Annotated[str, Literally("label")]
FilePath = Annotated[str, Literally("path")]
Name = Annotated[str, Says(), Field(min_length=1, max_length=200)]
Prose = Annotated[str, Says(), Field(max_length=2000)]
Positive = Annotated[int, Field(ge=1, le=1_000_000)]
Count = Annotated[int, Field(ge=0, le=MOST_COUNT)]
