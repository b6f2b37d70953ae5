"""Draws the display."""

from math import ceil

from tallgrass.model.media.animations import Who
from tallgrass.packs.content import Content
from tallgrass.state.formulas import Story
from tallgrass.state.growth import level_cost
from tallgrass.ui.battle import effects
from tallgrass.ui.battle.display import ActiveAnimation, Display, Figure, Missile
from tallgrass.ui.battle.layout import MENU_HEIGHT, PLATE_WIDTH, feet
from tallgrass.ui.battle.values import draw_fighter_values, draw_side_values, value_height
from tallgrass.ui.overworld.scenery import NIGHT
from tallgrass.ui.toolkit import cards, widgets
from tallgrass.ui.toolkit.animation_player import Playing
from tallgrass.ui.toolkit.canvas import WHITE, Canvas, Seam
from tallgrass.ui.toolkit.stack import Ui
from tallgrass.world.components import Battle

_STRIPES = 9
_CALM_GLOW = 0.25
_BREATH_TICKS = 36


def _draw_stage(canvas: Canvas, ui: Ui, display: Display, battle: Battle) -> None:
    content, playing = ui.content, [*effects.looping(ui, display), *display.effects]
    dx, dy = max((each.playing.shake() for each in playing), key=any, default=(0, 0))
    if scenery := content.backdrops.get(battle.backdrop or ""):
        # An unshaken copy of the backdrop fills the edge that the shaken one exposes.
        for jolt in dict.fromkeys([(0, 0), (dx, dy)]):
            canvas.cover(scenery.image, *jolt)
        for position in range(2 * display.slots):
            x, y = feet(canvas.width, canvas.height, position, display.slots)
            canvas.picture(scenery.platform, x + dx, y - 2 + dy, anchor=0.5)
    else:
        canvas.fill(canvas.theme.muted)
    night = [(content.setup.clock.night_light, NIGHT * battle.darkness)] if content.setup.clock else []
    canvas.wash([*night, *(tint for each in playing for tint in each.playing.tints("screen"))])
    for each in playing:
        each.playing.draw_particles(canvas, behind=True)
    canvas.items.append(Seam())
    if sheet := display.trainer:
        x, y = feet(canvas.width, canvas.height, 1)
        canvas.picture(
            sheet, x + display.trainer_shift, y + 2, (0, 0, sheet.image.width // 4, sheet.image.height // 4), scale=2
        )
    for position in sorted(display.field_of, key=lambda position: (-(position & 1), position)):
        x, y = feet(canvas.width, canvas.height, position, display.slots)
        _draw_figure(canvas, ui, display, position, x + dx, y + dy, playing)
    if display.missile:
        _draw_missile(canvas, display.missile)
    canvas.items.append(Seam())
    for each in playing:
        each.playing.draw_particles(canvas, behind=False)


def _draw_missile(canvas: Canvas, missile: Missile) -> None:
    """Draws the thrown item row by row, so that it can be sheared."""
    if picture := missile.picture:
        width, height = picture.size
        widgets.shadow(canvas, round(missile.x), missile.ground - 2, width)
        light = round(255 * (1 - missile.shade))
        for row in range(height):
            above = height - 1 - row
            x = missile.x + missile.lean * above / height
            canvas.picture(picture, x, round(missile.y) - above, (0, row, width, 1), tint=(light, light, light))


def draw_field(canvas: Canvas, ui: Ui, display: Display, battle: Battle) -> None:
    content = ui.content
    _draw_stage(canvas, ui, display, battle)
    canvas.items.append(Seam())
    canvas.rectangle(0, canvas.height - MENU_HEIGHT, canvas.width, MENU_HEIGHT, canvas.theme.background)
    canvas.rectangle(0, canvas.height - MENU_HEIGHT, canvas.width, 1, canvas.theme.ink)
    for position, figure in display.field_of.items():
        _draw_plate(canvas, content, display, figure, position, battle.state.setup.story)
    draw_side_values(canvas, content, display)
    for row, (field, side) in enumerate(display.fields[:6]):
        label = content.message(
            {None: "field_label", 0: "field_label_own", 1: "field_label_foe"}[side], field=content.fields[field].name
        )
        width = min(100, canvas.metrics.width(label) + 8)
        widgets.chip(
            canvas, label[0].upper() + label[1:], canvas.width - width - 5, 4 + 13 * row, canvas.theme.paper, 104
        )


def _draw_figure(
    canvas: Canvas, ui: Ui, display: Display, position: int, x: float, y: float, playing: list[ActiveAnimation]
) -> None:
    figure, own = display.field_of[position], not position & 1
    parts: list[tuple[Playing, Who]] = [(each.playing, "user") for each in playing if each.user == position]
    parts += [(each.playing, "target") for each in playing if each.target == position]
    poses = [(figure.shift, figure.drop, 0.0), *(each.pose(who) for each, who in parts)]
    shift, drop, growth = map(sum, zip(*poses, strict=True))
    if figure.hp and not (figure.status or ui.settings.reduced_motion):
        drop += (ui.ticks + 23 * position) // _BREATH_TICKS % 2
    x, size = x + (shift if own else -shift), figure.size * (1 + growth)
    widgets.shadow(canvas, round(x), y - 2, (56 if own else 40) * size, figure.alpha)
    glow = min(figure.glow, _CALM_GLOW) if ui.settings.reduced_motion else figure.glow
    coats = [(None, 1.0), *(tint for each, who in parts for tint in each.tints(who)), (figure.glow_colour, glow)]
    for colour, strength in coats:
        widgets.portrait(
            canvas, ui.content, figure.look, x, y + drop,
            back=own, form=figure.form, scale=size, alpha=strength * figure.alpha, silhouette=colour,
        )  # fmt: skip
    if display.pointed == position:
        canvas.text("▼", round(x), max(0, round(y) - (84 if own else 66)) + ui.ticks // 12 % 2, align=0.5)


def _draw_plate(
    canvas: Canvas, content: Content, display: Display, figure: Figure, position: int, story: Story
) -> None:
    own = not position & 1
    cost = level_cost(content, story, figure.creature, figure.level) if own and display.slots == 1 else None
    plain = 40 if cost else 29
    height = plain + value_height(content, canvas.story, display, position & 1)
    row = position // 2
    x = canvas.width - PLATE_WIDTH - 6 if own else 6
    x += round((1 - figure.plate) * (PLATE_WIDTH + 6)) * (1 if own else -1)
    y = canvas.height - MENU_HEIGHT - 4 - (display.slots - row) * (height + 1) if own else 6 + row * (height + 1)
    right = x + PLATE_WIDTH - 8
    canvas.panel(x, y, PLATE_WIDTH, height, canvas.theme.accent if display.pointed == position else WHITE)
    used = canvas.text(content.message("level", level=figure.level), right, y + 4, align=1)
    widgets.marked_name(canvas, content, figure.name, figure.look, x + 8, y + 4, PLATE_WIDTH - 20 - used)
    numbers = content.message("amount_of", amount=ceil(figure.hp), most=figure.max_hp)
    left = x + 8
    left += used + 2 if (used := cards.status_chip(canvas, content, figure.status, left, y + 14, 54)) else 0
    counted = own or content.setup.damage_ranges
    widest = content.message("amount_of", amount=figure.max_hp, most=figure.max_hp)
    room = canvas.metrics.width(widest) + 4 if counted else 0
    widgets.health_bar(canvas, left, y + 17, right - room - left, figure.hp, figure.max_hp)
    if counted:
        canvas.text(numbers, right, y + 14, align=1)
    draw_fighter_values(canvas, content, display, figure.seat, x + 8, y + plain - 4)
    if cost:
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
