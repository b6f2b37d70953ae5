"""How each event moves the display."""

from itertools import takewhile

from tallgrass.battle.engine.fighters import held_form
from tallgrass.battle.state import events
from tallgrass.model.fields import Rgb
from tallgrass.model.media.sound import PlayCry
from tallgrass.model.setup import SoundRole
from tallgrass.ui.battle import decoys, effects, guises
from tallgrass.ui.battle.display import Display, Figure
from tallgrass.ui.battle.panels.stages import follow_stages
from tallgrass.ui.toolkit.canvas import WHITE
from tallgrass.ui.toolkit.motion import Animation, tween
from tallgrass.ui.toolkit.stack import Ui
from tallgrass.ui.toolkit.values import is_shown
from tallgrass.world.components import Battle

BAR_TICKS = 22
FIELD_TICKS = 16
VALUE_TICKS = 12
TOWERING = 1.3
"""The scale at which a creature is drawn if its transformation multiplies its health."""
_HIT_SOUNDS: dict[int, SoundRole] = {1: "hit_strong", 0: "hit", -1: "hit_weak"}
_RISING, _FALLING, _HEALING = (255, 176, 96), (112, 144, 248), (144, 248, 160)
_THWARTED = ("missed", "immune", "protected")


def _shine(figure: Figure, colour: Rgb, lift: int = 0) -> Animation:
    figure.glow_colour = colour
    yield from tween(figure, 6, glow=0.7, drop=-lift)
    yield from tween(figure, 10, glow=0, drop=0)


def _flinch(figure: Figure) -> Animation:
    figure.glow_colour, figure.glow = WHITE, 0.9
    yield from tween(figure, 3, shift=-6)
    yield from tween(figure, 3, shift=3, glow=0.3)
    yield from tween(figure, 4, shift=0, glow=0)


def _reached(battle: Battle, used: events.MoveUsed, attack: bool) -> list[events.Seat]:
    """The seats that a move's animation targets, inferred from the events that follow it."""
    following = list(takewhile(lambda event: not isinstance(event, events.MoveUsed), battle.events))
    if not attack:
        return [following[0].who if following and isinstance(following[0], events.CreatureEvent) else used.who]
    hits = (
        each.who
        for each in following
        if isinstance(each, events.Struck | events.DecoyStruck)
        or (isinstance(each, events.Note) and each.what in _THWARTED)
    )
    return list(dict.fromkeys(hits))


def _use_move(ui: Ui, display: Display, battle: Battle, event: events.MoveUsed) -> Animation:
    figure, attack = display.figures[event.who], bool(ui.rules.moves[event.move].attack)
    targets = [at for seat in _reached(battle, event, attack) if (at := display.position_of(seat)) is not None]
    figure.alpha = 1
    if (user := display.position_of(event.who)) is not None:
        effects.begin_move(ui, display, event.move, user, targets)
    if display.effects:
        yield from display.settled()
    elif attack and targets:
        for shift in (-5, 22, 0):
            yield from tween(figure, 4, shift=shift)
    else:
        kind = ui.content.moves[event.move].type
        yield from _shine(figure, ui.content.types[kind].colour if kind else WHITE, 3)


def _transform(ui: Ui, display: Display, battle: Battle, event: events.Transformed) -> Animation:
    content, figure = ui.content, display.figures[event.who]
    record, fighter = (
        content.transformations[event.transformation],
        battle.state.teams[event.who.side][event.who.member],
    )
    kind = content.types.get(str(fighter.creature.attributes.get(record.type_from or "")))
    figure.aura, figure.glow_colour = kind.colour if kind else WHITE, WHITE
    ui.sound("evolve")
    if event.active:
        effects.begin(ui, display, record.animation or content.setup.animations.get("transform"), figure, figure.aura)
    yield from tween(figure, 24, glow=1)
    figure.transformation = event.transformation if event.active else None
    if record.type_from:
        gained = str(fighter.creature.attributes[record.type_from]) if kind and event.active else None
        figure.gained_type, figure.changed_types = gained, None
    if record.form:
        guises.set_form(figure, held_form(ui.rules, fighter) if event.active else None)
    figure.hp, figure.max_hp = event.hp, event.max_hp
    yield from tween(figure, 24, glow=0, size=TOWERING if event.active and record.health > 1 else 1)
    yield from display.settled()


def _change_look(ui: Ui, display: Display, event: events.FormChanged | events.Copied | events.Unmasked) -> Animation:
    figure = display.figures[event.who]
    seen = display.position_of(event.who) is not None
    if seen:
        ui.sound("evolve")
        figure.glow_colour = WHITE
        yield from tween(figure, 14, glow=1)
    if isinstance(event, events.FormChanged):
        guises.show_form(ui.content, figure, event.form)
    elif isinstance(event, events.Copied):
        guises.show_copy(figure, display.figures[event.model])
    else:
        guises.show_itself(figure)
    if seen:
        yield from tween(figure, 14, glow=0)


def _change_field(
    ui: Ui, display: Display, battle: Battle, event: events.FieldStarted | events.FieldEnded
) -> Animation:
    fields, group = ui.content.fields, ui.content.fields[event.field].group
    started, own = isinstance(event, events.FieldStarted), (event.field, event.side)
    rivals = [each for each in display.fields if group in ("weather", "terrain") and fields[each[0]].group == group]
    leaving = [each for each in display.fields if (each in rivals and each != own if started else each == own)]
    for gone in leaving:
        display.fading, display.fading_strength = gone, 1
        yield from tween(display, FIELD_TICKS, fading_strength=0)
        display.fields.remove(gone)
        display.field_states.pop(gone, None)
    if active := next((each for each in battle.state.fields if (each.source.id, each.side) == own), None):
        display.field_states[own] = active
    if started and own not in display.fields:
        display.fields.append(own)
        display.fading, display.fading_strength = own, 0
        yield from tween(display, FIELD_TICKS, fading_strength=1)
    display.fading = None


