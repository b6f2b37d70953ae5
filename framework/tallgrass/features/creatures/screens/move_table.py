"""A known move and a new one side by side, with the differences between their figures."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tallgrass.model.ids import Id
from tallgrass.packs.content import Content
from tallgrass.state.costs import fixed_amount, most_pp
from tallgrass.state.values import name_of_value
from tallgrass.ui.toolkit import cards, stat_bars, widgets
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import Canvas

ROW = 12
LABELS = 54
NOTHING = "—"


class Fact(NamedTuple):
    label: str
    text: str
    number: int | None = None
    """What is compared, if anything can be."""
    more_is_better: bool = True


def _facts(content: Content, move: Id) -> Iterator[Fact]:
    """The same facts, in the same order, for every move."""
    record, message, pp = content.moves[move], content.message, most_pp(content, move)
    yield Fact(message("fact_type"), content.types[record.type].name if record.type else NOTHING)
    if len(content.categories) > 1:
        yield Fact(message("fact_category"), content.categories[record.category].name if record.category else NOTHING)
    yield Fact(message("fact_power"), str(record.power or NOTHING), record.power or None)
    chance = message("move_accuracy", accuracy=record.accuracy) if record.accuracy else NOTHING
    yield Fact(message("fact_accuracy"), chance, record.accuracy)
    yield Fact(message("fact_pp"), str(pp or NOTHING), pp or None)
    for full, cost in content.costs.items():
        if cost.value:
            amount = fixed_amount(content, record, full)
            yield Fact(name_of_value(content, cost.value), str(amount or NOTHING), amount, more_is_better=False)
    yield Fact(message("fact_priority"), f"{record.priority:+}" if record.priority else NOTHING, record.priority)


def _draw_heading(canvas: Canvas, content: Content, move: Id, role: str, x: int, y: int, width: int) -> None:
    canvas.text(content.message(role), x + width // 2, y, canvas.theme.muted, align=0.5, room=width - 24)
    canvas.button(x, y + 12, width, 17, cards.move_colour(content, move))
    canvas.text(content.moves[move].name, x + width // 2, y + 14, align=0.5, room=width - 8)


def _draw_facts(canvas: Canvas, facts: Sequence[Fact], x: int, y: int, column: int) -> None:
    """One fact of each move. A row is shaded where they differ."""
    old, new = facts[0], facts[-1]
    if old.text != new.text:
        canvas.rectangle(x - 2, y, LABELS + len(facts) * column + 2, ROW - 1, canvas.theme.accent, 0.35)
    canvas.text(old.label, x, y, canvas.theme.muted, room=LABELS - 2)
    used = 0
    if old.number is not None and new.number is not None and old.number != new.number:
        right = x + LABELS + 2 * column - 4
        used = stat_bars.draw_change(canvas, new.number - old.number, right, y, new.more_is_better)
    for place, each in enumerate(facts):
        canvas.text(each.text, x + LABELS + place * column + 4, y, room=column - 10 - used * place)


def draw_moves(
    canvas: Canvas, content: Content, old: Id | None, new: Id, x: int, y: int, width: int, height: int,
    arrows: bool = False,
) -> None:  # fmt: skip
    """With no `old`, the new move stands alone. `arrows` show that left and right pick another old one."""
    moves = {"known_move": old, "offered_move": new} if old else {"offered_move": new}
    canvas.panel(x, y, width, height)
    left, column, top = x + 8 + LABELS, (width - 14 - LABELS) // len(moves), y + 38
    for place, (role, move) in enumerate(moves.items()):
        _draw_heading(canvas, content, move, role, left + place * column, y + 6, column - 2)
    if arrows:
        widgets.link(canvas, "◀", left + 3, y + 6, Button.LEFT)
        widgets.link(canvas, "▶", left + column - 5, y + 6, Button.RIGHT, align=1)
    table = zip(*(_facts(content, move) for move in moves.values()), strict=True)
    rows = [facts for facts in table if any(each.text != NOTHING for each in facts)]
    most = (height - 48) // ROW - 3
    for facts in rows[canvas.page(max(1, len(rows)), most)[0] * most :][:most]:
        _draw_facts(canvas, facts, x + 8, top, column)
        top += ROW
    notes = [cards.move_notes(canvas, content, move, costs=False) for move in moves.values()]
    if not any(notes):
        return
    canvas.rectangle(x + 7, top + 2, width - 14, 1, canvas.theme.muted, 0.4)
    lines = (y + height - top - 10) // canvas.metrics.line_height
    # The effects need the room that the labels have above.
    column = (width - 10) // len(moves)
    for place, note in enumerate(notes):
        canvas.paragraph(note or NOTHING, x + 8 + place * column, top + 5, column - 8, lines)
    if old:
        canvas.rectangle(x + 3 + column, top + 5, 1, y + height - top - 11, canvas.theme.muted, 0.4)
