"""The declared values of fighters and sides, on the battle screen."""

from tallgrass.battle.state.events import Seat
from tallgrass.model.values import ValueScope
from tallgrass.packs.content import Content
from tallgrass.state.values import read_value
from tallgrass.story.context import ScriptContext
from tallgrass.ui.battle.display import Display
from tallgrass.ui.battle.layout import MENU_HEIGHT, PLATE_WIDTH
from tallgrass.ui.toolkit import values
from tallgrass.ui.toolkit.canvas import Canvas

_COLUMNS = 2
_SIDE_ROWS = 2
_SIDE_WIDTH = 84


def _shown(content: Content, story: ScriptContext | None, display: Display, owner: Seat | int) -> list[values.Shown]:
    table = display.values.get(owner, {})
    scope: tuple[ValueScope] = ("fighter",) if isinstance(owner, Seat) else ("side",)
    return values.shown_values(content, story, scope, lambda full: read_value(content, table, full))


def _layout(count: int, display: Display) -> tuple[int, int]:
    """The rows and columns of a plate. Where there is room, each value has the plate's whole width."""
    most = 2 if display.slots == 1 else 1
    return min(count, most), 1 if count <= most else _COLUMNS


def _count(content: Content, story: ScriptContext | None, display: Display, side: int) -> int:
    """The most values that a plate of this side shows. Its plates are stacked, so they have one height."""
    seats = (figure.seat for position, figure in display.field_of.items() if position & 1 == side)
    return max((len(_shown(content, story, display, seat)) for seat in seats), default=0)


def value_height(content: Content, story: ScriptContext | None, display: Display, side: int) -> int:
    """How much taller the fighters' values make each plate of a side."""
    return values.ROW * _layout(_count(content, story, display, side), display)[0]


def draw_fighter_values(canvas: Canvas, content: Content, display: Display, seat: Seat, x: int, y: int) -> None:
    rows, columns = _layout(_count(content, canvas.story, display, seat.side), display)
    values.draw_values(canvas, _shown(content, canvas.story, display, seat), x, y, PLATE_WIDTH - 16, rows, columns)


def draw_side_values(canvas: Canvas, content: Content, display: Display) -> None:
    """Each side's values stand beside its plates, once it has a creature out."""
    for side in {position & 1 for position in display.field_of}:
        if shown := _shown(content, canvas.story, display, side):
            height = values.height_of(shown, _SIDE_ROWS) + 8
            x = PLATE_WIDTH + 8 if side else canvas.width - PLATE_WIDTH - _SIDE_WIDTH - 8
            y = 6 if side else canvas.height - MENU_HEIGHT - 5 - height
            canvas.panel(x, y, _SIDE_WIDTH, height)
            values.draw_values(canvas, shown, x + 7, y + 4, _SIDE_WIDTH - 14, _SIDE_ROWS)
