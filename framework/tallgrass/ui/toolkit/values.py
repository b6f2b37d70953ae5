"""Shows declared values, as numbers or bars."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from tallgrass.model.fields import Rgb
from tallgrass.model.ids import Id
from tallgrass.model.scripts import Variable
from tallgrass.model.values import Stored, ValueLiteral, ValueOption, ValueScope
from tallgrass.packs.content import Content
from tallgrass.state.creature import Creature, name_of
from tallgrass.state.values import name_of_value, read_value, record_value, shown
from tallgrass.story.conditions import allows
from tallgrass.story.context import ScriptContext
from tallgrass.ui.toolkit import widgets
from tallgrass.ui.toolkit.canvas import Canvas

ROW = 12
_GAP = 8
_BAR = (248, 168, 192)


class Shown(NamedTuple):
    label: str
    text: str
    share: float | None
    """How full its bar is, if it has one."""
    option: ValueOption | None = None


def is_shown(content: Content, story: ScriptContext | None, full: Id) -> bool:
    """With no story to ask, as in a match, `show_when` holds."""
    value = content.values[full]
    return (value.show is not None or value.show_on == "map") and (story is None or allows(value.show_when, story))


def _shown(content: Content, story: ScriptContext | None, full: Id, stored: Stored) -> Shown:
    """One with no text is left out."""
    value, label = content.values[full], name_of_value(content, full)
    if value.hide_at_start and stored == value.initial:
        return Shown(label, "", None)
    if isinstance(stored, int) and value.holds == "creature":
        creature = story.owned(stored) if story and stored else None
        return Shown(label, name_of(content, creature) if creature else "", None)
    if isinstance(stored, int) and value.show == "bar":
        text = content.message("amount_of", amount=stored, most=value.most)
        return Shown(label, text, (stored - value.least) / max(1, value.most - value.least))
    return Shown(label, shown(content, full, stored), None, value.options.get(str(stored)))


def shown_values(
    content: Content, story: ScriptContext | None, scopes: Sequence[ValueScope], read: Callable[[Id], Stored]
) -> list[Shown]:
    """The values of these scopes that players may see now, leaving out any that holds nothing."""
    visible = (full for full, value in content.values.items() if value.of in scopes and is_shown(content, story, full))
    return [each for full in visible if (each := _shown(content, story, full, read(full))).text]


def of_story(story: ScriptContext, among: Sequence[Id] = ()) -> list[Shown]:
    """The values of the game and of the current map; with `among`, just those."""
    content, values = story.content, story.content.values
    visible = (
        full for full in among or values if values[full].of in ("game", "map") and is_shown(content, story, full)
    )
    read = (Variable("map" if values[full].of == "map" else "", full) for full in visible)
    return [each for variable in read if (each := _shown(content, story, variable.name, story.read(variable))).text]


def of_record(
    content: Content, story: ScriptContext | None, scope: ValueScope, table: dict[Id, ValueLiteral]
) -> list[Shown]:
    """The values that a species, an item or a move states, and any others that have a `start`."""
    given = [full for full, value in content.values.items() if value.of == scope and (full in table or value.start)]
    visible = (full for full in given if is_shown(content, story, full))
    return [each for full in visible if (each := _shown(content, story, full, record_value(content, table, full))).text]


def of_creature(content: Content, story: ScriptContext | None, creature: Creature) -> list[Shown]:
    """Its own values, and then its species'. Their `show_when` may ask about it."""
    about = story and replace(story, subject=None, stranger=creature)
    own = shown_values(content, about, ("creature",), lambda full: read_value(content, creature.flags, full))
    species = content.creatures[creature.species]
    return own + of_record(content, about, "species", species.values_in(species.forms.get(creature.form or "")))


def as_line(content: Content, values: Sequence[Shown]) -> str:
    return " · ".join(content.message("value_note", name=each.label, value=each.text) for each in values)


def height_of(values: Sequence[Shown], rows: int, columns: int = 1) -> int:
    return ROW * min(rows, -(-len(values) // columns))


def draw_values(
    canvas: Canvas, values: Sequence[Shown], x: int, y: int, width: int, rows: int, columns: int = 1,
    bars: Rgb | None = None,
) -> int:  # fmt: skip
    """Draws at most `rows` rows, and turns the pages of a longer list as long text does. Returns the height."""
    if not values or rows < 1:
        return 0
    columns = min(columns, len(values))
    page, pages = canvas.page(-(-len(values) // columns), rows)
    if pages > 1:
        width -= 5
        tall = rows * ROW - 2
        canvas.rectangle(x + width + 3, y + 1, 2, tall, canvas.theme.muted, 0.3)
        canvas.rectangle(x + width + 3, y + 1 + tall * page // pages, 2, max(1, tall // pages), canvas.theme.ink)
    column = (width + _GAP) // columns
    for index, each in enumerate(values[page * rows * columns :][: rows * columns]):
        _draw_one(canvas, each, x + index % columns * column, y + index // columns * ROW, column - _GAP, bars or _BAR)
    return height_of(values, rows, columns)


def _draw_one(canvas: Canvas, value: Shown, x: int, y: int, width: int, bar: Rgb) -> None:
    if value.share is None:
        room = max(width // 2, width - canvas.metrics.width(value.label) - 4)
        used = canvas.text(value.text, x + width, y, align=1, room=room)
    else:
        used = max(width // 5, min(width * 2 // 5, width - canvas.metrics.width(value.label) - 4))
        widgets.bar(canvas, x + width - used, y + 3, used, value.share, bar)
        canvas.texts.append(value.text)
    canvas.text(value.label, x, y, canvas.theme.muted, room=width - used - 4)
