"""Geometry. x is sideways, y is up and z is toward the nose. Points are rows, so matrices apply from the right."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float64]
Ints: TypeAlias = NDArray[np.int64]
Mask: TypeAlias = NDArray[np.bool_]

ACROSS = np.array([-1.0, 1.0, 1.0])
"""Multiply by this to mirror."""

_GOLDEN_ANGLE = 2.39996


def norm(vectors: Floats) -> Floats:
    lengths: Floats = np.sqrt(np.einsum("...i,...i->...", vectors, vectors))
    return lengths


def unit(vectors: Floats) -> Floats:
    return vectors / (norm(vectors)[..., None] + 1e-12)


def distances(points: Floats, others: Floats) -> Floats:
    """Pairwise distances: a row for each point and a column for each of the others."""
    table: Floats = points @ (-2 * others.T)
    table += (points**2).sum(axis=1)[:, None]
    table += (others**2).sum(axis=1)
    np.sqrt(np.abs(table, out=table), out=table)
    return table


def spread(count: int) -> Floats:
    """Directions spaced evenly over a sphere, on a Fibonacci spiral."""
    index = np.arange(count)
    height = 1 - 2 * (index + 0.5) / count
    ring = np.sqrt(1 - height**2)
    return np.column_stack([ring * np.cos(index * _GOLDEN_ANGLE), height, ring * np.sin(index * _GOLDEN_ANGLE)])


def axes_along(direction: Floats) -> Floats:
    """Three perpendicular unit rows, of which the last is the direction."""
    along = unit(direction)
    first = unit(np.cross(along, [0.0, 0.0, 1.0] if abs(along[2]) < 0.9 else [1.0, 0.0, 0.0]))
    return np.array([first, np.cross(along, first), along])


def rotation(turn: float, nod: float, tilt: float) -> Floats:
    """Tilt the top toward +x, then nod the nose down, then turn it toward +x, in degrees."""
    cos, sin = np.cos(np.radians([turn, nod, tilt])), np.sin(np.radians([turn, nod, tilt]))
    turning = np.array([[cos[0], 0, -sin[0]], [0, 1, 0], [sin[0], 0, cos[0]]])
    nodding = np.array([[1, 0, 0], [0, cos[1], sin[1]], [0, -sin[1], cos[1]]])
    tilting = np.array([[cos[2], -sin[2], 0], [sin[2], cos[2], 0], [0, 0, 1]])
    matrix: Floats = tilting @ nodding @ turning
    return matrix


def curve(points: Floats, steps: int, *, closed: bool = False) -> Floats:
    """A Catmull-Rom curve through the points, with `steps` samples from each to the next."""
    if closed:
        padded = np.vstack([points[-1], points, points[:2]])
    else:
        padded = np.vstack([2 * points[0] - points[1], points, 2 * points[-1] - points[-2]])
    t = np.linspace(0, 1, steps, endpoint=False)[:, None]
    spans = [
        b + ((c - a) * t + (2 * a - 5 * b + 4 * c - d) * t**2 + (3 * b - a - 3 * c + d) * t**3) / 2
        for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:], strict=False)
    ]
    return np.vstack(spans if closed else [*spans, points[-1]])


@dataclass(frozen=True)
class Transform:
    """Stretches, rotates or mirrors, scales evenly, then moves. The matrix never shortens a distance."""

    matrix: Floats = field(default_factory=lambda: np.eye(3))
    scale: float = 1.0
    offset: Floats = field(default_factory=lambda: np.zeros(3))

    def apply(self, points: Floats) -> Floats:
        return points @ self.matrix * self.scale + self.offset

    @cached_property
    def _inverse(self) -> Floats:
        return np.asarray(np.linalg.inv(self.matrix), np.float64)

    def undo(self, points: Floats) -> Floats:
        return (points - self.offset) @ self._inverse / self.scale

    def then(self, outer: "Transform") -> "Transform":
        return Transform(self.matrix @ outer.matrix, self.scale * outer.scale, outer.apply(self.offset))
