"""The `picture` block: a canvas, and steps that draw on it in turn."""

from collections.abc import Callable
from itertools import pairwise
from math import prod
from random import Random

import numpy as np

from tallgrass.tools.art import scenery, shapes
from tallgrass.tools.art.canvas import (
    SIDES,
    Mask,
    Pixels,
    blank,
    coloured,
    looking,
    opaque,
    outline,
    painted,
    paste,
    ramp,
    size_of,
    swap,
)
from tallgrass.tools.art.colours import SHADES, Rgba
from tallgrass.tools.art.shapes import Size
from tallgrass.tools.art.source import Line
from tallgrass.tools.art.values import MAX_SIDE, ArtArguments

MAX_COUNT = 2000
_MASK_SHARE = 1 / 16
"""The cost of combining two masks, relative to painting the same number of pixels."""
_BLADE_COST = 10_000
_RAMP_COST = 8
_OUTLINE_COST = 120
"""The cost of each outlined side of a pixel, whose shade is computed separately."""


def _random(step: ArtArguments) -> Random:
    return Random(step.integer("seed", 0, 999_999, default=0))


def _stroke(step: ArtArguments, size: Size) -> Mask:
    points = step.points(2)
    width = step.integer("width", 1, MAX_SIDE, default=1)
    points = shapes.curve(points) if step.flag("curved") else points
    tip = step.integer("tip", 0, MAX_SIDE, default=width)
    for (x0, y0), (x1, y1) in pairwise(points):
        step.spend(min(prod(size), (abs(x1 - x0) + max(width, tip)) * (abs(y1 - y0) + max(width, tip))))
    return shapes.stroke(size, points, width, tip)


def _polygon(step: ArtArguments, size: Size) -> Mask:
    corners = step.points(3)
    corners = shapes.curve([*corners, corners[0]]) if step.flag("curved") else corners
    step.spend(prod(size) * _MASK_SHARE, len(corners))
    return shapes.polygon(size, corners)


def _hills(step: ArtArguments, size: Size) -> Mask:
    base, height = step.coordinate(), step.integer("height", 0, MAX_SIDE, default=12)
    return scenery.hills(size, base, height, step.integer("span", 1, MAX_SIDE, default=120), _random(step))


def _blades(step: ArtArguments, size: Size) -> Mask:
    box, random = step.box(), _random(step)
    roots = scenery.spots(box, step.integer("count", 1, MAX_COUNT, default=20), random)
    height, width = step.integer("height", 1, 256, default=12), step.integer("width", 1, 32, default=2)
    step.spend(_BLADE_COST + prod(size) * _MASK_SHARE + (height + width) ** 2 / 4, len(roots))
    return scenery.blades(size, roots, height, width, step.integer("lean", -100, 100, default=0), random)


def _foliage(step: ArtArguments, size: Size) -> Pixels:
    colour, box, radius = step.colour(), step.box(), step.integer("tuft", 2, 64, default=4)
    step.spend(prod(size), scenery.tufts(box, radius))
    return scenery.foliage(size, box, colour, radius, _random(step))


def _stamp(step: ArtArguments, size: Size) -> Pixels:
    layer, picture, points = blank(*size), step.picture(), step.points(1)
    picture = picture[:, ::-1] if step.flag("flipped") else picture
    step.spend(min(prod(size), prod(size_of(picture))), len(points))
    for x, y in points:
        paste(layer, picture, round(x), round(y))
    return layer


def _tile(step: ArtArguments, size: Size) -> Pixels:
    layer, picture, box = blank(*size), step.picture(), step.box()
    width, height = size_of(picture)
    step.spend(box.height * (width + box.width))
    paste(layer, picture[np.arange(box.height) % height][:, np.arange(box.width) % width], box.x, box.y)
    return layer


def _scatter(step: ArtArguments, size: Size) -> Pixels:
    layer, picture, box = blank(*size), step.picture(), step.box()
    width, height = size_of(picture)
    count = step.integer("count", 1, MAX_COUNT, default=20)
    step.spend(min(prod(size), width * height), count)
    for x, y in scenery.spots(box, count, _random(step)):
        paste(layer, picture, round(x) - width // 2, round(y) - height)
    return layer


def add_outline(step: ArtArguments, canvas: Pixels, colour: Rgba | None = None) -> None:
    inside = opaque(canvas)
    step.spend(_OUTLINE_COST * sum(int((~inside & looking(inside, *way)).sum()) for way in SIDES.values()))
    outline(canvas, colour)


def _outline(step: ArtArguments, canvas: Pixels) -> None:
    add_outline(step, canvas, step.colour("colour") if "colour" in step else None)


def _swap(step: ArtArguments, canvas: Pixels) -> None:
    step.spend(prod(size_of(canvas)), len(SHADES))
    swap(canvas, step.colour(), step.colour())


def _ramp(step: ArtArguments, canvas: Pixels) -> None:
    step.spend(prod(size_of(canvas)), _RAMP_COST)
    colours = step.colours(2)
    ramp(canvas, colours, step.integer("from", 0, 360, default=0), step.integer("to", 0, 360, default=360))


SHAPES: dict[str, Callable[[ArtArguments, Size], Mask]] = {
    "fill": lambda step, size: np.ones(size[::-1], bool),
    "rect": lambda step, size: shapes.rectangle(size, step.box(), step.integer("round", 0, MAX_SIDE, default=0)),
    "oval": lambda step, size: shapes.oval(size, step.box()),
    "polygon": _polygon,
    "stroke": _stroke,
    "hills": _hills,
    "blades": _blades,
}
"""Steps that paint one colour, which is their first word."""
LAYERS: dict[str, Callable[[ArtArguments, Size], Pixels]] = {
    "foliage": _foliage,
    "stamp": _stamp,
    "tile": _tile,
    "scatter": _scatter,
}
"""Steps that return a layer of coloured pixels."""
CHANGES: dict[str, Callable[[ArtArguments, Pixels], None]] = {
    "outline": _outline,
    "swap": _swap,
    "ramp": _ramp,
}
"""Steps that change the canvas in place."""


def _allowed(step: ArtArguments, canvas: Pixels) -> Mask:
    if "on" in step:
        return coloured(canvas, step.colour("on"))
    return opaque(canvas) if step.flag("inside") else np.ones(canvas.shape[:2], bool)


def _draw(step: ArtArguments, canvas: Pixels) -> None:
    name = step.keyword.one_of("step", [*SHAPES, *LAYERS, *CHANGES])
    step.spend(prod(size_of(canvas)))
    if name in CHANGES:
        CHANGES[name](step, canvas)
    elif name in LAYERS:
        paste(canvas, LAYERS[name](step, size_of(canvas)) * _allowed(step, canvas)[..., None])
    else:
        colour = step.colour()
        covered = SHAPES[name](step, size_of(canvas)) & _allowed(step, canvas)
        if colour[3]:
            paste(canvas, painted(covered, colour))
        else:
            canvas[covered] = 0
    step.finish()


def draw_picture(head: ArtArguments, body: list[Line]) -> Pixels:
    canvas = blank(*head.size())
    for line in body:
        _draw(ArtArguments(line, head.workspace), canvas)
    return canvas
