"""The creatures' name plates. Each side's stack keeps to a corner where no creature stands."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from tallgrass.battle.state.setup import Setup
from tallgrass.model.ids import Id
from tallgrass.model.media.contrast import readable
from tallgrass.packs.content import Content
from tallgrass.state.growth import level_cost
from tallgrass.ui.battle.display import Display, Figure
from tallgrass.ui.battle.layout import MENU_HEIGHT, NEAR_SIZE, PLATE_WIDTH, Box, feet
from tallgrass.ui.battle.panels import chips
from tallgrass.ui.battle.panels.stages import stage_chips
from tallgrass.ui.battle.panels.values import values_of
from tallgrass.ui.battle.text.commanders import has_two_players
from tallgrass.ui.toolkit import cards, values, widgets
from tallgrass.ui.toolkit.canvas import WHITE, Canvas
from tallgrass.ui.toolkit.fitting import FEET

PLAIN, WITH_EXPERIENCE, SLIM = 29, 40, 23
"""The heights of plates, before any rows of values."""
DENSE = 34
"""The height of a plain plate with a row of stages, its lines set close."""
TIGHT_WIDTH = 160
PIP = 8
_STRIP = 13
_PIPS_A_COLUMN = 8
_VALUE_WIDTH = 70
_STAGES_WIDTH = 96
"""The most that stages take beside a health bar."""
_PARTY_COLOURS = ((104, 176, 248), (240, 120, 152))
"""For a side's second and third party. The first has the theme's accent."""


class Stack(NamedTuple):
    """The plates of one side."""

    x: int
    y: int
    width: int
    height: int
    """Of one plate."""
    pitch: int
    slots: int
    rows: int = 0
    """The rows of values under the health bar."""
    tight: bool = False
    """Whether there is no room for such rows, so that values and stages stand beside the health bar."""
    strip: bool = False
    """Whether there is room under the plate for its types by name, and for the team's pips."""

    @property
    def bottom(self) -> int:
        return self.y + self.pitch * (self.slots - 1) + self.height

    @property
    def lowest(self) -> int:
        """The bottom of the stack and what hangs under it."""
        return self.bottom + _STRIP * self.strip


def _room(canvas: Canvas, display: Display, side: int) -> tuple[int, int]:
    """The top and bottom of the space that the other side's creatures leave."""
    formation = display.formation
    others = [feet(canvas.width, canvas.height, at, formation)[1] for at in formation.positions if at & 1 != side]
    if formation.is_near(side):
        return max(others) + FEET, canvas.height - MENU_HEIGHT - 1
    return 1, min(others) + FEET - NEAR_SIZE


def _experience_cost(content: Content, setup: Setup, display: Display, figure: Figure) -> int | None:
    """What the figure's next level costs, if its plate shows that."""
    side = figure.seat.side
    if not display.formation.is_near(side) or display.formation.slots[side] > 1:
        return None
    earns = setup.parties[figure.party].experience
    return level_cost(content, setup.story, figure.creature, figure.level) if earns else None


