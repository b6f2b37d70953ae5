"""Patterns of paint. Like solids, they are signed distances: negative where the paint applies."""

from dataclasses import dataclass

import numpy as np

from tallgrass.tools.art.clay.solids import Limb, Plate
from tallgrass.tools.art.clay.space import Floats, axes_along, distances, norm, spread, unit


def _from_middle(position: Floats) -> Floats:
    """How far a position is from the middle of its cell, where cells are 1 wide."""
    return np.abs(position % 1 - 0.5)


@dataclass(frozen=True, slots=True)
class Stripes:
    """Slices across the line from `start` to `end`."""

    start: Floats
    end: Floats
    count: int
    share: float

    def distance(self, points: Floats) -> Floats:
        line = self.end - self.start
        progress = (points - self.start) @ line / (line @ line)
        return np.maximum(_from_middle(progress * self.count) - self.share / 2, np.abs(progress - 0.5) - 0.5)


@dataclass(frozen=True, slots=True)
class Spots:
    """Spots scattered over a ball, and projected from its centre onto the part's surface."""

    centre: Floats
    radii: Floats
    count: int
    spot_radius: float

    def distance(self, points: Floats) -> Floats:
        on_ball = unit((points - self.centre) / self.radii) * self.radii
        nearest: Floats = distances(on_ball, spread(self.count) * self.radii).min(axis=1)
        return nearest - self.spot_radius


@dataclass(frozen=True, slots=True)
class Dots:
    """Staggered rings of dots around the line from `start` to `end`."""

    start: Floats
    end: Floats
    rows: int
    around: int
    dot_radius: float

    def distance(self, points: Floats) -> Floats:
        local = (points - self.start) @ axes_along(self.end - self.start).T
        row_height = norm(self.end - self.start) / self.rows
        row = local[:, 2] / row_height
        column = np.arctan2(local[:, 1], local[:, 0]) / (2 * np.pi) * self.around + np.floor(row) / 2
        column_width = 2 * np.pi * norm(local[:, :2]) / self.around
        gap = np.hypot(_from_middle(row) * row_height, _from_middle(column) * column_width)
        return np.where((row >= 0) & (row < self.rows), gap - self.dot_radius, 1.0)


@dataclass(frozen=True, slots=True)
class Tip:
    limb: Limb
    share: float

    def distance(self, points: Floats) -> Floats:
        return 1 - self.share - self.limb.progress(points)


@dataclass(frozen=True, slots=True)
class Bands:
    limb: Limb
    count: int

    def distance(self, points: Floats) -> Floats:
        return _from_middle(self.limb.progress(points) * self.count) - 0.19


@dataclass(frozen=True, slots=True)
class Rim:
    plate: Plate
    width: float

    def distance(self, points: Floats) -> Floats:
        return self.plate.inset(points) - self.width
