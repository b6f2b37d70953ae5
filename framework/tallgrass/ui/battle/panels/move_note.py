"""The boxes that describe the move or the entry under the cursor. They keep off the plates and the creatures."""

from math import ceil
from typing import NamedTuple

from tallgrass.battle.state.setup import Setup
from tallgrass.packs.content import Content
from tallgrass.ui.battle.display import Display
from tallgrass.ui.battle.layout import FAR_SIZE, feet, picture_room
from tallgrass.ui.battle.panels.plates import stack_of
from tallgrass.ui.toolkit import widgets
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.fitting import FEET

PADDING = 6
MARGIN = 7
"""Between a box's side and its text."""
_MOST_LINES = 4


class NoteSpace(NamedTuple):
    x: int
    y: int
    room: int
    """The width of its text."""
    lines: int


def _near_reach(canvas: Canvas, content: Content, display: Display) -> tuple[int, int]:
    """The right and top edges of the near creatures."""
    rights, tops, room = [], [], picture_room(canvas.height, True)
    for position, figure in display.field_of.items():
        if display.formation.is_near(position):
            x, y = feet(canvas.width, canvas.height, position, display.formation)
            right, up = widgets.reach_from_behind(canvas, content, figure.look, figure.form, room)
            rights.append(x + right * figure.size)
            tops.append(y - up * figure.size)
    return ceil(max(rights)), int(min(tops))


def on_open_ground(canvas: Canvas, content: Content, display: Display, setup: Setup) -> NoteSpace | None:
    """The gap over the near creatures, or else that under the far ones, if it holds two lines.

    It depends on no text, so a note stays put in it as the cursor moves.
    """
    formation, (near_right, near_top) = display.formation, _near_reach(canvas, content, display)
    near, far = (stack_of(canvas, content, display, setup, side) for side in (formation.viewer, 1 - formation.viewer))
    foes = [feet(canvas.width, canvas.height, at, formation) for at in formation.positions if not formation.is_near(at)]
    gaps = (
        (3, far.lowest + 1, min(min(foes)[0] - FAR_SIZE // 2, near.x), near_top),
        (max(near_right + 2, canvas.width * 2 // 5), max(y for _, y in foes) + 1, canvas.width - 3, near.y),
    )
    for left, top, right, bottom in gaps:
        if (lines := (bottom - top - PADDING) // canvas.metrics.line_height) >= 2:
            return NoteSpace(left, top, right - left - 2 * MARGIN, min(_MOST_LINES, lines))
    return None


def over_far_heads(canvas: Canvas, content: Content, display: Display, setup: Setup) -> NoteSpace:
    """The strip of sky beside the far plates."""
    formation = display.formation
    far = stack_of(canvas, content, display, setup, 1 - formation.viewer)
    heads = feet(canvas.width, canvas.height, 1 - formation.viewer, formation)[1] + FEET - FAR_SIZE
    x, lines = far.x + far.width + 1, (heads - PADDING) // canvas.metrics.line_height
    return NoteSpace(x, 1, canvas.width - 2 - x - 2 * MARGIN, max(2, min(_MOST_LINES, lines)))


def draw_note(canvas: Canvas, space: NoteSpace, text: str, snug: bool = True) -> int:
    """A `snug` box is no wider than its text. Returns its bottom edge."""
    lines = canvas.metrics.wrap(text, space.room)
    width = max(map(canvas.metrics.width, lines)) if snug and not lines[space.lines :] else space.room
    height = min(len(lines), space.lines) * canvas.metrics.line_height + PADDING
    canvas.dark(space.x, space.y, width + 2 * MARGIN, height)
    canvas.paragraph(text, space.x + MARGIN, space.y + 3, space.room, space.lines, canvas.theme.paper)
    return space.y + height


def place_note(canvas: Canvas, content: Content, display: Display, setup: Setup, text: str) -> int:
    """Draws a note on open ground, or else in the sky. Returns how much of the top of the screen it takes."""
    if text:
        if not (low := on_open_ground(canvas, content, display, setup)):
            return draw_note(canvas, over_far_heads(canvas, content, display, setup), text, snug=False)
        draw_note(canvas, low, text)
    return 0
