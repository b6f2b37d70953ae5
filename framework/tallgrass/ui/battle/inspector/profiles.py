"""A creature in the inspector: its card, and the list of what it has."""

from collections.abc import Callable
from functools import partial

from tallgrass.model.fields import Rgb
from tallgrass.packs.content import Content
from tallgrass.ui.battle.inspector.knowledge import Profile
from tallgrass.ui.battle.inspector.topics import Topic, draw_topic, texts_of
from tallgrass.ui.battle.layout import Box
from tallgrass.ui.battle.panels import chips
from tallgrass.ui.battle.panels.stages import stage_chips
from tallgrass.ui.menus.type_chart import TypeChartScreen
from tallgrass.ui.toolkit import cards, matchups, stat_bars, values, widgets
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.lists import ListScreen, Row
from tallgrass.ui.toolkit.stack import Ui

LookUp = Callable[[Topic | None], object]
"""Opens the creature's details at a topic, or with None at its types."""
_MOVE_ROW = 16
_LEAST_NOTES = 6
"""A card with this many lines to spare, as on a tall screen, also says what each thing does."""
_PLAIN_CHIP = (220, 214, 226)


class DetailsScreen(ListScreen):
    """The creature's types, and then each thing that it is known to have."""

    list_width = 150

    def __init__(self, ui: Ui, profile: Profile, topic: Topic | None = None) -> None:
        super().__init__(ui, profile.name)
        self._types = profile.types
        self._topics: list[Topic | None] = [*[None] * bool(profile.types), *profile.topics]
        self.cursor.index = self._topics.index(topic) if topic in self._topics else 0

    def rows(self) -> list[Row]:
        content = self.content
        types = Row("/".join(content.types[each].name for each in self._types), content.message("topic_types"))
        return [Row(each.name(content), each.kind_label(content)) if each else types for each in self._topics]

    def pick(self, index: int) -> None:
        if not self._topics[index]:
            self.ui.open(TypeChartScreen(self.ui, defence=self._types))

    def draw_card(self, canvas: Canvas, index: int, x: int, y: int, width: int, height: int) -> None:
        if topic := self._topics[index]:
            draw_topic(canvas, self.content, topic, (x, y, width, height))
            return
        canvas.panel(x, y, width, height)
        widgets.type_chips(canvas, self.content, self._types, x + 9, y + 7, width - 18)
        canvas.rectangle(x + 9, y + 21, width - 18, 1, canvas.theme.muted, 0.5)
        matchups.draw_defence(canvas, self.content, self._types, x + 9, y + 27, width - 18, height - 54)
        label, top = self.content.message("type_chart"), y + height - 24
        widgets.choice_button(canvas, label, x + 9, top, width - 18, 17, canvas.theme.accent, True)
        canvas.spot(x + 9, top, width - 18, 17, partial(self.pick, index), label)


def _state_colour(canvas: Canvas, content: Content, topic: Topic) -> Rgb:
    if topic.kind == "statuses":
        return content.statuses[topic.id].colour
    return cards.move_colour(content, topic.id) if topic.kind == "moves" else canvas.theme.accent


