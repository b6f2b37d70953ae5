"""Draws tints, emotes and pictures."""

from tallgrass.features.staging.view import Covers
from tallgrass.state.progress import TICKS_PER_SECOND
from tallgrass.ui.overworld.figures import head_height
from tallgrass.ui.overworld.layers import MapView
from tallgrass.ui.toolkit.canvas import Canvas

_RISE = (-6, -1, 3, 6, 8, 9, 8, 6, 3, 1, 2)
"""An emote's height over the head at each tick of its bounce, in sixteenths of a tile."""


def draw_tint_and_emotes(canvas: Canvas, view: MapView) -> None:
    """Both come after the darkness and the weather, so that an emote can be read at night."""
    tints, side = view.world.stage.get(Covers).tint.weights(view.now), canvas.tile_size
    canvas.wash((tint.colour, float(tint.strength) * weight) for tint, weight in tints)
    for actor in view.actors:
        if emoting := actor.appearance.emoting:
            emote, age = emoting.emote, max(0, int(view.now - emoting.since))
            rise = _RISE[-1 if view.ui.settings.reduced_motion else min(age, len(_RISE) - 1)] * canvas.zoom
            frame = min(emote.frames - 1, int(emote.frames * age / (emote.seconds * TICKS_PER_SECOND)))
            width, height = emote.image.size[0] // emote.frames, emote.image.size[1]
            head = (actor.y + 1) * side - head_height(canvas, view.ui.content, actor)
            x, y = round((actor.x + actor.size[0] / 2) * side) - view.left, round(head - rise) - view.top
            canvas.map_picture(emote.image, x, y, (frame * width, 0, width, height))


def draw_pictures(canvas: Canvas, view: MapView) -> None:
    shown = view.world.stage.get(Covers).picture.weights(view.now)
    canvas.fill(canvas.theme.ink, min(1, sum(float(record.dim) * weight for record, weight in shown)))
    for index, (record, weight) in enumerate(shown):
        fit = min(canvas.width / record.image.size[0], canvas.height / record.image.size[1])
        # An old picture stays solid under a new one that covers it, so that the change has no dark middle.
        is_covered = shown[index + 1 :] and shown[index + 1][0].image.size == record.image.size
        alpha = min(1, weight + shown[index + 1][1]) if is_covered else weight
        canvas.still(record.image, canvas.width / 2, canvas.height / 2, int(fit) or fit, anchor=0.5, alpha=alpha)
