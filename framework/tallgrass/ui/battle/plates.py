"""The creatures' name plates. Each side's stack keeps to a corner where no creature stands."""

from math import ceil
from typing import NamedTuple

from tallgrass.battle.state.setup import Setup
from tallgrass.packs.content import Content
from tallgrass.state.growth import level_cost
from tallgrass.ui.battle.display import Display, Figure
from tallgrass.ui.battle.layout import MENU_HEIGHT, NEAR_SIZE, PLATE_WIDTH, feet
from tallgrass.ui.battle.values import values_of
from tallgrass.ui.toolkit import cards, values, widgets
from tallgrass.ui.toolkit.canvas import WHITE, Canvas

PLAIN, WITH_EXPERIENCE, SLIM = 29, 40, 23
"""The heights of plates, before any rows of values."""
TIGHT_WIDTH = 160
PIP = 8
_PIPS_A_COLUMN = 8
_VALUE_WIDTH = 70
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
    """Whether there is no room for such rows, so that values stand beside the health bar."""

    @property
    def bottom(self) -> int:
        return self.y + self.pitch * (self.slots - 1) + self.height


def _room(canvas: Canvas, display: Display, side: int) -> tuple[int, int]:
    """The top and bottom of the space that the other side's creatures leave."""
    formation = display.formation
    others = [feet(canvas.width, canvas.height, at, formation)[1] for at in formation.positions if at & 1 != side]
    if formation.is_near(side):
        return max(others) + widgets.FEET, canvas.height - MENU_HEIGHT - 1
    return 1, min(others) + widgets.FEET - NEAR_SIZE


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
    rows = min(shown, 2, (each - plain) // values.ROW)
    if tight := rows < min(shown, 1):
        # Slim plates share their outlines.
        rows, height, pitch = (0, PLAIN, PLAIN + 1) if each >= PLAIN else (0, SLIM, SLIM - 1)
    else:
        height = plain + rows * values.ROW
        pitch = height + 1
    width, whole = TIGHT_WIDTH if tight else PLATE_WIDTH, pitch * (count - 1) + height
    margin, edge = max(0, min(4 if near else 5, bottom - top - whole)), 3 if tight else 6
    x, y = (canvas.width - width - edge, bottom - margin - whole) if near else (edge, top + margin)
    return Stack(x, y, width, height, pitch, count, rows, tight)


def _party_colour(canvas: Canvas, setup: Setup, party: int) -> tuple[int, int, int]:
    rank = sum(each.side == setup.parties[party].side for each in setup.parties[:party])
    return (canvas.theme.accent, *_PARTY_COLOURS)[rank]


def _health_numbers(content: Content, hp: float, figure: Figure) -> str:
    most = figure.false_max_hp or figure.max_hp
    return content.message("amount_of", amount=ceil(hp * most / figure.max_hp), most=most)


def draw_plate(canvas: Canvas, content: Content, display: Display, setup: Setup, position: int, stack: Stack) -> None:
    figure, near = display.field_of[position], display.formation.is_near(position)
    x = stack.x + round((1 - figure.plate) * (stack.width + 6)) * (1 if near else -1)
    y = stack.y + position // 2 * stack.pitch
    canvas.panel(x, y, stack.width, stack.height, canvas.theme.accent if display.pointed == position else WHITE)
    if len(setup.on_side(position & 1)) > 1:
        colour = _party_colour(canvas, setup, figure.party)
        canvas.rectangle(x + 2, y + 3, 3, stack.height - 7, colour)
    counted = near or content.setup.damage_ranges
    shown = values_of(content, canvas.story, display, figure.seat)
    if stack.tight:
        _draw_tight(canvas, content, figure, stack._replace(x=x, y=y), counted, shown)
        return
    left, right = x + 8, x + stack.width - 8
    used = canvas.text(content.message("level", level=figure.level), right, y + 4, align=1)
    widgets.marked_name(canvas, content, figure.name, figure.look, left, y + 4, stack.width - 20 - used)
    start = left + (used + 2 if (used := cards.status_chip(canvas, content, figure.status, left, y + 14, 54)) else 0)
    room = canvas.metrics.width(_health_numbers(content, figure.max_hp, figure)) + 4 if counted else 0
    widgets.health_bar(canvas, start, y + 17, right - room - start, figure.hp, figure.max_hp)
    if counted:
        canvas.text(_health_numbers(content, figure.hp, figure), right, y + 14, align=1)
    top = y + stack.height - stack.rows * values.ROW - 4
    values.draw_values(canvas, shown, left, top, right - left, stack.rows, 1 if len(shown) <= stack.rows else 2)
    if cost := _experience_cost(content, setup, display, figure):
        canvas.text(content.message("experience"), left, y + 24, canvas.theme.muted, room=20)
        widgets.bar(canvas, x + 29, y + 28, right - x - 29, figure.experience / cost, widgets.EXPERIENCE, 4)


def _draw_tight(
    canvas: Canvas, content: Content, figure: Figure, plate: Stack, counted: bool, shown: list[values.Shown]
) -> None:
    """Two lines: the name with the level or status, and the health bar beside one value at a time."""
    left, right = plate.x + 7, plate.x + plate.width - 6
    first, second = (plate.y + 1, plate.y + 10) if plate.height == SLIM else (plate.y + 4, plate.y + 14)
    end = right
    if counted:
        canvas.text(_health_numbers(content, figure.hp, figure), right, first, align=1)
        end -= canvas.metrics.width(_health_numbers(content, figure.max_hp, figure)) + 4
    if figure.status:
        used = min(44, canvas.metrics.width(content.statuses[figure.status].name) + 8)
        cards.status_chip(canvas, content, figure.status, end - used, first, used)
    else:
        used = canvas.text(content.message("level", level=figure.level), end, first, canvas.theme.muted, align=1)
    widgets.marked_name(canvas, content, figure.name, figure.look, left, first, end - used - left - 2)
    length = right - left - (_VALUE_WIDTH + 4 if shown else 0)
    widgets.health_bar(canvas, left, second + 3, length, figure.hp, figure.max_hp)
    values.draw_values(canvas, shown, right - _VALUE_WIDTH, second, _VALUE_WIDTH, 1)


def draw_pips(canvas: Canvas, display: Display, setup: Setup, stack: Stack) -> int:
    """Draws a pip for each far creature, unless it is alone. Returns the right edge of the stack and its pips."""
    side, right = 1 - display.formation.viewer, stack.x + stack.width
    team = [figure for seat, figure in display.figures.items() if seat.side == side]
    if len(team) <= stack.slots or not any(position & 1 == side for position in display.field_of):
        return right
    under = stack.slots == 1 and stack.bottom + PIP + 1 <= _room(canvas, display, side)[1] + 2
    if under and len(team) * PIP < stack.width:
        for index, figure in enumerate(team):
            widgets.bar(canvas, stack.x + 4 + PIP * index, stack.bottom + 2, 7, figure.hp > 0, canvas.theme.accent, 7)
        return right
    tall = min(_PIPS_A_COLUMN, -(-len(team) // -(-len(team) // _PIPS_A_COLUMN)))
    for index, figure in enumerate(team):
        colour = _party_colour(canvas, setup, figure.party)
        x, y = right + 2 + PIP * (index // tall), stack.y + 1 + PIP * (index % tall)
        widgets.bar(canvas, x, y, 7, figure.hp > 0, colour, 7)
    return right + 1 + PIP * -(-len(team) // tall)
