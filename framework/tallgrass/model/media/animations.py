"""Records that describe animations."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from tallgrass.model.fields import Colour, Key, Picture, Record, Ref
from tallgrass.model.ids import Id
from tallgrass.model.media.palettes import PaletteId

AnimationId = Annotated[Id, Ref("animations")]
AnimationRole = Literal[
    "move", "hit", "hit_strong", "faint", "heal", "raise", "lower", "guard", "send_out", "caught", "level_up",
    "transform", "evolve",
]  # fmt: skip
Who = Literal["user", "target"]
Share = Annotated[float, Field(ge=0, le=1)]
Pixels = Annotated[int, Field(ge=-2000, le=2000)]
Scale = Annotated[float, Field(ge=0, le=8)]


def _in_order(span: tuple[float, float]) -> tuple[float, float]:
    if span[0] >= span[1]:
        raise ValueError("the start comes before the end, as in [0.2, 0.8]")
    return span


class Part(Record):
    during: Annotated[tuple[Share, Share], AfterValidator(_in_order)] = (0, 1)
    """When it starts and ends, as shares of the animation."""


class Particles(Part):
    """Pictures that appear one after another, move and go. In each `[x, y]`, x points from the user's side."""

    image: Picture | None = None
    """By default the `particle` of the move's type, or else a speck."""
    frames: Annotated[int, Field(ge=1, le=64)] | None = None
    """How many the image has side by side, played once in each life; by default as many squares as fit."""
    colour: Colour | None = None
    """Multiplies the image."""
    tinted: bool = False
    """Multiplies it by the colour of the move's type, or of the status."""
    count: Annotated[int, Field(ge=1, le=200)] = 1
    """How many there are in all."""
    life: Annotated[float, Field(gt=0, le=1)] = 1
    """The share of `during` that each lives. At 1, all appear at once."""
    at: Who | Literal["screen"] = "target"
    """Where they appear: on a creature, or anywhere on the screen."""
    to: Who | None = None
    """Whom they fly to."""
    offset: tuple[Pixels, Pixels] = (0, 0)
    """Moves where they appear."""
    spread: tuple[Pixels, Pixels] = (0, 0)
    """The size of the box in which they are scattered; on the `screen`, by default all of it."""
    travel: tuple[Pixels, Pixels] = (0, 0)
    """How far each drifts."""
    arc: Pixels = 0
    """How high each is lobbed."""
    radius: tuple[Pixels, Pixels] = (0, 0)
    """They stand in a ring, whose radius goes from the first number to the second."""
    turns: Annotated[float, Field(ge=-20, le=20)] = 0
    """How often that ring turns in a life."""
    sway: Pixels = 0
    """How far each swings from side to side."""
    size: tuple[Scale, Scale] = (1, 1)
    """Its scale, at first and at last."""
    opacity: Share = 1
    """How solid each is."""
    fade: bool = True
    """Whether each fades in and out."""
    behind: bool = False
    """Whether they are drawn behind the creatures."""

    @property
    def renewed(self) -> bool:
        """Whether each loop scatters the particles anew. Particles that are always visible would seem to jump."""
        return self.fade or self.life < 1


class Pose(Part):
    """A creature moves, and comes back."""

    who: Who = "user"
    """Which."""
    by: tuple[Pixels, Pixels] = (0, 0)
    """How far; x is toward the other side."""
    size: Scale = 1
    """The scale that it swells or shrinks to."""
    swings: Annotated[int, Field(ge=1, le=20)] = 1
    """More than one make it tremble to and fro."""


class Shake(Part):
    """The whole field shakes."""

    pixels: Annotated[int, Field(ge=1, le=16)] = 3
    """How far."""


class Tint(Part):
    """A colour comes and goes. In an animation that loops, it stays."""

    on: Who | Literal["screen"] = "screen"
    """What it covers."""
    colour: Colour | None = None
    """By default that of the move's type, or of the status."""
    strength: Share = 0.3
    """How solid it gets."""


class Animation(Record):
    """Played once for a move or an event, or looped for a status, a field or a map's weather."""

    seconds: Annotated[float, Field(ge=0.1, le=30)] = 0.6
    """Its length, at the normal speed."""
    sound: Annotated[Id, Ref("sounds")] | None = None
    """Played as it starts; by default the `sound` of the move's type."""
    particles: Annotated[dict[Key, Particles], Field(max_length=16)] = {}
    """Its pictures, from the back."""
    poses: dict[Key, Pose] = {}
    """How the creatures move."""
    shakes: dict[Key, Shake] = {}
    """When the field shakes."""
    tints: dict[Key, Tint] = {}
    """Its washes of colour."""
    palette: PaletteId | None = None
    """Recolours a battle's backdrop while it plays, in place of the map's palette."""
