"""The `picture` block: a canvas, and steps that draw on it in turn."""

from collections.abc import Callable
from itertools import pairwise
from math import prod
from random import Random

import numpy as np

from tallgrass.tools.art import scenery, shapes
from tallgrass.tools.art.arguments import Arguments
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
    size_of,
    swap,
)
from tallgrass.tools.art.colours import SHADES, Rgba
from tallgrass.tools.art.shapes import Size
from tallgrass.tools.art.source import Line

MAX_COUNT = 2000
_MASK_SHARE = 1 / 16
"""What it costs to join two masks, against painting as many pixels."""
_BLADE_COST = 10_000
_OUTLINE_COST = 120
"""For each side of a pixel, since they take their shades one at a time."""


def _random(step: Arguments) -> Random:
    return Random(step.setting("seed", 0, most=999_999))


def _stroke(step: Arguments, size: Size) -> Mask:
    points = step.points(2)
    width = step.setting("width", 1, least=1)
    points, tip = shapes.curve(points) if step.flag("curved") else points, step.setting("tip", width)
    for (x0, y0), (x1, y1) in pairwise(points):
        step.spend(min(prod(size), (abs(x1 - x0) + max(width, tip)) * (abs(y1 - y0) + max(width, tip))))
    return shapes.stroke(size, points, width, tip)


def _polygon(step: Arguments, size: Size) -> Mask:
    corners = step.points(3)
    corners = shapes.curve([*corners, corners[0]]) if step.flag("curved") else corners
    step.spend(prod(size) * _MASK_SHARE, len(corners))
    return shapes.polygon(size, corners)


def _hills(step: Arguments, size: Size) -> Mask:
    base = step.number()
    return scenery.hills(size, base, step.setting("height", 12), step.setting("span", 120, least=1), _random(step))


def _blades(step: Arguments, size: Size) -> Mask:
    box, random = step.box(), _random(step)
    roots = scenery.spots(box, step.setting("count", 20, 1, MAX_COUNT), random)
    height, width = step.setting("height", 12, 1, 256), step.setting("width", 2, 1, 32)
    step.spend(_BLADE_COST + prod(size) * _MASK_SHARE + (height + width) ** 2 / 4, len(roots))
    return scenery.blades(size, roots, height, width, step.setting("lean", 0, -100, 100), random)


def _foliage(step: Arguments, size: Size) -> Pixels:
    colour, box, radius = step.colour(), step.box(), step.setting("tuft", 4, 2, 64)
    step.spend(prod(size), scenery.tufts(box, radius))
    return scenery.foliage(size, box, colour, radius, _random(step))


def _stamp(step: Arguments, size: Size) -> Pixels:
    layer, picture, points = blank(*size), step.picture(), step.points(1)
    picture = picture[:, ::-1] if step.flag("flipped") else picture
    step.spend(min(prod(size), prod(size_of(picture))), len(points))
    for x, y in points:
        paste(layer, picture, round(x), round(y))
    return layer


def _tile(step: Arguments, size: Size) -> Pixels:
    layer, picture, box = blank(*size), step.picture(), step.box()
    width, height = size_of(picture)
    step.spend(box.height * (width + box.width))
    paste(layer, picture[np.arange(box.height) % height][:, np.arange(box.width) % width], box.x, box.y)
    return layer


def _scatter(step: Arguments, size: Size) -> Pixels:
    layer, picture, box = blank(*size), step.picture(), step.box()
    width, height = size_of(picture)
    count = step.setting("count", 20, 1, MAX_COUNT)
    step.spend(min(prod(size), width * height), count)
    for x, y in scenery.spots(box, count, _random(step)):
        paste(layer, picture, round(x) - width // 2, round(y) - height)
    return layer


def add_outline(step: Arguments, canvas: Pixels, colour: Rgba | None = None) -> None:
    inside = opaque(canvas)
    step.spend(_OUTLINE_COST * sum(int((~inside & looking(inside, *way)).sum()) for way in SIDES.values()))
    outline(canvas, colour)


def _outline(step: Arguments, canvas: Pixels) -> None:
    colour = step.option("colour")
    add_outline(step, canvas, colour.colour() if colour else None)


def _swap(step: Arguments, canvas: Pixels) -> None:
    step.spend(prod(size_of(canvas)), len(SHADES))
    swap(canvas, step.colour(), step.colour())


SHAPES: dict[str, Callable[[Arguments, Size], Mask]] = {
    "fill": lambda step, size: np.ones(size[::-1], bool),
    "rect": lambda step, size: shapes.rectangle(size, step.box(), step.setting("round", 0)),
    "oval": lambda step, size: shapes.oval(size, step.box()),
    "polygon": _polygon,
    "stroke": _stroke,
    "hills": _hills,
    "blades": _blades,
}
"""Steps that paint one colour, which is their first word."""
LAYERS: dict[str, Callable[[Arguments, Size], Pixels]] = {
    "foliage": _foliage,
    "stamp": _stamp,
    "tile": _tile,
    "scatter": _scatter,
}
"""Steps that bring colours of their own."""
CHANGES: dict[str, Callable[[Arguments, Pixels], None]] = {
    "outline": _outline,
    "swap": _swap,
}
"""Steps that rework what is already there."""


def _allowed(step: Arguments, canvas: Pixels) -> Mask:
    if on := step.option("on"):
        return coloured(canvas, on.colour())
    return opaque(canvas) if step.flag("inside") else np.ones(canvas.shape[:2], bool)


def _draw(step: Arguments, canvas: Pixels) -> None:
    name = step.choice("step", [*SHAPES, *LAYERS, *CHANGES])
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


def draw_picture(head: Arguments, body: list[Line]) -> Pixels:
    canvas = blank(*head.size())
    for line in body:
        _draw(Arguments(line, head.workspace), canvas)
    return canvas
