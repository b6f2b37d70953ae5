"""The solids that a model is built from, as signed distances: negative inside, positive outside."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np

from tallgrass.tools.art.clay.space import Floats, Ints, axes_along, curve, distances, norm, spread

_SPHERE = spread(64)
_CUBE = np.array([(x, y, z) for x in (-1.0, 1.0) for y in (-1.0, 1.0) for z in (-1.0, 1.0)])


class Region(Protocol):
    def distance(self, points: Floats) -> Floats:
        """The signed distance of each point from the surface. An estimate should err toward zero."""


class Solid(Region, Protocol):
    def hull(self) -> Floats:
        """Sample points that approximate the solid's convex hull."""


def _around(centres: Floats, radii: Floats) -> Floats:
    """The surfaces of spheres, or of ellipsoids if each has three radii."""
    return (centres[:, None] + _SPHERE * radii.reshape(len(centres), 1, -1)).reshape(-1, 3)


def _ring(count: int) -> Floats:
    angles = np.arange(count) * 2 * np.pi / count + 0.3  # Off square, so that a crystal shows more than one facet.
    return np.column_stack([np.cos(angles), np.sin(angles), np.zeros(count)])


def _intersect(*outside: Floats) -> Floats:
    """The distance to the overlap of regions whose surfaces meet at right angles."""
    each = np.column_stack(outside)
    inside: Floats = np.minimum(each.max(axis=1), 0)
    return norm(np.maximum(each, 0)) + inside


@dataclass(frozen=True, slots=True)
class Ball:
    centre: Floats
    radii: Floats
    rotation: Floats

    def distance(self, points: Floats) -> Floats:
        scaled = (points - self.centre) @ self.rotation.T / self.radii + 1e-9
        reach = norm(scaled)
        return reach * (reach - 1) / norm(scaled / self.radii)

    def hull(self) -> Floats:
        return (_SPHERE * self.radii) @ self.rotation + self.centre


@dataclass(frozen=True, slots=True)
class Box:
    centre: Floats
    half_size: Floats
    rounding: float
    rotation: Floats

    def distance(self, points: Floats) -> Floats:
        beyond = np.abs((points - self.centre) @ self.rotation.T) - self.half_size + self.rounding
        return _intersect(*beyond.T) - self.rounding

    def hull(self) -> Floats:
        corners = _around(_CUBE * (self.half_size - self.rounding), np.full(8, self.rounding))
        return corners @ self.rotation + self.centre


class Drum:
    """A cylinder or cone with flat ends."""

    _EDGE = 0.3

    def __init__(self, start: Floats, end: Floats, radii: Floats) -> None:
        self._start, self._axes, self._radii = start, axes_along(end - start), radii
        self._length = float(norm(end - start))

    def distance(self, points: Floats) -> Floats:
        local = (points - self._start) @ self._axes.T
        slant = self._length / np.hypot(self._length, self._radii[1] - self._radii[0])
        side = (norm(local[:, :2]) - np.interp(local[:, 2], [0, self._length], self._radii)) * slant
        ends = np.abs(local[:, 2] - self._length / 2) - self._length / 2
        return _intersect(side + self._EDGE, ends + self._EDGE) - self._EDGE

    def hull(self) -> Floats:
        rims = np.vstack([_ring(16) * self._radii[0], _ring(16) * self._radii[1] + [0, 0, self._length]])
        hull: Floats = rims @ self._axes + self._start
        return hull


class Crystal:
    """A prism with a pointed end: the intersection of its facets' half-spaces."""

    _TAPER = np.radians(35)

    def __init__(self, start: Floats, end: Floats, radius: float, sides: int) -> None:
        axes = axes_along(end - start)
        walls = _ring(sides) @ axes
        roof = walls * np.cos(self._TAPER) + axes[2] * np.sin(self._TAPER)
        self._normals = np.vstack([walls, roof, -axes[2]])
        self._offsets = np.hstack([walls @ start + radius, roof @ end, -axes[2] @ start])
        corners = _ring(16) @ axes * radius / np.cos(np.pi / sides)
        shoulder = max(float(norm(end - start)) - radius / np.tan(self._TAPER), 0)
        self._hull = np.vstack([start + corners, start + corners + axes[2] * shoulder, end])

    def distance(self, points: Floats) -> Floats:
        farthest: Floats = (points @ self._normals.T - self._offsets).max(axis=1)
        return farthest

    def hull(self) -> Floats:
        return self._hull


