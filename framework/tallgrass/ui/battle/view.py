"""Draws the display."""

from collections.abc import Callable
from math import ceil

from tallgrass.model.media.animations import Who
from tallgrass.ui.battle import decoys, effects
from tallgrass.ui.battle.display import ActiveAnimation, Display, Missile
from tallgrass.ui.battle.layout import MENU_HEIGHT, Places, feet, picture_room
from tallgrass.ui.battle.panels import chips, plates
from tallgrass.ui.battle.panels.banner import draw_banner
from tallgrass.ui.battle.trainers import draw_entrance
from tallgrass.ui.overworld.scenery import NIGHT
from tallgrass.ui.toolkit import widgets
from tallgrass.ui.toolkit.animation_player import Playing
from tallgrass.ui.toolkit.canvas import Canvas, Seam
from tallgrass.ui.toolkit.stack import Ui
from tallgrass.world.components import Battle

_STRIPES = 9
_CALM_GLOW = 0.25
_BREATH_TICKS = 36


def _standing(canvas: Canvas, ui: Ui, display: Display, position: int, stacks: list[plates.Stack]) -> tuple[int, int]:
    """Where a creature's feet are. An enlarged near one sinks behind the menu until it clears the plates."""
    formation, figure = display.formation, display.field_of[position]
    x, y = feet(canvas.width, canvas.height, position, formation)
    if figure.size <= 1 or not formation.is_near(position):
        return x, y
    reach = widgets.reach_from_behind(canvas, ui.content, figure.look, figure.form, picture_room(canvas.height, True))
    right, up = (ceil(each * figure.size) for each in reach)
    return min(x, stacks[formation.viewer].x - right), max(y, stacks[1 - formation.viewer].lowest + up)


def _draw_stage(canvas: Canvas, ui: Ui, display: Display, battle: Battle, stacks: list[plates.Stack]) -> None:
    content, playing = ui.content, [*effects.looping(ui, display), *display.effects]
    dx, dy = max((each.playing.shake() for each in playing), key=any, default=(0, 0))
    if scenery := content.backdrops.get(battle.backdrop or ""):
        image, platform = scenery.image, scenery.platform
        palettes = (each.playing.record.palette for each in reversed(playing))
        if repainter := content.repainter(next(filter(None, palettes), battle.palette)):
            image, platform = (
                repainter.picture(image, "backdrops"),
                platform and repainter.picture(platform, "platforms"),
            )
        # An unshaken copy of the backdrop fills the edge that the shaken one exposes.
        for jolt in dict.fromkeys([(0, 0), (dx, dy)]):
            canvas.cover(image, *jolt)
        for position in display.formation.positions:
            x, y = feet(canvas.width, canvas.height, position, display.formation)
            canvas.picture(platform, x + dx, y - 2 + dy, anchor=0.5)
    else:
        canvas.fill(canvas.theme.muted)
    night = [(content.setup.clock.night_light, NIGHT * battle.darkness)] if content.setup.clock else []
    canvas.wash([*night, *(tint for each in playing for tint in each.playing.tints("screen"))])
    for each in playing:
        each.playing.draw_particles(canvas, behind=True)
    canvas.items.append(Seam())
    for position in filter(display.field_of.__contains__, display.formation.positions):
        x, y = _standing(canvas, ui, display, position, stacks)
        _draw_figure(canvas, ui, display, position, x + dx, y + dy, playing)
    # After every creature, so that no neighbour covers one.
    for position, figure in sorted(display.field_of.items()):
        if figure.decoy:
            x, y = feet(canvas.width, canvas.height, position, display.formation)
            decoys.draw_decoy(canvas, content, figure, x + dx, y + dy, display.formation.is_near(position))
    for position, figure in display.field_of.items():
        if figure.plate == 1:
            x, y = feet(canvas.width, canvas.height, position, display.formation)
            chips.draw_letter(canvas, display.letter_of(figure), x - 26, y - 10)
    if display.entrance:
        draw_entrance(canvas, display.entrance, ui.settings.reduced_motion)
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


def draw_field(canvas: Canvas, ui: Ui, display: Display, battle: Battle, overhead: Callable[[Canvas], int]) -> Places:
    """`overhead` is the phase's `draw_overhead`."""
    content, setup = ui.content, battle.state.setup
    stacks = [plates.stack_of(canvas, content, display, setup, side) for side in (0, 1)]
    _draw_stage(canvas, ui, display, battle, stacks)
    canvas.items.append(Seam())
    canvas.rectangle(0, canvas.height - MENU_HEIGHT, canvas.width, MENU_HEIGHT, canvas.theme.background)
    canvas.rectangle(0, canvas.height - MENU_HEIGHT, canvas.width, 1, canvas.theme.ink)
    boxes = {
        position: plates.draw_plate(canvas, content, display, setup, position, stacks[position & 1])
        for position in sorted(display.field_of)
    }
    left = plates.draw_pips(canvas, display, setup, stacks[1 - display.formation.viewer])
    return Places(boxes, draw_banner(canvas, content, display, setup, left, overhead(canvas)))


def _draw_figure(
    canvas: Canvas, ui: Ui, display: Display, position: int, x: float, y: float, playing: list[ActiveAnimation]
) -> None:
    figure, own = display.field_of[position], display.formation.is_near(position)
    parts: list[tuple[Playing, Who]] = [(each.playing, "user") for each in playing if each.user == position]
    parts += [(each.playing, "target") for each in playing if each.target == position]
    poses = [(figure.shift, figure.drop, 0.0), *(each.pose(who) for each, who in parts)]
    shift, drop, growth = map(sum, zip(*poses, strict=True))
    if figure.hp and not (figure.status or ui.settings.reduced_motion):
        drop += (ui.ticks + 23 * position) // _BREATH_TICKS % 2
    hidden = min(1, figure.decoy)
    shift, alpha = shift - round(decoys.STEP_BACK * hidden), figure.alpha * (1 - decoys.FADE * hidden)
    x, size = x + (shift if own else -shift), figure.size * (1 + growth)
    widgets.shadow(canvas, round(x), y - 2, (56 if own else 40) * size, figure.alpha)
    glow = min(figure.glow, _CALM_GLOW) if ui.settings.reduced_motion else figure.glow
    coats = [(None, 1.0), *(tint for each, who in parts for tint in each.tints(who)), (figure.glow_colour, glow)]
    for colour, strength in coats:
        widgets.portrait(
            canvas, ui.content, figure.look, x, y + drop,
            back=own, form=figure.form, room=picture_room(canvas.height, own),
            scale=size, alpha=strength * alpha, silhouette=colour,
        )  # fmt: skip
    if display.pointed == position:
        _draw_pointer(canvas, round(x), max(0, round(y) - (90 if own else 66)) + ui.ticks // 12 % 2)


def _draw_pointer(canvas: Canvas, x: int, y: int) -> None:
    """An outlined arrowhead, which shows on any backdrop."""
    for row in range(7):
        canvas.rectangle(x - 6 + max(0, row - 1), y + row, 13 - 2 * max(0, row - 1), 1, canvas.theme.ink)
    for row in range(5):
        canvas.rectangle(x - 4 + row, y + 1 + row, 9 - 2 * row, 1, canvas.theme.accent)


def draw_curtain(canvas: Canvas, share: float) -> None:
    tall = -(-canvas.height // _STRIPES)
    for stripe in range(_STRIPES):
        width = round(canvas.width * share)
        canvas.rectangle(canvas.width - width if stripe % 2 else 0, stripe * tall, width, tall, canvas.theme.ink)
