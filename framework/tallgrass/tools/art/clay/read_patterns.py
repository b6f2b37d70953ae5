"""The arguments of each pattern."""

from collections.abc import Callable
from typing import NamedTuple

from tallgrass.tools.art.clay import limits
from tallgrass.tools.art.clay.patterns import Dots, Spots, Stripes
from tallgrass.tools.art.clay.solids import Region
from tallgrass.tools.art.clay.values import ModelArguments


def _stripes(arguments: ModelArguments) -> Region:
    start, end = arguments.ends()
    return Stripes(start, end, arguments.integer("count", 1, limits.REPEATS), arguments.number("share", 0, 1, 0.5))


def _spots(arguments: ModelArguments) -> Region:
    centre, radii = arguments.point("at"), arguments.extent("radius")
    return Spots(centre, radii, arguments.integer("count", 1, limits.REPEATS), arguments.length("spot_radius"))


def _dots(arguments: ModelArguments) -> Region:
    start, end = arguments.ends()
    rows, around = arguments.integer("rows", 1, limits.REPEATS), arguments.integer("around", 1, limits.REPEATS)
    return Dots(start, end, rows, around, arguments.length("dot_radius"))


class PatternKind(NamedTuple):
    read: Callable[[ModelArguments], Region]
    keys: tuple[str, ...]
    flags: tuple[str, ...] = ()


PATTERNS = {
    "stripes": PatternKind(_stripes, ("from", "to", "count", "share")),
    "spots": PatternKind(_spots, ("at", "radius", "count", "spot_radius")),
    "dots": PatternKind(_dots, ("from", "to", "rows", "around", "dot_radius")),
}
