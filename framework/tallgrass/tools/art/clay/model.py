"""A model as it was read: parts that hold shapes, paint and features."""

from dataclasses import dataclass, field

import numpy as np

from tallgrass.tools.art.clay.palette import Colour
from tallgrass.tools.art.clay.solids import Region, Solid
from tallgrass.tools.art.clay.space import Floats
from tallgrass.tools.art.clay.stamps import Stamp
from tallgrass.tools.art.clay.views import View


@dataclass(frozen=True, slots=True)
class Placing:
    """The views that show an item, and whether this copy of it is mirrored."""

    views: frozenset[str]
    mirrored: bool


@dataclass(frozen=True, slots=True)
class Paint:
    region: Region
    colour: int
    """Colours are indexes into `Model.colours`."""
    over: int | None = None
    """If set, only this colour is painted over."""


@dataclass(frozen=True, slots=True)
class Shape:
    solid: Solid
    colour: int
    blend: float
    """The distance over which it blends with the part's earlier shapes."""
    trim: tuple[Paint, ...] = ()
    """Paint for this shape alone."""


@dataclass(frozen=True, slots=True)
class Feature:
    """An eye, mouth or mark, stamped on after shading."""

    stamp: Stamp
    point: Floats
    colour: int | None
    is_eye: bool


@dataclass(frozen=True, slots=True)
class Pose:
    rotation: Floats
    scale: float
    move: Floats
    pivot: Floats | None
    stretch: Floats = field(default_factory=lambda: np.ones(3))


@dataclass(slots=True, eq=False)
class Part:
    """Shapes that blend into one surface and move together."""

    parent: "Part | None"
    views: frozenset[str]
    mirror: bool
    shapes: list[tuple[Shape, Placing]] = field(default_factory=list)
    carvings: list[tuple[Solid, Placing]] = field(default_factory=list)
    paints: list[tuple[Paint, Placing]] = field(default_factory=list)
    features: list[tuple[Feature, Placing]] = field(default_factory=list)
    poses: dict[str, Pose] = field(default_factory=dict)
    """Keyed by the view's name."""

    @property
    def depth(self) -> int:
        return 1 + (self.parent.depth if self.parent else 0)

    @property
    def copies(self) -> int:
        return (2 if self.mirror else 1) * (self.parent.copies if self.parent else 1)


@dataclass(frozen=True, slots=True)
class Model:
    colours: list[Colour]
    parts: list[Part]
    """Each comes after its parent."""
    views: list[View]