def _change_value(ui: Ui, display: Display, event: events.ValueChanged) -> Animation:
    value = ui.content.values[event.value]
    if value.of == "creature":
        return
    table = display.values.setdefault(event.who.side if value.of == "side" else event.who, {})
    if isinstance(event.old, int) and isinstance(event.new, int) and is_shown(ui.content, ui.story, event.value):
        ui.sound("raise" if event.new > event.old else "lower")
        for tick in range(1, VALUE_TICKS):
            table[event.value] = event.old + round((event.new - event.old) * tick / VALUE_TICKS)
            yield
    table[event.value] = event.new


def _bench(display: Display, figure: Figure) -> None:
    figure.stages, figure.changed_types = {}, None
    display.remove(figure.seat)
    guises.show_itself(figure)


def _faint(ui: Ui, display: Display, figure: Figure) -> Animation:
    ui.sound("faint")
    ui.cues.append(PlayCry(figure.look.species, fainting=True))
    figure.glow_colour = ui.content.setup.theme.ink
    yield from tween(figure, 12, drop=-5, shift=-6, glow=0.45)
    yield from tween(figure, 8, falling=True, drop=4)
    effects.begin_role(ui, display, "faint", figure)
    yield from tween(figure, 14, falling=True, drop=12, alpha=0, plate=0)
    figure.status = None
    _bench(display, figure)


def animate(ui: Ui, display: Display, battle: Battle, event: events.Event) -> Animation:
    follow_stages(display, battle, event)
    if isinstance(event, events.MoveUsed):
        yield from _use_move(ui, display, battle, event)
    elif isinstance(event, events.Transformed):
        yield from _transform(ui, display, battle, event)
    elif isinstance(event, events.FormChanged | events.Copied | events.Unmasked):
        yield from _change_look(ui, display, event)
    elif isinstance(event, events.Disguised):
        guises.show_disguise(display.figures[event.who], display.figures[event.model])
    elif isinstance(event, events.ValueChanged):
        yield from _change_value(ui, display, event)
    elif isinstance(event, events.CreatureEvent):
        yield from _animate_figure(ui, display, display.figures[event.who], event)
    elif isinstance(event, events.FieldStarted | events.FieldEnded):
        yield from _change_field(ui, display, battle, event)


def _animate_figure(ui: Ui, display: Display, figure: Figure, event: events.CreatureEvent) -> Animation:
    content = ui.content
    match event:
        case events.Struck(hp=hp) | events.Hurt(hp=hp):
            ui.sound(_HIT_SOUNDS[event.effectiveness] if isinstance(event, events.Struck) else "hit_weak")
            if isinstance(event, events.Struck):
                strong = (event.critical or event.effectiveness > 0) and "hit_strong" in content.setup.animations
                effects.begin_role(ui, display, "hit_strong" if strong else "hit", figure)
            yield from () if ui.settings.reduced_motion else _flinch(figure)
            yield from tween(figure, BAR_TICKS, hp=hp)
        case events.DecoyStruck(effectiveness=effectiveness):
            ui.sound(_HIT_SOUNDS[effectiveness])
            effects.begin_role(ui, display, "hit", figure)
            yield from () if ui.settings.reduced_motion else decoys.wobble(figure)
        case events.DecoyChanged(hp=hp):
            ui.sound("send_out" if hp else "faint")
            effects.begin_role(ui, display, "send_out" if hp else "faint", figure)
            yield from decoys.appear(figure) if hp else decoys.collapse(figure)
        case events.Healed(hp=hp):
            ui.sound("heal")
            effects.begin_role(ui, display, "heal", figure, _HEALING)
            yield from _shine(figure, _HEALING)
            yield from tween(figure, BAR_TICKS, hp=hp)
        case events.StageChanged(change=change):
            ui.sound("raise" if change > 0 else "lower")
            colour = _RISING if change > 0 else _FALLING
            effects.begin_role(ui, display, "raise" if change > 0 else "lower", figure, colour)
            yield from _shine(figure, colour, 4 if change > 0 else -3)
        case events.StatusStarted(status=status) if content.statuses[status].lines.start != "":
            if content.statuses[status].volatile:
                figure.volatiles += (status,)
            else:
                figure.status = status
            ui.sound("status")
            yield from _shine(figure, content.statuses[status].colour)
        case events.TypesChanged(types=types):
            figure.changed_types = types
        case events.StatusEnded(status=status):
            figure.status = None if status == figure.status else figure.status
            figure.volatiles = tuple(each for each in figure.volatiles if each != status)
        case events.Note(what="missed"):
            ui.sound("miss")
            yield from tween(figure, 5, shift=-14)
            yield from tween(figure, 8, shift=0)
        case events.Note(what="protected" | "protecting" | "reflected"):
            ui.sound("guard")
            effects.begin_role(ui, display, "guard", figure)
        case events.Note(what="stages_passed" | "stages_inverted" | "drew_move"):
            yield from _shine(figure, _RISING, 4)
        case events.Note(what="fainted"):
            figure.decoy = 0
            yield from _faint(ui, display, figure)
        case events.Note(what="fled"):
            ui.sound("escape")
            yield from tween(figure, 12, size=0, plate=0)
            figure.hp = 0
            display.remove(figure.seat)
        case events.Left():
            figure.decoy = 0
            figure.glow_colour, figure.volatiles = WHITE, ()
            yield from tween(figure, 12, size=0, glow=1, plate=0)
            _bench(display, figure)
