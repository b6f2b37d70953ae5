"""Boxes, affine transforms and outlines, and the cells that they cover."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Point = tuple[float, float]
Cell = tuple[int, int]


class Box(NamedTuple):
    """Cells or pixels, from `left` and `top` up to but not including `right` and `bottom`."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return max(self.right - self.left, 0)

    @property
    def height(self) -> int:
        return max(self.bottom - self.top, 0)

    @property
    def area(self) -> int:
        return self.width * self.height

    @property
    def slices(self) -> tuple[slice, slice]:
        return slice(self.top, self.top + self.height), slice(self.left, self.left + self.width)

    def moved(self, x: int, y: int) -> "Box":
        return Box(self.left + x, self.top + y, self.right + x, self.bottom + y)

    def within(self, other: "Box") -> "Box":
        left, top = max(self.left, other.left), max(self.top, other.top)
        return Box(left, top, min(self.right, other.right), min(self.bottom, other.bottom))


def enclosing(boxes: Sequence[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


class Affine(NamedTuple):
    """Takes (x, y) to (ax + by + c, dx + ey + f). Each method adds a step after those so far."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 0
    e: float = 1
    f: float = 0

    def __call__(self, x: float, y: float) -> Point:
        return self.a * x + self.b * y + self.c, self.d * x + self.e * y + self.f

    def then(self, step: "Affine") -> "Affine":
        (a, b, c, d, e, f), (g, h, i, j, k, m) = self, step
        return Affine(g * a + h * d, g * b + h * e, g * c + h * f + i, j * a + k * d, j * b + k * e, j * c + k * f + m)

    def moved(self, x: float, y: float) -> "Affine":
        return Affine(self.a, self.b, self.c + x, self.d, self.e, self.f + y)

    def scaled(self, x: float, y: float) -> "Affine":
        return self.then(Affine(a=x, e=y))

    def turned(self, degrees: float) -> "Affine":
        # Rounding keeps quarter turns exact.
        cos, sin = (round(ratio(math.radians(degrees)), 12) for ratio in (math.cos, math.sin))
        return self.then(Affine(cos, -sin, 0, sin, cos, 0))

    def inverse(self) -> "Affine":
        size = self.a * self.e - self.b * self.d
        return Affine(c=-self.c, f=-self.f).then(
            Affine(self.e / size, -self.b / size, 0, -self.d / size, self.a / size, 0)
        )


class Footprint(NamedTuple):
    box: Box
    mask: NDArray[np.bool_]

    def cells(self) -> list[Cell]:
        return [(self.box.left + x, self.box.top + y) for y, x in np.argwhere(self.mask).tolist()]


def _centres_between(low: float, high: float) -> tuple[int, int]:
    first, end = math.ceil(low - 0.5), math.ceil(high - 0.5)
    middle = math.floor((low + high) / 2)
    return (first, end) if first < end else (middle, middle + 1)


class Outline(NamedTuple):
    """A point, a line or a closed shape."""

    points: tuple[Point, ...]
    closed: bool = True

    def through(self, step: Affine) -> "Outline":
        return Outline(tuple(step(x, y) for x, y in self.points), self.closed)

    def extent(self) -> tuple[float, float, float, float]:
        xs, ys = zip(*self.points, strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    def touched(self) -> Box:
        left, top, right, bottom = self.extent()
        return Box(math.floor(left), math.floor(top), math.ceil(right), math.ceil(bottom))

    def middle(self) -> Cell:
        left, top, right, bottom = self.extent()
        return math.floor((left + right) / 2), math.floor((top + bottom) / 2)

    def corners(self) -> list[Cell]:
        return [(math.floor(x), math.floor(y)) for x, y in self.points]

    def footprint(self, bounds: Box) -> Footprint:
        """The cells whose centres the outline covers, or if it is too thin for that, the cells that it crosses."""
        left, top, right, bottom = self.extent()
        (first_x, end_x), (first_y, end_y) = _centres_between(left, right), _centres_between(top, bottom)
        box = Box(first_x, first_y, end_x, end_y).within(bounds)
        is_rectangle = {*self.points} == {(left, top), (right, top), (right, bottom), (left, bottom)}
        if self.closed and (is_rectangle or (end_x - first_x, end_y - first_y) == (1, 1)):
            return Footprint(box, np.ones((box.height, box.width), np.bool_))
        if self.closed and (mask := self._inside(box)).any():
            return Footprint(box, mask)
        box = enclosing([Box(x, y, x + 1, y + 1) for x, y in self.corners()]).within(bounds)
        return Footprint(box, self._along(box))

    def _inside(self, box: Box) -> NDArray[np.bool_]:
        crossings = np.zeros((box.height, box.width + 1), np.bool_)
        centres = np.arange(box.top, box.bottom) + 0.5
        for (x0, y0), (x1, y1) in pairwise((*self.points, self.points[0])):
            if (rows := np.flatnonzero((y0 <= centres) != (y1 <= centres))).size:
                xs = x0 + (centres[rows] - y0) / (y1 - y0) * (x1 - x0)
                crossings[rows, np.clip(np.ceil(xs - 0.5) - box.left, 0, box.width).astype(int)] ^= True
        return np.logical_xor.accumulate(crossings, axis=1)[:, :-1]

    def _along(self, box: Box) -> NDArray[np.bool_]:
        mask = np.zeros((box.height, box.width), np.bool_)
        for start, end in pairwise((*self.points, self.points[0 if self.closed else -1])):
            steps = min(int(math.dist(start, end)), box.width + box.height) * 4 + 2
            xs, ys = (np.floor(np.linspace(start, end, steps)) - (box.left, box.top)).T
            inside = (xs >= 0) & (xs < box.width) & (ys >= 0) & (ys < box.height)
            mask[ys[inside].astype(int), xs[inside].astype(int)] = True
        return mask


def rectangle(width: float, height: float) -> Outline:
    return Outline(((0, 0), (width, 0), (width, height), (0, height)))
