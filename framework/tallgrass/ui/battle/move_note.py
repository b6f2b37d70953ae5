"""The box that describes the move under the cursor. It keeps off the plates and the near creatures' heads."""

from tallgrass.battle.state.setup import Setup
from tallgrass.packs.content import Content
from tallgrass.ui.battle.display import Display
from tallgrass.ui.battle.layout import MENU_HEIGHT, feet
from tallgrass.ui.battle.plates import PIP, TIGHT_WIDTH, stack_of
from tallgrass.ui.toolkit import widgets
from tallgrass.ui.toolkit.canvas import Canvas

_MOST_HEIGHT = 48
"""Of the box. Over the menu, this includes what else stands there."""
_PADDING = 6


def _highest_head(canvas: Canvas, content: Content, display: Display) -> float:
    return min(
        feet(canvas.width, canvas.height, position, display.formation)[1]
        - widgets.reach_from_behind(canvas, content, figure.look, figure.form)[1] * figure.size
        for position, figure in display.field_of.items()
        if display.formation.is_near(position)
    )


def draw_move_note(canvas: Canvas, content: Content, display: Display, setup: Setup, text: str, taken: int) -> None:
    """Above the heads if two lines fit there, or else over the legs, `taken` pixels above the menu.

    The place depends on the creatures and not on the text, so that it stays put as the cursor moves.
    """
    viewer, step = display.formation.viewer, canvas.metrics.line_height
    near, far = (stack_of(canvas, content, display, setup, side) for side in (viewer, 1 - viewer))
    top = far.bottom + (PIP + 4 if far.slots == 1 else 2)
    gap = min(_MOST_HEIGHT, int(_highest_head(canvas, content, display)) - top)
    above = gap >= 2 * step + _PADDING
    most = max(1, ((gap if above else _MOST_HEIGHT - taken) - _PADDING) // step)
    room = canvas.width - TIGHT_WIDTH - 24 if above else near.x - 19
    lines = canvas.metrics.wrap(text, room)
    height = min(len(lines), most) * step + _PADDING
    y = top if above else canvas.height - MENU_HEIGHT - taken - height - 1
    canvas.dark(3, y, (room if lines[most:] else max(map(canvas.metrics.width, lines))) + 14, height)
    canvas.paragraph(text, 10, y + 3, room, most, canvas.theme.paper)
