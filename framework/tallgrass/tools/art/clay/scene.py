"""A model posed for one view, in the camera's space: x is right, y is up and z is toward the viewer."""

from typing import TypeVar

import numpy as np

from tallgrass.tools.art.clay.model import Model, Part, Placing
from tallgrass.tools.art.clay.space import ACROSS, Floats, Ints, Mask, Transform, rotation, unit
from tallgrass.tools.art.clay.views import View

_Item = TypeVar("_Item")

_MIRROR = Transform(np.diag(ACROSS))
_SLACK = 2.5
"""How far a surface may lie outside its hull, through blending or between the hull's points."""


def sided(points: Floats, mirrored: bool) -> Floats:
    return points * ACROSS if mirrored else points


def _shown(items: list[tuple[_Item, Placing]], view: View) -> list[tuple[_Item, bool]]:
    return [(item, placing.mirrored) for item, placing in items if view.name in placing.views]


class Body:
    """One copy of a part. Each list pairs an item with whether it is mirrored inside the part."""

    def __init__(self, part: Part, view: View, transform: Transform) -> None:
        self.transform = transform
        self.shapes = _shown(part.shapes, view)
        self.features = _shown(part.features, view)
        self.carvings = _shown(part.carvings, view)
        self._paints = _shown(part.paints, view)
        self.hull = transform.apply(np.vstack([sided(shape.solid.hull(), side) for shape, side in self.shapes]))
        slack = _SLACK * transform.scale + 0.04 * np.ptp(self.hull, axis=0)
        self.low: Floats = self.hull.min(axis=0) - slack
        self.high: Floats = self.hull.max(axis=0) + slack

    def is_near(self, points: Floats) -> Mask:
        return np.asarray(((points >= self.low) & (points <= self.high)).all(axis=1))

    def distance(self, points: Floats) -> Floats:
        local = self.transform.undo(points)
        nearest: Floats = np.full(len(points), np.inf)
        for shape, mirrored in self.shapes:
            own = shape.solid.distance(sided(local, mirrored))
            fillet = np.maximum(shape.blend - np.abs(own - nearest), 0) ** 2 / (4 * shape.blend) if shape.blend else 0
            nearest = np.minimum(nearest, own) - fillet
        for solid, mirrored in self.carvings:
            nearest = np.maximum(nearest, -solid.distance(sided(local, mirrored)))
        return nearest * self.transform.scale

    def normal(self, points: Floats) -> Floats:
        slopes = [self.distance(points + step) - self.distance(points - step) for step in np.eye(3) * 0.5]
        return unit(np.column_stack(slopes))

    def shape_at(self, points: Floats) -> Ints:
        local = self.transform.undo(points)
        nearest: Ints = np.argmin([shape.solid.distance(sided(local, side)) for shape, side in self.shapes], axis=0)
        return nearest

    def colour_at(self, points: Floats) -> Ints:
        local, owners = self.transform.undo(points), self.shape_at(points)
        colours = np.zeros(len(points), np.int64)
        for index, (shape, mirrored) in enumerate(self.shapes):
            own = np.flatnonzero(owners == index)
            colours[own] = shape.colour
            for trim in shape.trim:
                colours[own[trim.region.distance(sided(local[own], mirrored)) < 0]] = trim.colour
        for paint, mirrored in self._paints:
            covered = paint.region.distance(sided(local, mirrored)) < 0
            colours[covered if paint.over is None else covered & (colours == paint.over)] = paint.colour
        return colours


def camera(view: View) -> Transform:
    return Transform(rotation(view.yaw, -view.pitch, 0).T)


def pose_bodies(model: Model, view: View) -> list[Body]:
    placed: dict[Part | None, list[Transform]] = {None: [camera(view)]}
    bodies = []
    for part in model.parts:
        pose = pose_of(part, view)
        copies = [pose, pose.then(_MIRROR)] if part.mirror else [pose]
        parents = placed[part.parent] if view.name in part.views else []
        placed[part] = [copy.then(parent) for parent in parents for copy in copies]
        if _shown(part.shapes, view):
            bodies += [Body(part, view, transform) for transform in placed[part]]
    return bodies


def pose_of(part: Part, view: View) -> Transform:
    pose = part.poses.get(view.name)
    if pose is None:
        return Transform()
    hull = part.shapes[0][0].solid.hull() if part.shapes else np.zeros((1, 3))
    pivot = (hull.min(axis=0) + hull.max(axis=0)) / 2 if pose.pivot is None else pose.pivot
    turned = np.eye(3) if view.candid and pose is not part.poses.get("back") else pose.rotation
    least = float(pose.stretch.min())
    stretched = np.diag(pose.stretch / least) @ turned
    return Transform(offset=-pivot).then(Transform(stretched, pose.scale * least, pivot + pose.move))
