"""The arguments of each solid, and of its trim: bands, a tip or a rim."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

import numpy as np

from tallgrass.tools.art.clay import limits
from tallgrass.tools.art.clay.model import Paint
from tallgrass.tools.art.clay.patterns import Bands, Rim, Tip
from tallgrass.tools.art.clay.solids import Ball, Box, Crystal, Drum, Fluff, Limb, Plate, Solid, area_normal
from tallgrass.tools.art.clay.space import norm
from tallgrass.tools.art.clay.values import ANGLES, ModelArguments

_FLATTENING = 2.4


def _ball(arguments: ModelArguments) -> Solid:
    return Ball(arguments.point("at"), arguments.extent("radius"), arguments.rotation())


def _box(arguments: ModelArguments) -> Solid:
    centre, half_size = arguments.point("at"), arguments.extent("size") / 2
    rounding = min(arguments.number("round", 0, limits.LARGEST, 1), float(half_size.min()))
    return Box(centre, half_size, rounding, arguments.rotation())


def _drum(arguments: ModelArguments) -> Solid:
    return Drum(*arguments.ends(), arguments.lengths("radius", 2))


def _crystal(arguments: ModelArguments) -> Solid:
    return Crystal(*arguments.ends(), arguments.length("radius"), arguments.integer("sides", 3, 8, 5))


def _limb(arguments: ModelArguments) -> Solid:
    path = arguments.points("path", 2)
    squeeze = np.ones(3)
    if "flatten" in arguments:
        squeeze["xyz".index(arguments.choice("flatten", ("x", "y", "z")))] = _FLATTENING
    return Limb(path, arguments.lengths("radius", len(path)), squeeze)


def _fluff(arguments: ModelArguments) -> Solid:
    centre, radii = arguments.point("at"), arguments.extent("radius")
    return Fluff(centre, radii, arguments.integer("tufts", 1, limits.REPEATS), arguments.length("tuft_radius"))


def _plate(arguments: ModelArguments) -> Solid:
    outline = arguments.points("outline", 3)
    if norm(area_normal(outline)) < limits.SMALLEST:
        first = arguments.values("outline", 3, limits.POINTS)[0]
        raise first.error("this outline encloses nothing", "List points in order round the edge, not along a line.")
    return Plate(outline, arguments.length("thickness", 1.4), sharp=arguments.flag("sharp"))


class SolidKind(NamedTuple):
    read: Callable[[ModelArguments], Solid]
    keys: tuple[str, ...]
    blend: float
    """The default blend distance. It is 0 for hard-edged solids, since blending rounds edges."""
    trim_keys: tuple[str, ...] = ()
    flags: tuple[str, ...] = ()


SOLIDS = {
    "ball": SolidKind(_ball, ("at", "radius", *ANGLES), 3),
    "box": SolidKind(_box, ("at", "size", "round", *ANGLES), 0),
    "drum": SolidKind(_drum, ("from", "to", "radius"), 0),
    "crystal": SolidKind(_crystal, ("from", "to", "radius", "sides"), 0),
    "limb": SolidKind(_limb, ("path", "radius", "flatten"), 3, ("tip", "tip_share", "band", "bands")),
    "fluff": SolidKind(_fluff, ("at", "radius", "tufts", "tuft_radius"), 0),
    "plate": SolidKind(_plate, ("outline", "thickness"), 0, ("rim", "rim_width"), ("sharp",)),
}


def read_trim(solid: Solid, arguments: ModelArguments, colours: Mapping[str, int]) -> tuple[Paint, ...]:
    trim = []
    if isinstance(solid, Limb) and ("band" in arguments or "bands" in arguments):
        bands = Bands(solid, arguments.integer("bands", 1, limits.REPEATS, 4))
        trim.append(Paint(bands, arguments.colour("band", colours)))
    if isinstance(solid, Limb) and ("tip" in arguments or "tip_share" in arguments):
        trim.append(Paint(Tip(solid, arguments.number("tip_share", 0, 1, 0.3)), arguments.colour("tip", colours)))
    if isinstance(solid, Plate) and ("rim" in arguments or "rim_width" in arguments):
        trim.append(Paint(Rim(solid, arguments.length("rim_width", 1.5)), arguments.colour("rim", colours)))
    return tuple(trim)
