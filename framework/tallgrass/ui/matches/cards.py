"""Panels that tell about a team or one of its members."""

from collections.abc import Mapping, Sequence

from tallgrass.model.creatures import Form
from tallgrass.model.ids import Id
from tallgrass.packs.content import Content
from tallgrass.state.creature import Creature, name_of, stats_of, types_of
from tallgrass.state.looks import look_of
from tallgrass.ui.toolkit import cards, widgets
from tallgrass.ui.toolkit.canvas import Canvas

WARNING = (255, 156, 128)
STAT_ROW = 11


def team_icons(
    canvas: Canvas, content: Content, members: Sequence[Creature], x: int, feet: int, width: int, mirrored: bool = False
) -> None:
    """Draws a team's icons in a row. Members from a missing pack leave a gap, and fainted ones are translucent."""
    pitch = min(widgets.ICON + 8, (width - widgets.ICON) / max(1, len(members) - 1))
    for index, member in enumerate(members):
        if member.species in content.creatures:
            middle = x + width / 2 + pitch * (index - (len(members) - 1) / 2)
            widgets.shadow(canvas, round(middle), feet - 1, 22)
            widgets.icon(
                canvas, content, look_of(content, member), middle, feet, mirrored, 0.3 if member.fainted else 1
            )


def problems_box(canvas: Canvas, problems: Sequence[str], x: int, bottom: int, width: int, most_lines: int = 3) -> int:
    """Draws a warning box that ends at `bottom`. Returns its top."""
    if not problems:
        return bottom
    text = "× " + " ".join(problems)
    lines = min(most_lines, len(canvas.metrics.wrap(text, width - 12)))
    top = bottom - lines * canvas.metrics.line_height - 7
    canvas.button(x, top, width, bottom - top, WARNING)
    canvas.paragraph(text, x + 6, top + 3, width - 12, lines)
    return top


def stat_card(
    canvas: Canvas,
    content: Content,
    creature: Creature,
    box: tuple[int, int, int, int],
    *,
    types: Sequence[Id],
    stats: Mapping[Id, int],
    marks: Mapping[Id, str],
    form: Form | None = None,
) -> int:
    """A panel with its name, picture and stats. Returns where the rest of the panel begins."""
    x, y, width, _ = box
    right, muted = x + width - 8, canvas.theme.muted
    canvas.panel(*box)
    cards.creature_name(canvas, content, creature, x + 8, y + 6, width - 124)
    widgets.type_chips(canvas, content, types, right, y + 6, 104, align=1)
    widgets.shadow(canvas, x + 38, y + 82, 40)
    widgets.portrait(canvas, content, look_of(content, creature), x + 38, y + 84, form=form)
    highest = max(*stats.values(), 4 * creature.level)
    labels = {full: content.stats[full].label or content.stats[full].name for full in stats}
    # The bars give way to long labels, up to half of their room.
    room = min(max(22, *map(canvas.metrics.width, labels.values())), 22 + (width - 146) // 2)
    for row, (full, value) in enumerate(stats.items()):
        top = y + 21 + row * STAT_ROW
        canvas.text(labels[full], x + 76, top, muted, room=room)
        widgets.bar(canvas, x + 78 + room, top + 3, width - 124 - room, value / highest, widgets.EXPERIENCE)
        canvas.text(str(value), right - 16, top, align=1, room=20)
        canvas.text(marks.get(full, ""), right - 13, top, room=16)
    bottom = y + 23 + max(6, len(stats)) * STAT_ROW
    canvas.rectangle(x + 8, bottom, width - 16, 1, muted, 0.5)
    return bottom + 4


def member_card(canvas: Canvas, content: Content, member: Creature, box: tuple[int, int, int, int]) -> int:
    """A `stat_card` that marks the stats changed by an attribute, such as a nature."""
    options = (record.options.get(str(member.attributes.get(full))) for full, record in content.attributes.items())
    marks = {stat: "▲" if by > 1 else "▼" for each in options if each for stat, by in each.stats.items() if by != 1}
    types = types_of(content, member)
    return stat_card(canvas, content, member, box, types=types, stats=stats_of(content, member), marks=marks)


def move_buttons(canvas: Canvas, content: Content, moves: Sequence[Id], x: int, y: int, width: int) -> int:
    """Draws the moves in two columns. Returns their bottom."""
    column, shown = width // 2, moves[: content.rules.move_slots]
    for index, move in enumerate(shown):
        left, top = x + index % 2 * (column + 1), y + index // 2 * 16
        canvas.button(left, top, column - 1, 15, cards.move_colour(content, move))
        canvas.text(content.moves[move].name, left + 5, top + 1, room=column - 10)
    return y + -(-len(shown) // 2) * 16


def note(canvas: Canvas, text: str, x: int, top: int, width: int, bottom: int) -> None:
    if text and (lines := (bottom - top) // canvas.metrics.line_height) > 0:
        canvas.paragraph(text, x, top, width, lines)


def noted_card(
    canvas: Canvas, content: Content, member: Creature, box: tuple[int, int, int, int], text: str, problems: list[str]
) -> None:
    x, y, width, height = box
    top = member_card(canvas, content, member, box)
    note(canvas, text, x + 8, top, width - 16, problems_box(canvas, problems, x + 5, y + height - 5, width - 10))


def team_picture(
    canvas: Canvas, content: Content, members: Sequence[Creature], x: int, y: int, width: int, height: int
) -> None:
    """Draws the first six members, with their names."""
    for index, member in enumerate(members[:6]):
        if member.species in content.creatures:
            middle, feet = x + width * (2 * (index % 3) + 1) // 6, y + 64 + index // 3 * (height // 2 - 6)
            widgets.shadow(canvas, middle, feet - 2, 40)
            widgets.portrait(canvas, content, look_of(content, member), middle, feet)
            canvas.text(name_of(content, member), middle, feet + 4, align=0.5, room=width // 3 - 2)
