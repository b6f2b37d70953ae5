"""Which pixels a shape covers. Pillow's own shapes vary between its versions, and a bake must not."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from tallgrass.tools.art.canvas import Mask
from tallgrass.tools.art.values import Box, Point

Size = tuple[int, int]
Field = NDArray[np.float64]
CURVE_STEPS = 6


def coordinates(size: Size) -> tuple[Field, Field]:
    """Each pixel's x and y, as a row and a column that broadcast together."""
    return np.arange(size[0], dtype=float)[None, :], np.arange(size[1], dtype=float)[:, None]


def rectangle(size: Size, box: Box, radius: int = 0) -> Mask:
    x, y = coordinates(size)
    past_x = np.abs(x + 0.5 - box.x - box.width / 2) - box.width / 2
    past_y = np.abs(y + 0.5 - box.y - box.height / 2) - box.height / 2
    corner = np.maximum(past_x + radius, 0) ** 2 + np.maximum(past_y + radius, 0) ** 2
    return np.asarray((past_x < 0) & (past_y < 0) & (corner <= radius**2))


def oval(size: Size, box: Box) -> Mask:
    x, y = coordinates(size)
    return (2 * (x + 0.5 - box.x) / box.width - 1) ** 2 + (2 * (y + 0.5 - box.y) / box.height - 1) ** 2 <= 1


def polygon(size: Size, corners: Sequence[Point]) -> Mask:
    x, y = (axis + 0.5 for axis in coordinates(size))
    inside = np.zeros(size[::-1], bool)
    for (x0, y0), (x1, y1) in pairwise([*corners, corners[0]]):
        if y0 != y1:
            inside ^= ((y0 > y) != (y1 > y)) & (x < x0 + (y - y0) * (x1 - x0) / (y1 - y0))
    return inside


def curve(points: Sequence[Point]) -> list[Point]:
    """A Catmull-Rom spline through the points."""
    padded = np.array([points[0], *points, points[-1]])
    t = np.arange(CURVE_STEPS)[:, None] / CURVE_STEPS
    spans = [
        b + (c - a) * t / 2 + (2 * a - 5 * b + 4 * c - d) * t * t / 2 + (3 * b - a - 3 * c + d) * t * t * t / 2
        for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:], strict=False)
    ]
    return [*((float(x), float(y)) for x, y in np.vstack(spans)), points[-1]]


def stroke(size: Size, points: Sequence[Point], first_width: float, last_width: float) -> Mask:
    """A line with round ends through the middles of the given pixels."""
    x, y = coordinates(size)
    covered = np.zeros(size[::-1], bool)
    radii = np.linspace(first_width, last_width, len(points)) / 2
    for ((x0, y0), (x1, y1)), (r0, r1) in zip(pairwise(points), pairwise(radii), strict=True):
        reach = max(r0, r1) + 2
        rows = slice(max(0, int(min(y0, y1) - reach)), max(0, int(max(y0, y1) + reach)))
        columns = slice(max(0, int(min(x0, x1) - reach)), max(0, int(max(x0, x1) + reach)))
        dx, dy, run, rise = x[:, columns] - x0, y[rows] - y0, x1 - x0, y1 - y0
        along = np.clip((dx * run + dy * rise) / (run * run + rise * rise or 1), 0, 1)
        covered[rows, columns] |= (dx - along * run) ** 2 + (dy - along * rise) ** 2 <= (r0 + (r1 - r0) * along) ** 2
    return covered
