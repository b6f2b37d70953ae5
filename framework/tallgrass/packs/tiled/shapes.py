"""The outline of an object, in pixels."""

import math

from tallgrass.packs.tiled.geometry import Affine, Outline, rectangle
from tallgrass.packs.tiled.nodes import MAX_NUMBER, Node, Refused

MAX_POINTS = 1000
_CIRCLE = Outline(tuple((math.cos(step * math.tau / 32), math.sin(step * math.tau / 32)) for step in range(32)))


def _points(line: Node) -> Outline:
    try:
        points = tuple((float(x), float(y)) for x, y in (pair.split(",") for pair in line.get("points").split()))
    except ValueError:
        points = ()
    if not points or not all(abs(number) <= MAX_NUMBER for point in points for number in point):
        raise Refused("bad-map", line.place("points"), f"the points of this {line.tag} cannot be read")
    if len(points) > MAX_POINTS:
        raise Refused("limit", line.place(), f"a {line.tag} may have {MAX_POINTS} points", "Split it into several.")
    return Outline(points, closed=line.tag == "polygon")


def _capsule(width: float, height: float) -> Outline:
    """A capsule's outline, made by moving a circle's four quarters apart."""
    radius = min(width, height) / 2
    across, down = width - 2 * radius, height - 2 * radius
    return Outline(
        tuple(((x + 1) * radius + across * (x > 0), (y + 1) * radius + down * (y > 0)) for x, y in _CIRCLE.points)
    )


def pose_of(node: Node) -> Affine:
    """The transform from an object's own pixels to its layer's."""
    return Affine().turned(node.number("rotation", 0)).moved(node.number("x", 0), node.number("y", 0))


def outline_of(node: Node) -> Outline:
    width, height = node.number("width", 0), node.number("height", 0)
    if line := node.first("polygon") or node.first("polyline"):
        outline = _points(line)
    elif node.first("ellipse"):
        outline = _CIRCLE.through(Affine().moved(1, 1).scaled(width / 2, height / 2))
    elif node.first("capsule"):
        outline = _capsule(width, height)
    else:
        outline = rectangle(0, 0) if node.first("point") else rectangle(width, height)
    return outline.through(pose_of(node))
