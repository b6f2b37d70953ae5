"""What holds for a side or the whole battle: the turn, the fields and the sides' values, above the far creatures."""

from tallgrass.battle.state.setup import Setup
from tallgrass.packs.content import Content
from tallgrass.ui.battle.display import Display
from tallgrass.ui.battle.values import values_of
from tallgrass.ui.toolkit import values, widgets
from tallgrass.ui.toolkit.canvas import Canvas

_CHIP_ROW = 13
_VALUE_ROW = 16
_WIDEST_CHIP = 104
_WIDEST_VALUES = 150


def side_label(content: Content, viewer: int, side: int | None, name: str) -> str:
    """The name of a field or a value, marked with whose it is."""
    message = "field_label" if side is None else "field_label_own" if side == viewer else "field_label_foe"
    label = content.message(message, field=name)
    return label[:1].upper() + label[1:]


def _draw_side_values(canvas: Canvas, content: Content, display: Display, left: int, right: int) -> bool:
    """Returns whether there are any. A side's are shown once it has a creature out."""
    viewer, width, drawn = display.formation.viewer, min(_WIDEST_VALUES, (right - left - 2) // 2), False
    for side, x in ((1 - viewer, left), (viewer, right - width)):
        shown = values_of(content, canvas.story, display, side)
        if shown and any(position & 1 == side for position in display.field_of):
            shown = [each._replace(label=side_label(content, viewer, side, each.label)) for each in shown]
            canvas.panel(x, 1, width, _VALUE_ROW - 1)
            values.draw_values(canvas, shown, x + 5, 2, width - 10, 1)
            drawn = True
    return drawn


def _chip_rows(canvas: Canvas, labels: list[str], room: int) -> list[list[tuple[str, int]]]:
    rows: list[list[tuple[str, int]]] = []
    for label in labels:
        width = min(_WIDEST_CHIP, room, canvas.metrics.width(label) + 8)
        if not rows or sum(taken + 2 for _, taken in rows[-1]) + width > room:
            rows.append([])
        rows[-1].append((label, width))
    return rows


def draw_banner(canvas: Canvas, content: Content, display: Display, setup: Setup, left: int) -> None:
    """`left` is where the far side's plates end. Chips that do not fit take turns."""
    right, viewer = canvas.width - 3, display.formation.viewer
    has_values = _draw_side_values(canvas, content, display, left + 2, right)
    labels = [side_label(content, viewer, side, content.fields[field].name) for field, side in display.fields]
    if (format := content.formats.get(setup.format or "")) and format.turn_limit:
        labels.insert(0, content.message("rules_turn", turn=display.turn, most=format.turn_limit))
    if rows := _chip_rows(canvas, labels, right - left - 2):
        top, most = (_VALUE_ROW + 1, 1) if has_values else (3, 2)
        first = canvas.page(len(rows), most)[0] * most
        for number, row in enumerate(rows[first : first + most]):
            x = right
            for label, width in row:
                widgets.chip(canvas, label, x - width, top + number * _CHIP_ROW, canvas.theme.paper, width)
                x -= width + 2