def stack_of(canvas: Canvas, content: Content, display: Display, setup: Setup, side: int) -> Stack:
    """The roomiest plates that fit."""
    near, count = display.formation.is_near(side), display.formation.slots[side]
    figures = [figure for position, figure in display.field_of.items() if position & 1 == side]
    shown = max((len(values_of(content, canvas.story, display, each.seat)) for each in figures), default=0)
    plain = WITH_EXPERIENCE if any(_experience_cost(content, setup, display, each) for each in figures) else PLAIN
    top, bottom = _room(canvas, display, side)
    each = (bottom - top + 1) // count - 1
    staged = any(any(figure.stages.values()) for figure in figures)
    least = plain + widgets.CHIP * staged
    rows, tight = min(shown, 2, (each - least) // values.ROW), False
    # Dense and slim plates share their outlines.
    if rows >= min(shown, 1):
        height = least + rows * values.ROW
        pitch = height + 1
    elif staged and not shown and plain == PLAIN and each >= DENSE - 1:
        rows, height, pitch = 0, DENSE, DENSE - 1
    else:
        tight = True
        rows, height, pitch = (0, PLAIN, PLAIN + 1) if each >= PLAIN else (0, SLIM, SLIM - 1)
    width, whole = TIGHT_WIDTH if tight else PLATE_WIDTH, pitch * (count - 1) + height
    margin, edge = max(0, min(4 if near else 5, bottom - top - whole)), 3 if tight else 6
    x, y = (canvas.width - width - edge, bottom - margin - whole) if near else (edge, top + margin)
    strip = not near and count == 1 and y + whole + _STRIP <= bottom + 2
    return Stack(x, y, width, height, pitch, count, rows, tight, strip)


def _party_colour(canvas: Canvas, setup: Setup, party: int) -> tuple[int, int, int]:
    rank = sum(each.side == setup.parties[party].side for each in setup.parties[:party])
    return (canvas.theme.accent, *_PARTY_COLOURS)[rank]


def _health_numbers(content: Content, hp: float, figure: Figure) -> str:
    most = figure.false_max_hp or figure.max_hp
    return content.message("amount_of", amount=ceil(hp * most / figure.max_hp), most=most)


class _Plate(NamedTuple):
    """One creature's plate, and what it says."""

    stack: Stack
    """With the plate's own corner."""
    figure: Figure
    letter: str
    """Empty unless it shares its name."""
    types: Sequence[Id]
    """Those that are marked beside the name."""
    counted: bool
    """Whether health is given in numbers."""
    shown: list[values.Shown]
    stages: list[chips.Chip]


def draw_plate(canvas: Canvas, content: Content, display: Display, setup: Setup, position: int, stack: Stack) -> Box:
    figure, near = display.field_of[position], display.formation.is_near(position)
    x = stack.x + round((1 - figure.plate) * (stack.width + 6)) * (1 if near else -1)
    y = stack.y + position // 2 * stack.pitch
    canvas.panel(x, y, stack.width, stack.height, canvas.theme.accent if display.pointed == position else WHITE)
    if len(setup.on_side(position & 1)) > 1:
        colour = _party_colour(canvas, setup, figure.party)
        canvas.rectangle(x + 2, y + 3, 3, stack.height - 7, colour)
    stack = stack._replace(x=x, y=y)
    types = figure.types_shown if not near or has_two_players(setup) else ()
    if stack.strip and _draw_named_types(canvas, content, types, stack, _pips_under(display, stack) * PIP):
        types = ()
    plate = _Plate(
        stack, figure, display.letter_of(figure), types, near or content.setup.damage_ranges,
        values_of(content, canvas.story, display, figure.seat), stage_chips(content, figure.stages),
    )  # fmt: skip
    if stack.tight:
        _draw_tight(canvas, content, plate)
    else:
        _draw_roomy(canvas, content, plate, _experience_cost(content, setup, display, figure))
    return x, y, stack.width, stack.height


def _draw_named_types(canvas: Canvas, content: Content, types: Sequence[Id], stack: Stack, taken: int) -> bool:
    """Hangs chips under a lone plate, right of the `taken` pixels. Returns whether they fit."""
    records, room = [content.types[each] for each in types], stack.width - taken - 8
    widths = [canvas.metrics.width(each.name) + 8 for each in records]
    marked = [width + widgets.MARK * bool(each.icon) for width, each in zip(widths, records, strict=True)]
    if has_marks := sum(marked) + len(records) <= room:
        widths = marked
    elif sum(widths) + len(records) > room:
        return False
    x, y = stack.x + stack.width - 2 - sum(widths) - len(records), stack.y + stack.height + 1
    for record, width in zip(records, widths, strict=True):
        widgets.lozenge(canvas, x - 1, y - 1, width + 2, canvas.theme.ink, widgets.CHIP + 2)
        x += widgets.chip(canvas, record.name, x, y, record.colour, width, record.icon if has_marks else None) + 1
    return True


def _draw_name(canvas: Canvas, content: Content, plate: _Plate, left: int, right: int, y: int) -> None:
    """The letter, the name, and each type's icon. A type with none has its name, or where that is long, its initial."""
    left += chips.draw_letter(canvas, plate.letter, left - 1, y)
    records = [content.types[each] for each in plate.types[: (right - left) // (2 * widgets.CHIP + 2)]]
    named = [chips.Chip(each.name, each.colour) for each in records if not each.icon]
    spare = right - left - canvas.metrics.width(plate.figure.name) - 4
    if len(named) == len(records) and (wide := chips.width_of(canvas, named)) <= spare:
        chips.draw_row(canvas, named, right - wide, y, wide)
        right, records = right - wide - 1, []
    for record in reversed(records):
        middle = right - widgets.CHIP // 2 - 1
        widgets.lozenge(canvas, right - widgets.CHIP, y, widgets.CHIP, readable(record.colour, canvas.theme.ink))
        if record.icon:
            canvas.picture(record.icon, middle, y + 10, scale=widgets.MARK / max(record.icon.size))
        else:
            canvas.text(next(filter(str.isalnum, record.name), "?"), middle, y, align=0.5)
        right -= widgets.CHIP + 1
    widgets.marked_name(canvas, content, plate.figure.name, plate.figure.look, left, y, right - left)


def _draw_roomy(canvas: Canvas, content: Content, plate: _Plate, cost: int | None) -> None:
    """A line each for the name, health, experience if it has a `cost`, stages and values."""
    stack, figure, shown = plate.stack, plate.figure, plate.shown
    x, y = stack.x, stack.y
    left, right = x + 8, x + stack.width - 8
    first, second = (y + 1, y + 10) if stack.height == DENSE else (y + 4, y + 14)
    used = canvas.text(content.message("level", level=figure.level), right, first, align=1)
    _draw_name(canvas, content, plate, left, right - used - 4, first)
    start = left + (used + 2 if (used := cards.status_chip(canvas, content, figure.status, left, second, 54)) else 0)
    room = canvas.metrics.width(_health_numbers(content, figure.max_hp, figure)) + 4 if plate.counted else 0
    widgets.health_bar(canvas, start, second + 3, right - room - start, figure.hp, figure.max_hp)
    if plate.counted:
        canvas.text(_health_numbers(content, figure.hp, figure), right, second, align=1)
    if cost:
        canvas.text(content.message("experience"), left, y + 24, canvas.theme.muted, room=20)
        widgets.bar(canvas, x + 29, y + 28, right - x - 29, figure.experience / cost, widgets.EXPERIENCE, 4)
    top = y + stack.height - stack.rows * values.ROW - 4
    chips.draw_rows(canvas, plate.stages, left - 1, top - widgets.CHIP + 1 + (stack.height == DENSE), right - left + 5)
    values.draw_values(canvas, shown, left, top, right - left, stack.rows, 1 if len(shown) <= stack.rows else 2)


def _draw_tight(canvas: Canvas, content: Content, plate: _Plate) -> None:
    """Two lines: the name with the level or status, and the health bar beside its stages and values in turn."""
    stack, figure = plate.stack, plate.figure
    left, right = stack.x + 7, stack.x + stack.width - 6
    first, second = (stack.y + 1, stack.y + 10) if stack.height == SLIM else (stack.y + 4, stack.y + 14)
    end = right
    if plate.counted:
        canvas.text(_health_numbers(content, figure.hp, figure), right, first, align=1)
        end -= canvas.metrics.width(_health_numbers(content, figure.max_hp, figure)) + 4
    if figure.status:
        used = min(44, canvas.metrics.width(content.statuses[figure.status].name) + 8)
        cards.status_chip(canvas, content, figure.status, end - used, first, used)
    elif plate.counted and plate.types:
        # There is no room for all three, and the inspector has the level.
        used = 0
    else:
        used = canvas.text(content.message("level", level=figure.level), end, first, align=1)
    _draw_name(canvas, content, plate, left, end - used - 2, first)
    rows = chips.in_rows(canvas, plate.stages, _STAGES_WIDTH)
    beside = max([_VALUE_WIDTH * bool(plate.shown), *(min(_STAGES_WIDTH, chips.width_of(canvas, it)) for it in rows)])
    widgets.health_bar(canvas, left, second + 3, right - left - (beside and beside + 4), figure.hp, figure.max_hp)
    if not rows:
        values.draw_values(canvas, plate.shown, right - beside, second, beside, 1)
    elif (page := canvas.page(len(rows) + len(plate.shown), 1)[0]) < len(rows):
        chips.draw_row(canvas, rows[page], right - beside, second, beside)
    else:
        values.draw_values(canvas, [plate.shown[page - len(rows)]], right - beside, second, beside, 1)


def _pips_under(display: Display, stack: Stack) -> int:
    """How many pips go under the far plate. They go beside it if there is no room."""
    count = sum(not display.formation.is_near(seat.side) for seat in display.figures)
    return count if stack.strip and 1 < count < stack.width // PIP else 0


def draw_pips(canvas: Canvas, display: Display, setup: Setup, stack: Stack) -> int:
    """Draws a pip for each far creature, unless it is alone. Returns the right edge of the stack and its pips."""
    side, right = 1 - display.formation.viewer, stack.x + stack.width
    team = [figure for seat, figure in display.figures.items() if seat.side == side]
    if len(team) <= stack.slots or not any(position & 1 == side for position in display.field_of):
        return right
    if _pips_under(display, stack):
        for index, figure in enumerate(team):
            widgets.bar(canvas, stack.x + 4 + PIP * index, stack.bottom + 3, 7, figure.hp > 0, canvas.theme.accent, 7)
        return right
    tall = min(_PIPS_A_COLUMN, -(-len(team) // -(-len(team) // _PIPS_A_COLUMN)))
    for index, figure in enumerate(team):
        colour = _party_colour(canvas, setup, figure.party)
        x, y = right + 2 + PIP * (index // tall), stack.y + 1 + PIP * (index % tall)
        widgets.bar(canvas, x, y, 7, figure.hp > 0, colour, 7)
    return right + 1 + PIP * -(-len(team) // tall)
