"""Frames a person's pictures: the whole figure on its feet, and the head and shoulders."""

from collections.abc import Mapping

import numpy as np
from PIL import Image

from tallgrass.tools.art.clay.scene import pose_bodies
from tallgrass.tools.art.clay.sprite import SWELL, paint_surface, trace_to_fit
from tallgrass.tools.art.clay.trace import bounds, trace
from tallgrass.tools.art.clay.views import BASELINE
from tallgrass.tools.art.people.rig import FIGURE, HEADSHOT, Posed

_HEAD_ROWS = (21, 27)
"""The rows between which the middle of the head lies. It sinks to make room for a hat."""


def draw_figure(posed: Posed) -> Image.Image | None:
    """The body is centred, as far as what it holds allows. `None` if nothing shows."""
    bodies = pose_bodies(posed.model, FIGURE)
    if not bodies or (surface := trace_to_fit(bodies, FIGURE)) is None:
        return None
    drawing = paint_surface(surface, bodies, posed.model, FIGURE)
    left, _, right, bottom = drawing.getbbox() or (0, 0, 0, 0)
    centred = round(surface.locate(np.zeros(3))[1] + 0.5) - FIGURE.width // 2
    x, y = min(max(centred, right - FIGURE.width), left), bottom + BASELINE - FIGURE.height
    return drawing.crop((x, y, x + FIGURE.width, y + FIGURE.height))


def draw_portraits(moods: Mapping[str, Posed]) -> dict[str, Image.Image] | None:
    """Each is framed as the first is, so that a change of mood moves only the face. `None` if nothing shows."""
    view, portraits, corner = HEADSHOT, {}, None
    size = np.array([view.width, view.height]) / view.zoom
    for mood, posed in moods.items():
        if not (bodies := pose_bodies(posed.model, view)):
            return None
        if corner is None:
            rows = np.clip(np.ceil((bounds(bodies)[1][1] - posed.head[1]) * view.zoom) + 2, *_HEAD_ROWS)
            corner = posed.head + np.array([1 - view.width // 2, rows, 0]) / view.zoom
        window = corner[:2] - size * (0, 1), corner[:2] + size * (1, 0)
        surface = trace(bodies, view.zoom, SWELL, window)
        y, x = (round(each + 0.5) for each in surface.locate(corner))
        portraits[mood] = paint_surface(surface, bodies, posed.model, view).crop(
            (x, y, x + view.width, y + view.height)
        )
    return portraits if all(each.getbbox() for each in portraits.values()) else None
