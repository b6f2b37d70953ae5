"""Draws one view of a model and positions it in its frame."""

from dataclasses import replace

import numpy as np
from PIL import Image, ImageOps

from tallgrass.tools.art.clay.faces import stamp_features
from tallgrass.tools.art.clay.ink import despeckle, ink
from tallgrass.tools.art.clay.model import Model
from tallgrass.tools.art.clay.scene import Body, pose_bodies
from tallgrass.tools.art.clay.shading import shade
from tallgrass.tools.art.clay.trace import Surface, bounds, trace
from tallgrass.tools.art.clay.views import BASELINE, View

_WALK_YAWS, _WALK_PITCH = (10, 195), 16
_OUTLINES = 2
_SWELL = 0.12
_CALM_SWELL = 0.25


def draw_sprite(model: Model, view: View) -> Image.Image | None:
    """The view's image, or `None` if it is empty."""
    bodies = pose_bodies(model, view)
    surface = trace_to_fit(bodies, view) if bodies else None
    if surface is None:
        return None
    drawing = paint_surface(surface, bodies, model, view)
    drawing = drawing.crop(drawing.getbbox())
    frame = Image.new("RGBA", (view.width, view.height))
    frame.paste(drawing, ((view.width - drawing.width) // 2, view.height - BASELINE - drawing.height))
    return frame


def swell_of(view: View) -> float:
    return _CALM_SWELL if view.calm else _SWELL


def paint_surface(surface: Surface, bodies: list[Body], model: Model, view: View) -> Image.Image:
    colours, tones = despeckle(*shade(surface, bodies, model.colours, calm=view.calm))
    pixels = ink(surface, colours, tones, model.colours, calm=view.calm)
    stamp_features(pixels, surface, bodies, model.colours, calm=view.calm)
    return Image.fromarray(pixels)


def draw_walk(model: Model, view: View, icon: Image.Image) -> Image.Image:
    """The walk sheet, with rows facing down, left, right and up. The icon is the left-facing row."""
    down, up = (
        draw_sprite(model, replace(view, yaw=yaw, pitch=_WALK_PITCH, candid=True)) or icon for yaw in _WALK_YAWS
    )
    sheet = Image.new("RGBA", (view.width, 4 * view.height))
    for row, image in enumerate((down, icon, ImageOps.mirror(icon), up)):
        sheet.paste(image, (0, row * view.height))
    return sheet


def trace_to_fit(bodies: list[Body], view: View) -> Surface | None:
    room = np.array([view.width, view.height - BASELINE]) - _OUTLINES
    low, high = bounds(bodies)
    zoom = min(view.zoom, float((room / np.maximum(high - low, 1e-6)).min()))
    # Bounds are estimates, so a tight fit may take another try.
    for _ in range(3):
        surface = trace(bodies, zoom, swell_of(view))
        rows, columns = np.nonzero(surface.filled)
        if not len(rows):
            return None
        size = np.array([np.ptp(columns), np.ptp(rows)]) + 1
        if (size <= room).all():
            break
        zoom *= float((room / size).min()) * 0.99
    return surface
