"""The boxes that describe the move under the cursor. They keep off the plates and the creatures."""

from typing import NamedTuple

from tallgrass.battle.state.setup import Setup
from tallgrass.packs.content import Content
from tallgrass.ui.battle.display import Display
from tallgrass.ui.battle.layout import FAR_SIZE, feet, picture_room
from tallgrass.ui.battle.plates import TIGHT_WIDTH, stack_of
from tallgrass.ui.toolkit import widgets
from tallgrass.ui.toolkit.canvas import Canvas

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


def _highest_head(canvas: Canvas, content: Content, display: Display) -> float:
    room = picture_room(canvas.height, True)
    return min(
        feet(canvas.width, canvas.height, position, display.formation)[1]
        - widgets.reach_from_behind(canvas, content, figure.look, figure.form, room)[1] * figure.size
        for position, figure in display.field_of.items()
        if display.formation.is_near(position)
    )


def over_near_heads(canvas: Canvas, content: Content, display: Display, setup: Setup) -> NoteSpace | None:
    """The gap under the far plates, if it holds two lines. It depends on no text, so a note stays put in it."""
    formation = display.formation
    top = stack_of(canvas, content, display, setup, 1 - formation.viewer).lowest + 1
    lines = (int(_highest_head(canvas, content, display)) - top - PADDING) // canvas.metrics.line_height
    far = (at for at in formation.positions if not formation.is_near(at))
    right = min(feet(canvas.width, canvas.height, at, formation)[0] for at in far) - FAR_SIZE // 2
    room = min(right - 3, canvas.width - TIGHT_WIDTH - 10) - 2 * MARGIN
    return NoteSpace(3, top, room, min(_MOST_LINES, lines)) if lines >= 2 else None


def over_far_heads(canvas: Canvas, content: Content, display: Display, setup: Setup) -> NoteSpace:
    """The strip of sky beside the far plates."""
    formation = display.formation
    far = stack_of(canvas, content, display, setup, 1 - formation.viewer)
    heads = feet(canvas.width, canvas.height, 1 - formation.viewer, formation)[1] + widgets.FEET - FAR_SIZE
    x, lines = far.x + far.width + 1, (heads - PADDING) // canvas.metrics.line_height
    return NoteSpace(x, 1, canvas.width - 2 - x - 2 * MARGIN, max(2, min(_MOST_LINES, lines)))


def draw_note(canvas: Canvas, space: NoteSpace, text: str, snug: bool = True) -> None:
    """A `snug` box is no wider than its text."""
    lines = canvas.metrics.wrap(text, space.room)
    width = max(map(canvas.metrics.width, lines)) if snug and not lines[space.lines :] else space.room
    height = min(len(lines), space.lines) * canvas.metrics.line_height + PADDING
    canvas.dark(space.x, space.y, width + 2 * MARGIN, height)
    canvas.paragraph(text, space.x + MARGIN, space.y + 3, space.room, space.lines, canvas.theme.paper)
