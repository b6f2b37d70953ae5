"""What holds for a side or the whole battle: the turn, the fields and the sides' values, above the far creatures."""

from collections.abc import Mapping
from typing import NamedTuple

from tallgrass.battle.state.battle import ActiveField
from tallgrass.battle.state.events import Seat
from tallgrass.battle.state.setup import Setup
from tallgrass.model.casing import capitalised
from tallgrass.model.ids import Id
from tallgrass.model.values import Stored
from tallgrass.packs.content import Content
from tallgrass.state.values import read_value
from tallgrass.ui.battle.display import Display
from tallgrass.ui.battle.layout import Box
from tallgrass.ui.battle.panels.values import values_of
from tallgrass.ui.toolkit import values, widgets
from tallgrass.ui.toolkit.canvas import Canvas

_CHIP_ROW = 14
_VALUE_ROW = 16
_WIDEST_CHIP = 104
_WIDEST_VALUES = 150


def side_label(content: Content, viewer: int, side: int | None, name: str) -> str:
    """The name of a field or a value, marked with whose it is."""
    message = "field_label" if side is None else "field_label_own" if side == viewer else "field_label_foe"
    label = content.message(message, field=name)
    return capitalised(label)


def _draw_side_values(canvas: Canvas, content: Content, display: Display, left: int, right: int, top: int) -> bool:
    """Returns whether there are any. A side's are shown once it has a creature out."""
    viewer, width, drawn = display.formation.viewer, min(_WIDEST_VALUES, (right - left - 2) // 2), False
    for side, x in ((1 - viewer, left), (viewer, right - width)):
        shown = values_of(content, canvas.story, display, side)
        if shown and any(position & 1 == side for position in display.field_of):
            shown = [each._replace(label=side_label(content, viewer, side, each.label)) for each in shown]
            canvas.panel(x, top + 1, width, _VALUE_ROW - 1)
            values.draw_values(canvas, shown, x + 5, top + 2, width - 10, 1)
            drawn = True
    return drawn


def turns_left(field: ActiveField, turn: int) -> int | None:
    """Counting the present one. None for a field that does not run out."""
    return None if field.last_turn is None else max(1, field.last_turn - max(turn, field.since) + 1)


class _Tag(NamedTuple):
    label: str
    figures: str = ""
    """Its layers and the turns that are left. They stay in view while a long label scrolls."""
    field: tuple[Id, int | None] | None = None


def field_label(
    content: Content, viewer: int, stored: Mapping[Seat | int, Mapping[Id, Stored]], full: Id, side: int | None
) -> str:
    """A field's name, marked with the side that it covers or favours. `stored` has the battle's values."""
    record = content.fields[full]
    if flag := record.favours:
        own, foe = (read_value(content, stored.get(each, {}), flag) for each in (viewer, 1 - viewer))
        if own != foe:
            return capitalised(content.message("field_favours_own" if own else "field_favours_foe", field=record.name))
    return side_label(content, viewer, side, record.name)


def _field_tag(content: Content, display: Display, field: tuple[Id, int | None]) -> _Tag:
    label = field_label(content, display.formation.viewer, display.values, *field)
    if not (active := display.field_states.get(field)):
        return _Tag(label, "", field)
    layers = content.message("item_count", count=active.layers) if active.layers > 1 else ""
    return _Tag(label, " · ".join(filter(None, [layers, str(turns_left(active, display.turn) or "")])), field)


def _figures_width(canvas: Canvas, tag: _Tag) -> int:
    return canvas.metrics.width(tag.figures) + 6 if tag.figures else 0


def _tag_rows(canvas: Canvas, tags: list[_Tag], room: int) -> list[list[tuple[_Tag, int]]]:
    rows: list[list[tuple[_Tag, int]]] = []
    for tag in tags:
        width = min(room, min(_WIDEST_CHIP, canvas.metrics.width(tag.label) + 8) + _figures_width(canvas, tag))
        if not rows or sum(taken + 3 for _, taken in rows[-1]) + width > room:
            rows.append([])
        rows[-1].append((tag, width))
    return rows


def _draw_tag(canvas: Canvas, tag: _Tag, x: int, y: int, width: int) -> None:
    theme, counted = canvas.theme, _figures_width(canvas, tag)
    widgets.lozenge(canvas, x - 1, y - 1, width + 2, theme.ink, widgets.CHIP + 2)
    widgets.chip(canvas, tag.label, x, y, theme.paper, width - counted)
    if tag.figures:
        canvas.text(tag.figures, x + width - counted + 3, y, theme.paper, room=counted)


def draw_banner(
    canvas: Canvas, content: Content, display: Display, setup: Setup, left: int, top: int
) -> dict[tuple[Id, int | None], Box]:
    """`left` is where the far side's plates end. Tags that do not fit take turns. Returns where the fields' are."""
    right, boxes = canvas.width - 3, {}
    has_values = _draw_side_values(canvas, content, display, left + 2, right, top)
    tags = [_field_tag(content, display, each) for each in display.fields]
    if (format := content.formats.get(setup.format or "")) and format.turn_limit:
        tags.insert(0, _Tag(content.message("rules_turn", turn=display.turn, most=format.turn_limit)))
    if rows := _tag_rows(canvas, tags, right - left - 2):
        # Under a note, a second row would hide the far creatures.
        most = 1 if has_values or top else 2
        top += _VALUE_ROW + 1 if has_values else 1 if top else 3
        first = canvas.page(len(rows), most)[0] * most
        for number, row in enumerate(rows[first : first + most]):
            x, y = right, top + number * _CHIP_ROW
            for tag, width in row:
                _draw_tag(canvas, tag, x - width, y, width)
                if tag.field:
                    boxes[tag.field] = x - width, y, width, widgets.CHIP
                x -= width + 3
    return boxes
