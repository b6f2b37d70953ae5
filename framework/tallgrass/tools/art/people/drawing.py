"""Frames a person's pictures: the whole figure on its feet, and the head and shoulders."""

from collections.abc import Mapping, Sequence

import numpy as np
from PIL import Image, ImageOps

from tallgrass.tools.art.clay.ink import Pixels
from tallgrass.tools.art.clay.model import Model
from tallgrass.tools.art.clay.scene import Body, pose_bodies
from tallgrass.tools.art.clay.solids import Plate
from tallgrass.tools.art.clay.space import Floats
from tallgrass.tools.art.clay.sprite import paint_surface, swell_of, trace_to_fit
from tallgrass.tools.art.clay.trace import bounds, trace
from tallgrass.tools.art.clay.views import BASELINE, View
from tallgrass.tools.art.people.rig import FIGURE, HEADSHOT, Posed
from tallgrass.tools.art.walkers import sheet_of

_PLATE_WORK = 5
"""A plate takes about this many times as long as a limb."""
_HEAD_ROWS = (21, 27)
"""The rows between which the middle of the head lies. It sinks to make room for a hat."""


def work_of(model: Model) -> int:
    """What a picture costs to draw: each shape is tried at every pixel that its part spans."""
    [view] = model.views
    frame, work = np.array([view.width, view.height]), 0.0
    for body in pose_bodies(model, view):
        pixels = np.minimum((body.high - body.low)[:2] * view.zoom, frame).prod()
        solids = [*(shape.solid for shape, _ in body.shapes), *(solid for solid, _ in body.carvings)]
        work += pixels * sum(_PLATE_WORK if isinstance(solid, Plate) else 1 for solid in solids)
    return round(work)


def _draw_window(bodies: list[Body], model: Model, view: View, corner: Floats) -> Image.Image:
    """The view's frame, with its top left at that point of the camera's space."""
    if not bodies:
        return Image.new("RGBA", (view.width, view.height))
    size = np.array([view.width, view.height]) / view.zoom
    surface = trace(bodies, view.zoom, swell_of(view), (corner[:2] - size * (0, 1), corner[:2] + size * (1, 0)))
    y, x = (round(each + 0.5) for each in surface.locate(corner))
    return paint_surface(surface, bodies, model, view).crop((x, y, x + view.width, y + view.height))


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
    bodies = {mood: pose_bodies(posed.model, HEADSHOT) for mood, posed in moods.items()}
    if not all(bodies.values()):
        return None
    first, view = next(iter(moods)), HEADSHOT
    head = moods[first].head
    rows = np.clip(np.ceil((bounds(bodies[first])[1][1] - head[1]) * view.zoom) + 2, *_HEAD_ROWS)
    corner = head + np.array([1 - view.width // 2, rows, 0]) / view.zoom
    # The rig faces left, and a portrait stands at the left of the words that it should face.
    portraits = {
        mood: ImageOps.mirror(_draw_window(bodies[mood], posed.model, view, corner)) for mood, posed in moods.items()
    }
    return portraits if all(each.getbbox() for each in portraits.values()) else None


def draw_walker(steps: Sequence[Sequence[Posed]]) -> Image.Image:
    """`steps` holds each pose, facing each way."""

    def frame(model: Model) -> Pixels:
        [view] = model.views
        corner = np.array([-view.width // 2, view.height - 1, 0]) / view.zoom
        return np.asarray(_draw_window(pose_bodies(model, view), model, view, corner))

    return Image.fromarray(sheet_of([np.hstack([frame(posed.model) for posed in ways]) for ways in steps]))
