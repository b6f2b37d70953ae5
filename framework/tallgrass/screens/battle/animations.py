"""How each event moves the display."""

from tallgrass.battle import events
from tallgrass.model.fields import Rgb
from tallgrass.model.setup import SoundRole
from tallgrass.screens.battle.display import Display, Figure
from tallgrass.screens.canvas import WHITE
from tallgrass.screens.motion import Animation, tween
from tallgrass.screens.ui import Ui

BAR_TICKS = 22
_HIT_SOUNDS: dict[int, SoundRole] = {1: "hit_strong", 0: "hit", -1: "hit_weak"}
_RISING, _FALLING, _HEALING = (255, 176, 96), (112, 144, 248), (144, 248, 160)


def _shine(figure: Figure, colour: Rgb, lift: int = 0) -> Animation:
    figure.glow_colour = colour
    yield from tween(figure, 6, glow=0.7, drop=-lift)
    yield from tween(figure, 10, glow=0, drop=0)


def _flinch(figure: Figure) -> Animation:
    figure.glow_colour, figure.glow = WHITE, 0.9
    yield from tween(figure, 3, shift=-6)
    yield from tween(figure, 3, shift=3, glow=0.3)
    yield from tween(figure, 4, shift=0, glow=0)


def animate(ui: Ui, display: Display, event: events.Event) -> Animation:
    if isinstance(event, events.CreatureEvent):
        yield from _animate_figure(ui, display, display.figures[event.who], event)
    elif isinstance(event, events.FieldStarted | events.FieldEnded):
        fields, group = ui.content.fields, ui.content.fields[event.field].group
        replaced = [
            each for each in display.fields if group in ("weather", "terrain") and fields[each[0]].group == group
        ]
        display.fields = [each for each in display.fields if each not in (*replaced, (event.field, event.side))]
        display.fields += [(event.field, event.side)] * isinstance(event, events.FieldStarted)


def _animate_figure(ui: Ui, display: Display, figure: Figure, event: events.CreatureEvent) -> Animation:
    content = ui.content
    match event:
        case events.MoveUsed(move=move):
            figure.alpha = 1
            if ui.rules.moves[move].attack:
                yield from tween(figure, 4, shift=-5)
                yield from tween(figure, 4, shift=22)
                yield from tween(figure, 4, shift=0)
            else:
                kind = content.moves[move].type
                yield from _shine(figure, content.types[kind].colour if kind else WHITE, 3)
        case events.Struck(hp=hp) | events.Hurt(hp=hp):
            ui.sound(_HIT_SOUNDS[event.effectiveness] if isinstance(event, events.Struck) else "hit_weak")
            yield from _flinch(figure)
            yield from tween(figure, BAR_TICKS, hp=hp)
        case events.Healed(hp=hp):
            ui.sound("heal")
            yield from _shine(figure, _HEALING)
            yield from tween(figure, BAR_TICKS, hp=hp)
        case events.StageChanged(change=change):
            ui.sound("raise" if change > 0 else "lower")
            yield from _shine(figure, _RISING if change > 0 else _FALLING, 4 if change > 0 else -3)
        case events.StatusStarted(status=status) if content.statuses[status].lines.start != "":
            figure.status = figure.status if content.statuses[status].volatile else status
            ui.sound("status")
            yield from _shine(figure, content.statuses[status].colour)
        case events.StatusEnded(status=status) if status == figure.status:
            figure.status = None
        case events.Note(what="fainted"):
            ui.sound("faint")
            yield from tween(figure, 18, drop=14, alpha=0)
            figure.status = None
            display.remove(figure.seat)
        case events.Left():
            figure.glow_colour = WHITE
            yield from tween(figure, 12, size=0, glow=1)
            display.remove(figure.seat)
        case events.Transformed(hp=hp, max_hp=max_hp):
            ui.sound("evolve")
            size = 1.3 if event.active and max_hp > figure.max_hp else 1
            figure.hp, figure.max_hp, figure.glow, figure.glow_colour = hp, max_hp, 1, WHITE
            yield from tween(figure, 24, glow=0, size=size)
