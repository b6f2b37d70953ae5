"""Standing rules that alter a heal, a stage change, damage or a status on its way."""

from fractions import Fraction

from tallgrass.battle.effects.move_filters import MoveFilter
from tallgrass.battle.engine.acting.damage import ABSORBED
from tallgrass.battle.engine.changing import changes
from tallgrass.battle.engine.changing.interception import Change
from tallgrass.battle.engine.turn import Amount, Context
from tallgrass.battle.phrases.table import Table
from tallgrass.battle.state import events
from tallgrass.model.ids import Id
from tallgrass.model.nodes import Who
from tallgrass.model.phrases import Moment

phrases = Table()
_OWN = {"who": Who.SELF}


def _caught(context: Context, what: str) -> Change | None:
    """The change that is being asked about, if it is of this kind and something is left of it."""
    kind, change = context.subject
    return change if kind == what and change.amount else None


def _alter(context: Context, change: Change, amount: int, announced: bool = False) -> None:
    change.amount, context.answer = amount, 1
    if announced and context.source.announced:
        context.turn.events.append(events.Activated(context.me.seat, context.source.origin, context.source.id))


def _scale(context: Context, what: str, factor: Amount) -> None:
    if change := _caught(context, what):
        _alter(context, change, int(change.amount * max(Fraction(*factor(context)), Fraction(0))))


def _turn_into_damage(context: Context, what: str) -> None:
    if change := _caught(context, what):
        amount, source, victim = change.amount, context.source, change.cause or context.me
        _alter(context, change, 0)
        changes.hurt(context.turn, victim, amount, source.origin, source.id)


@phrases.quantity(Moment.INTERCEPT, "the size of {who:whose} stat changes", "{who:whose} stat [stage] changes")
def scale_stage_changes(context: Context, factor: Amount) -> None:
    _scale(context, "stage", factor)


@phrases.rule(
    Moment.INTERCEPT,
    "{who:whose} stat changes are reversed",
    "{who:whose?} stat [stage] changes are (reversed|inverted)",
    defaults=_OWN,
)
def reverse_stage_changes(context: Context) -> None:
    if change := _caught(context, "stage"):
        _alter(context, change, -change.amount, announced=True)


@phrases.rule(
    Moment.INTERCEPT,
    "{who:whose} stats cannot be raised",
    "{who:whose?} stats can not be (raised|boosted)",
    defaults=_OWN,
)
def block_rises(context: Context) -> None:
    if change := _caught(context, "rise"):
        _alter(context, change, 0)


@phrases.rule(
    Moment.INTERCEPT,
    "{who:whose} stats cannot be lowered by {ability}",
    "{who:whose?} stats can not be (lowered|reduced) by {ability}",
    defaults=_OWN,
)
def block_drops_from(context: Context, ability: Id) -> None:
    change = _caught(context, "lowering")
    if change and change.source and change.source.origin == "ability" and change.source.id == ability:
        _alter(context, change, 0, announced=True)


@phrases.rule(
    Moment.INTERCEPT,
    "{who} reflects stat drops from others",
    "{who?} reflects stat (drops|reductions) [from others]",
    defaults=_OWN,
)
def reflect_drops(context: Context) -> None:
    change = _caught(context, "lowering")
    if change and change.source and change.cause and change.about:
        amount = change.amount
        _alter(context, change, 0, announced=True)
        if change.cause.hp:
            changes.change_stage(context.turn, change.cause, change.about, amount, context.me)


@phrases.rule(
    Moment.INTERCEPT,
    "{who} cannot be healed",
    "{who?} can not (be healed|heal|(recover|regain|restore) hp)",
    defaults=_OWN,
)
def block_healing(context: Context) -> None:
    if change := _caught(context, "heal"):
        _alter(context, change, 0)


@phrases.quantity(Moment.INTERCEPT, "the HP that {who} recovers", "healing received", defaults=_OWN)
def scale_healing(context: Context, factor: Amount) -> None:
    _scale(context, "heal", factor)


@phrases.quantity(Moment.INTERCEPT, "the HP that {who} drains", "hp drained", defaults=_OWN)
def scale_draining(context: Context, factor: Amount) -> None:
    _scale(context, "drain", factor)


@phrases.rule(Moment.INTERCEPT, "healing hurts {who} instead", "healing damages {who} instead")
def healing_hurts(context: Context) -> None:
    _turn_into_damage(context, "heal")


@phrases.rule(
    Moment.INTERCEPT,
    "whoever drains {who:whose} HP loses that much instead",
    "draining {who:whose} hp (hurts|damages) [drainer] instead",
)
def draining_hurts(context: Context) -> None:
    _turn_into_damage(context, "drained")


@phrases.rule(Moment.DEFENSE, "{who} takes no damage from {moves}", "takes no damage from {moves}", defaults=_OWN)
def absorb_hit(context: Context, moves: MoveFilter) -> None:
    if moves(context.move):
        context.move.fixed_damage = ABSORBED


@phrases.rule(
    Moment.INTERCEPT, "{who} takes no damage from {statuses}", "takes no damage from {statuses}", defaults=_OWN
)
def unhurt_by_statuses(context: Context, statuses: tuple[Id, ...]) -> None:
    what, source = context.subject
    if what == "damage_from" and source in context.turn.rules.content.statuses:
        context.answer |= not context.turn.rules.includes[source].isdisjoint(statuses)


@phrases.rule(Moment.INTERCEPT, "{who} takes no damage from {field}", "takes no damage from {field}", defaults=_OWN)
def unhurt_by_one_field(context: Context, field: Id) -> None:
    context.answer |= context.subject == ("damage_from", field)


@phrases.quantity(Moment.INTERCEPT, "the length of {who:whose} {statuses}", "duration of {who:whose} {statuses}")
def scale_length(context: Context, statuses: tuple[Id, ...], factor: Amount) -> None:
    change = _caught(context, "length")
    if change and change.about and not context.turn.rules.includes[change.about].isdisjoint(statuses):
        _scale(context, "length", factor)


@phrases.rule(
    Moment.INTERCEPT,
    "{who} can inflict {statuses} on any type",
    "{who?} can inflict {statuses} regardless of type",
    defaults=_OWN,
)
def override_immunity(context: Context, statuses: tuple[Id, ...]) -> None:
    what, status = context.subject
    context.answer |= what == "override" and not context.turn.rules.includes[status].isdisjoint(statuses)


@phrases.rule(
    Moment.INTERCEPT,
    "{who:whose} {value} is multiplied by {factor:amount}",
    "{who:whose} {value} is doubled {times=2}",
    "{who:whose} {value} is halved {parts=2}",
)
def scale_value(context: Context, value: Id, factor: Amount) -> None:
    if (change := _caught(context, "value")) and change.about == value:
        _scale(context, "value", factor)