def _draw_figures(canvas: Canvas, content: Content, profile: Profile, x: int, y: int, width: int) -> None:
    """Its level and health, and then its stats, or where those are hidden, what its types take more and less from."""
    start = canvas.text(content.message("level", level=profile.level), x, y, room=width // 3) + 5
    used = canvas.text(profile.health_label, x + width, y, align=1, room=width // 3) + 5
    widgets.health_bar(canvas, x + start, y + 3, width - start - used, profile.health, 1)
    if profile.exact:
        creature, stats = profile.exact
        bars = zip(content.stat_formulas, stat_bars.of_creature(canvas, content, creature), strict=True)
        now = [bar._replace(value=stats[full]) for full, bar in bars if full != content.health]
        stat_bars.draw_grid(canvas, now, x, y + 16, width, 3, 2)
    elif profile.types:
        matchups.draw_defence(canvas, content, profile.types, x, y + 14, width, 4 * matchups.ROW)


def _draw_moves(canvas: Canvas, content: Content, profile: Profile, box: Box, look_up: LookUp) -> int:
    """A foe has a blank for each slot that it has not shown, used or not. Returns the height."""
    x, y, width, height = box
    blanks = 0 if profile.exact else max(0, min(content.rules.move_slots, 4) - len(profile.moves))
    moves, column, rows = [*profile.moves, *[None] * blanks], width // 2, max(1, height // _MOVE_ROW)
    first = canvas.page(-(-len(moves) // 2) or 1, rows)[0] * rows * 2
    for index, move in enumerate(moves[first : first + 2 * rows]):
        left, top = x + index % 2 * (column + 1), y + index // 2 * _MOVE_ROW
        if move:
            canvas.button(left, top, column - 1, 15, cards.move_colour(content, move))
            canvas.text(content.moves[move].name, left + 5, top + 1, room=column - 10)
            canvas.spot(left, top, column - 1, 15, partial(look_up, Topic("moves", move)), content.moves[move].name)
        else:
            widgets.lozenge(canvas, left, top, column - 1, _PLAIN_CHIP, 15)
            canvas.text(content.message("inspect_unseen"), left + 5, top + 2, room=column - 10)
    return min(rows, -(-len(moves) // 2)) * _MOVE_ROW


def _trait_lines(content: Content, profile: Profile) -> list[tuple[str, Topic | None]]:
    """Nothing is said of one that the creature is known to lack."""
    lines: list[tuple[str, Topic | None]] = []
    for kind, message in (("abilities", "trait_ability"), ("items", "trait_item")):
        topic = Topic(kind, full) if (full := profile.traits.get(kind)) else None
        if topic or kind not in profile.traits:
            value = topic.name(content) if topic else content.message("inspect_unknown")
            lines.append((content.message("trait_line", trait=content.message(message), value=value), topic))
    return lines


def _notes(canvas: Canvas, content: Content, profile: Profile) -> str:
    effects = ((each.name(content), texts_of(canvas, content, each)[0]) for each in profile.topics)
    return "\n".join(content.message("trait_line", trait=name, value=effect) for name, effect in effects if effect)


def draw_profile(canvas: Canvas, content: Content, profile: Profile, box: Box, look_up: LookUp) -> None:
    (x, y, width, height), muted = box, canvas.theme.muted
    left, right, room, step = x + 8, x + width - 8, width - 16, canvas.metrics.line_height
    canvas.panel(*box)
    half = room // 2
    widgets.marked_name(canvas, content, profile.name, profile.look, left, y + 6, half - 4)
    widgets.type_chips(canvas, content, profile.types, right, y + 6, half, align=1)
    if profile.types:
        canvas.spot(right - half, y + 5, half, 13, partial(look_up, None), content.message("topic_types"))
    widgets.shadow(canvas, x + 38, y + 80, 40)
    widgets.portrait(canvas, content, profile.look, x + 38, y + 82, form=profile.form)
    _draw_figures(canvas, content, profile, x + 76, y + 20, right - x - 76)
    canvas.rectangle(left, y + 88, room, 1, muted, 0.5)
    states = [
        *([chips.Chip(profile.commander, _PLAIN_CHIP)] if profile.commander else []),
        *(
            chips.Chip(it.name(content), _state_colour(canvas, content, it), partial(look_up, it))
            for it in profile.states
        ),
        *stage_chips(content, profile.stages, short=False),
        *(chips.Chip(values.as_line(content, [each]), _PLAIN_CHIP) for each in profile.values),
    ]
    traits, top = _trait_lines(content, profile), y + 92
    free = y + height - 5 - top - len(traits) * step
    if states:
        top += (
            chips.draw_rows(canvas, states, left, top, room, max(1, (free - 2 * _MOVE_ROW) // (widgets.CHIP + 1))) + 1
        )
    top += _draw_moves(canvas, content, profile, (x + 6, top, width - 12, y + 93 + free - top), look_up) + 1
    for text, topic in traits:
        if topic:
            widgets.link(canvas, text, left, top, partial(look_up, topic), room=room)
        else:
            canvas.text(text, left, top, muted, room=room)
        top += step
    if (spare := (y + height - top - 12) // step) >= _LEAST_NOTES and (notes := _notes(canvas, content, profile)):
        canvas.rectangle(left, top + 2, room, 1, muted, 0.5)
        canvas.paragraph(notes, left, top + 7, room, spare, muted)
