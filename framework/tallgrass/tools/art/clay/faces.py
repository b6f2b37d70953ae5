"""Stamps eyes, mouths and marks onto the shaded picture."""

import numpy as np

from tallgrass.tools.art.clay.ink import Pixels
from tallgrass.tools.art.clay.model import Feature
from tallgrass.tools.art.clay.palette import Colour, make_colour
from tallgrass.tools.art.clay.scene import Body, sided
from tallgrass.tools.art.clay.space import Floats
from tallgrass.tools.art.clay.stamps import CLEAR, DEFAULT_OWN_INK, INKS, OWN_INKS
from tallgrass.tools.art.clay.trace import Surface

# How squarely a surface must face the viewer, where 1 is head on.
_TO_BE_SEEN = 0.2
_TO_BE_WIDE = 0.78

_DEPTH_TOLERANCE = 7.0
"""A feature is not drawn on pixels whose depth differs from its own by this much."""


def stamp_features(pixels: Pixels, surface: Surface, bodies: list[Body], palette: list[Colour], *, calm: bool) -> None:
    for index, body in enumerate(bodies):
        for feature, mirrored in body.features:
            point, normal = _settle(body, sided(feature.point, mirrored))
            if normal[2] < _TO_BE_SEEN:
                continue
            rows = _rows(feature, body, mirrored, normal, calm=calm)
            if not rows:
                continue
            own = make_colour(DEFAULT_OWN_INK, "matte") if feature.colour is None else palette[feature.colour]
            inks = INKS | {letter: own.ramp[tone] for letter, tone in OWN_INKS.items()}
            visible = (surface.body == index) & (np.abs(surface.point[..., 2] - point[2]) < _DEPTH_TOLERANCE)
            middle_row, middle_column = surface.locate(point)
            top, left = round(middle_row - (len(rows) - 1) / 2), round(middle_column - (len(rows[0]) - 1) / 2)
            for y, row in enumerate(rows, top):
                for x, letter in enumerate(row, left):
                    if letter != CLEAR and 0 <= y < visible.shape[0] and 0 <= x < visible.shape[1] and visible[y, x]:
                        pixels[y, x, :3] = inks[letter]


def _settle(body: Body, local_point: Floats) -> tuple[Floats, Floats]:
    """The nearest point on the body's surface, and the normal there."""
    point = body.transform.apply(local_point[None])
    for _ in range(3):
        normal = body.normal(point)
        point = point - normal * body.distance(point)[:, None]
    return point[0], normal[0]


def _rows(feature: Feature, body: Body, mirrored: bool, normal: Floats, *, calm: bool) -> tuple[str, ...]:
    stamp = feature.stamp
    wide = normal[2] > _TO_BE_WIDE or abs(normal[0]) < 0.45
    rows = stamp.icon if calm else stamp.rows if wide else stamp.narrow
    in_mirrored_part = np.linalg.det(body.transform.matrix) < 0
    on_other_side = (sided(feature.point, mirrored)[0] < 0) != in_mirrored_part
    return tuple(row[::-1] for row in rows) if stamp.flips and on_other_side else rows
