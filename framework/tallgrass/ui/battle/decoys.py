"""A decoy on screen: a sackcloth likeness of its creature, on a stand in front of it."""

from tallgrass.packs.content import Content
from tallgrass.ui.battle.display import Figure
from tallgrass.ui.toolkit import widgets
from tallgrass.ui.toolkit.canvas import WHITE, Canvas
from tallgrass.ui.toolkit.motion import Animation, tween

STEP_BACK = 12
"""Pixels by which the creature retreats."""
FADE = 0.55
"""How much of the creature's opacity goes."""
_AHEAD = 14
_SCALE = 0.7
_CLOTH, _WOOD = (222, 190, 132), (150, 102, 58)
_POST = 6


def draw_decoy(canvas: Canvas, content: Content, figure: Figure, x: float, y: float, near: bool) -> None:
    ink, scale = canvas.theme.ink, _SCALE * figure.decoy
    x = round(x + (_AHEAD + figure.decoy_shift) * (1 if near else -1))
    y, half = round(y), round(11 * figure.decoy)
    for colour, edge in ((ink, 1), (_WOOD, 0)):
        canvas.rectangle(x - half - edge, y - 2 - edge, 2 * (half + edge), 2 + 2 * edge, colour)
        canvas.rectangle(x - 1 - edge, y - 2 - 3 * _POST * figure.decoy, 3 + 2 * edge, 3 * _POST * figure.decoy, colour)
    outline = [(dx, dy, ink, 1.0) for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1))]
    coats = [(0, 0, None, 1.0), (0, 0, _CLOTH, 0.72), (0, 0, WHITE, min(1, abs(figure.decoy_shift) / 10))]
    for dx, dy, coat, alpha in (*outline, *coats):
        widgets.portrait(
            canvas, content, figure.look, x + dx, y - _POST + dy,
            back=near, form=figure.form, scale=scale, alpha=alpha, silhouette=coat,
        )  # fmt: skip


def appear(figure: Figure) -> Animation:
    yield from tween(figure, 10, decoy=1.15)
    yield from tween(figure, 5, decoy=1)


def wobble(figure: Figure) -> Animation:
    for shift in (-6, 4, -2, 0):
        yield from tween(figure, 4, decoy_shift=shift)


def collapse(figure: Figure) -> Animation:
    yield from tween(figure, 14, falling=True, decoy=0)