class Limb:
    """A tapering tube along a smooth curve, made of overlapping spheres."""

    _SPACING = 0.5
    _MOST_SPHERES = 64

    def __init__(self, path: Floats, radii: Floats, squeeze: Floats) -> None:
        fine = curve(np.column_stack([path, radii]), 12)
        travelled = np.hstack([0, np.cumsum(norm(np.diff(fine[:, :3], axis=0)))])
        stops = np.linspace(0, travelled[-1], min(int(travelled[-1] / self._SPACING) + 2, self._MOST_SPHERES))
        spheres = np.column_stack([np.interp(stops, travelled, column) for column in fine.T])
        self._centres = spheres[:, :3]
        self._radii = np.maximum(spheres[:, 3], radii.min())
        self._squeeze = squeeze

    def distance(self, points: Floats) -> Floats:
        table = distances(points * self._squeeze, self._centres * self._squeeze)
        table -= self._radii
        nearest: Floats = table.min(axis=1) / self._squeeze.max()
        return nearest

    def progress(self, points: Floats) -> Floats:
        """How far along the limb each point lies, from 0 to 1."""
        nearest: Ints = distances(points, self._centres).argmin(axis=1)
        return (nearest + 0.5) / len(self._centres)

    def hull(self) -> Floats:
        return _around(self._centres, self._radii[:, None] / self._squeeze)


class Fluff:
    """A ball covered in tufts, for wool, fur, foliage and cloud."""

    def __init__(self, centre: Floats, radii: Floats, count: int, tuft_radius: float) -> None:
        self._core = Ball(centre, radii, np.eye(3))
        self.directions = spread(count)
        self.centres = centre + self.directions * radii
        self.radii = tuft_radius * (1 + 0.14 * np.sin(np.arange(count) * 1.7))

    def distance(self, points: Floats) -> Floats:
        tufts: Floats = (distances(points, self.centres) - self.radii).min(axis=1)
        return np.minimum(self._core.distance(points), tufts)

    def tuft_at(self, points: Floats) -> Ints:
        nearest: Ints = (distances(points, self.centres) - self.radii).argmin(axis=1)
        return nearest

    def hull(self) -> Floats:
        return np.vstack([_around(self.centres, self.radii), self._core.hull()])


class Plate:
    """A flat shape cut to an outline, for wings, fins, ears and leaves."""

    _MOST_EDGES = 40

    def __init__(self, outline: Floats, thickness: float, *, sharp: bool) -> None:
        self._centre = outline.mean(axis=0)
        self._axes = axes_along(area_normal(outline))
        corners = (outline - self._centre) @ self._axes[:2].T
        self._corners = corners if sharp else curve(corners, min(self._MOST_EDGES // len(corners), 5), closed=True)
        self._edges = np.roll(self._corners, -1, axis=0) - self._corners
        self._half = thickness / 2

    def inset(self, points: Floats) -> Floats:
        """How far inside the outline each point lies, looking straight at the plate."""
        flat = (points - self._centre) @ self._axes[:2].T
        x, y = flat[:, :1] - self._corners[:, 0], flat[:, 1:] - self._corners[:, 1]
        run, rise = self._edges.T
        along = np.clip((x * run + y * rise) / (run**2 + rise**2 + 1e-12), 0, 1)
        gap = np.sqrt(((x - along * run) ** 2 + (y - along * rise) ** 2).min(axis=1))
        below = y < 0
        crossings = (below != np.roll(below, -1, axis=1)) & ((x * rise < y * run) == (rise > 0))
        inset: Floats = np.where(crossings.sum(axis=1) % 2 == 1, gap, -gap)
        return inset

    def distance(self, points: Floats) -> Floats:
        height = np.abs((points - self._centre) @ self._axes[2])
        # Rounding less than the whole edge keeps the points of a thick plate from going blunt.
        rounding = min(self._half, 0.6)
        return _intersect(rounding / 2 - self.inset(points), height - self._half + rounding) - rounding

    def hull(self) -> Floats:
        middle = self._corners @ self._axes[:2] + self._centre
        return np.vstack([middle + self._axes[2] * self._half, middle - self._axes[2] * self._half])


def area_normal(outline: Floats) -> Floats:
    """The outline's normal, with a length proportional to its area."""
    normal: Floats = np.cross(outline, np.roll(outline, -1, axis=0)).sum(axis=0) / 2
    return normal
