"""Which animation records play on the field."""

from collections.abc import Iterator

from tallgrass.model.fields import Picture, Rgb
from tallgrass.model.ids import Id
from tallgrass.model.media.animations import AnimationRole
from tallgrass.model.media.sound import PlaySound
from tallgrass.packs.content import Content
from tallgrass.ui.battle.display import ActiveAnimation, Display, Figure
from tallgrass.ui.battle.layout import Formation, middle
from tallgrass.ui.toolkit.animation_player import Playing
from tallgrass.ui.toolkit.canvas import WHITE
from tallgrass.ui.toolkit.particles import Setting
from tallgrass.ui.toolkit.stack import Ui


def _effect(
    ui: Ui, formation: Formation, animation: Id, user: int, target: int, colour: Rgb, particle: Picture | None = None
) -> ActiveAnimation:
    places = {
        "user": middle(ui.width, ui.height, user, formation),
        "target": middle(ui.width, ui.height, target, formation),
    }
    setting = Setting(places, 1 if formation.is_near(user) else -1, colour, particle)
    return ActiveAnimation(
        Playing(ui.content.animations[animation], setting, calm=ui.settings.reduced_motion), user, target
    )


def _begin(ui: Ui, display: Display, effects: list[ActiveAnimation], sound: Id | None = None) -> None:
    display.effects += effects
    if effects and (sound := effects[0].playing.record.sound or sound):
        ui.cues.append(PlaySound(sound))


def begin(ui: Ui, display: Display, animation: Id | None, on: Figure, colour: Rgb = WHITE) -> None:
    if animation and (position := display.position_of(on.seat)) is not None:
        _begin(ui, display, [_effect(ui, display.formation, animation, position, position, colour)])


def begin_role(ui: Ui, display: Display, role: AnimationRole, on: Figure, colour: Rgb = WHITE) -> None:
    begin(ui, display, ui.content.setup.animations.get(role), on, colour)


def animation_of(content: Content, move: Id) -> Id | None:
    record = content.moves[move]
    category = record.category or next(iter(content.categories), "")
    return (
        record.animation
        or (record.type and content.types[record.type].animations.get(category))
        or (category and content.categories[category].animation)
        or content.setup.animations.get("move")
    )


def begin_move(ui: Ui, display: Display, move: Id, user: int, targets: list[int]) -> None:
    if animation := animation_of(ui.content, move):
        kind = ui.content.types.get(ui.content.moves[move].type or "")
        style = (kind.colour, kind.particle) if kind else (WHITE, None)
        effects = [_effect(ui, display.formation, animation, user, target, *style) for target in targets]
        for effect in effects[1:]:
            effect.user = None
        _begin(ui, display, effects, kind.sound if kind else None)


def looping(ui: Ui, display: Display) -> Iterator[ActiveAnimation]:
    """The looping animations of the fields, and of each creature's statuses and transformation."""
    content, fading = ui.content, {display.fading: display.fading_strength}
    whole = display.formation.centre()
    loops = [
        (
            content.fields[field].animation,
            whole,
            whole.viewer if side is None else side,
            WHITE,
            fading.get((field, side), 1),
        )
        for field, side in display.fields
    ]
    for position, figure in display.field_of.items():
        if figure.hp and figure.size >= 1:
            statuses = [content.statuses[each] for each in (figure.status, *figure.volatiles) if each]
            loops += [(status.animation, display.formation, position, status.colour, 1) for status in statuses]
            if figure.transformation:
                loops.append(
                    (content.transformations[figure.transformation].aura, display.formation, position, figure.aura, 1)
                )
    for animation, formation, position, colour, strength in loops:
        if animation:
            effect = _effect(ui, formation, animation, position, position, colour)
            effect.playing.loops, effect.playing.ticks, effect.playing.strength = True, ui.ticks, strength
            yield effect
