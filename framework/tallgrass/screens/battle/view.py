"""Draws the display."""

from math import ceil

from tallgrass.model.ids import Id
from tallgrass.packs.content import Content
from tallgrass.screens import cards, widgets
from tallgrass.screens.battle.display import Display, Figure
from tallgrass.screens.canvas import WHITE, Canvas, Seam
from tallgrass.state.growth import level_cost

MENU_HEIGHT = 48
PLATE_WIDTH = 140
_STRIPES = 9


def feet(width: int, height: int, position: int, slots: int = 1) -> tuple[int, int]:
    x, y = (width * 280 // 384, height * 92 // 216) if position & 1 else (width * 100 // 384, height - MENU_HEIGHT - 4)
    if slots == 1:
        return x, y
    return (x + 32, y + 3) if position & 2 else (x - 32, y - 3)


def draw_field(canvas: Canvas, content: Content, display: Display, backdrop: Id | None, ticks: int) -> None:
    canvas.fill(canvas.theme.muted)
    if scenery := content.backdrops.get(backdrop or ""):
        canvas.cover(scenery.image)
        for position in range(2 * display.slots):
            x, y = feet(canvas.width, canvas.height, position, display.slots)
            canvas.picture(scenery.platform, x, y - 2, anchor=0.5)
    if sheet := display.trainer:
        x, y = feet(canvas.width, canvas.height, 1)
        canvas.picture(
            sheet, x + display.trainer_shift, y + 2, (0, 0, sheet.image.width // 4, sheet.image.height // 4), scale=2
        )
    for position in sorted(display.field_of, key=lambda position: (-(position & 1), position)):
        _draw_figure(canvas, content, display, position, ticks)
    if display.missile:
        canvas.picture(display.missile.picture, display.missile.x, display.missile.y)
    canvas.items.append(Seam())
    canvas.rectangle(0, canvas.height - MENU_HEIGHT, canvas.width, MENU_HEIGHT, canvas.theme.background)
    canvas.rectangle(0, canvas.height - MENU_HEIGHT, canvas.width, 1, canvas.theme.ink)
    for position, figure in display.field_of.items():
        _draw_plate(canvas, content, display, figure, position)
    for row, (field, side) in enumerate(display.fields[:6]):
        label = content.message(
            {None: "field_label", 0: "field_label_own", 1: "field_label_foe"}[side], field=content.fields[field].name
        )
        width = min(100, canvas.metrics.width(label) + 8)
        widgets.chip(
            canvas, label[0].upper() + label[1:], canvas.width - width - 5, 4 + 13 * row, canvas.theme.paper, 104
        )


def _draw_figure(canvas: Canvas, content: Content, display: Display, position: int, ticks: int) -> None:
    figure, own = display.field_of[position], not position & 1
    x, y = feet(canvas.width, canvas.height, position, display.slots)
    x += round(figure.shift if own else -figure.shift)
    widgets.shadow(canvas, x, y - 2, (56 if own else 40) * figure.size, figure.alpha)
    y += round(figure.drop)
    widgets.portrait(canvas, content, figure.species, x, y, back=own, scale=figure.size, alpha=figure.alpha)
    widgets.portrait(
        canvas,
        content,
        figure.species,
        x,
        y,
        back=own,
        scale=figure.size,
        alpha=figure.glow * figure.alpha,
        silhouette=figure.glow_colour,
    )
    if display.pointed == position:
        canvas.text("▼", x, max(0, y - (84 if own else 66)) + ticks // 12 % 2, align=0.5)


def _draw_plate(canvas: Canvas, content: Content, display: Display, figure: Figure, position: int) -> None:
    own, full = not position & 1, display.slots == 1
    height = 40 if own and full else 29
    row = position // 2
    x = canvas.width - PLATE_WIDTH - 6 if own else 6
    y = canvas.height - MENU_HEIGHT - 4 - (display.slots - row) * (height + 1) if own else 6 + row * (height + 1)
    right = x + PLATE_WIDTH - 8
    canvas.panel(x, y, PLATE_WIDTH, height, canvas.theme.accent if display.pointed == position else WHITE)
    used = canvas.text(content.message("level", level=figure.level), right, y + 4, align=1)
    canvas.text(figure.name, x + 8, y + 4, room=PLATE_WIDTH - 20 - used)
    numbers = content.message("amount_of", amount=ceil(figure.hp), most=figure.max_hp)
    left = x + 8
    left += used + 2 if (used := cards.status_chip(canvas, content, figure.status, left, y + 14, 54)) else 0
    room = (
        canvas.metrics.width(content.message("amount_of", amount=figure.max_hp, most=figure.max_hp)) + 4 if own else 0
    )
    widgets.health_bar(canvas, left, y + 17, right - room - left, figure.hp, figure.max_hp)
    if own:
        canvas.text(numbers, right, y + 14, align=1)
    if own and full and (cost := level_cost(content, figure.level)):
        canvas.text(content.message("experience"), x + 8, y + 24, canvas.theme.muted, room=20)
        widgets.bar(canvas, x + 29, y + 28, right - x - 29, figure.experience / cost, widgets.EXPERIENCE, 4)
    if not own and row == display.slots - 1:
        _draw_team(canvas, display, x + 4, y + height + 2)


def _draw_team(canvas: Canvas, display: Display, x: int, y: int) -> None:
    team = [figure for seat, figure in display.figures.items() if seat.side]
    for index, figure in enumerate(team if len(team) > 1 else ()):
        widgets.bar(canvas, x + 8 * index, y, 7, figure.hp > 0, canvas.theme.accent, 7)


def draw_curtain(canvas: Canvas, share: float) -> None:
    tall = -(-canvas.height // _STRIPES)
    for stripe in range(_STRIPES):
        width = round(canvas.width * share)
        canvas.rectangle(canvas.width - width if stripe % 2 else 0, stripe * tall, width, tall, canvas.theme.ink)
