"""Trigger phrases, such as "on entry" and "when hit"."""

from fractions import Fraction

from tallgrass.battle.effects.move_filters import MoveFilter
from tallgrass.battle.engine.changing import changes
from tallgrass.battle.engine.turn import Context
from tallgrass.battle.phrases.table import HOLDER, MOVE, Table
from tallgrass.battle.state.events import FieldStarted
from tallgrass.model.ids import Id
from tallgrass.model.phrases import Moment, Phrase

phrases = Table()
_WHEN = "(when|whenever|if|after|each time|once)"
_ITS = "[holder|user|its]"
_ANY_MOVE: dict[str, object] = {"moves": ()}


def _always(op: str, moment: Moment, says: str, *also: str, kinds: tuple[str, ...] = ()) -> None:
    phrases.add(Phrase(op, "trigger", says, also, moment=moment, kinds=kinds))


_always(
    "entry", Moment.ENTRY, "on entry",
    f"(on|upon|{_WHEN} [{HOLDER}]) (entry|enters [battle|field]|switches in|[is] (sent out|switched in))",
)  # fmt: skip
_always(
    "exit", Moment.EXIT, "on exit",
    f"(on|upon|{_WHEN} [{HOLDER}]) (exit|leaves [battle|field]|switches out|[is] (withdrawn|switched out))",
)  # fmt: skip
_always("turn_end", Moment.TURN_END, "at the end of each turn", "(at end of [each] turn|at turn end|[after] each turn)")
_always(
    "before_move", Moment.BEFORE_MOVE, "before moving", f"before [{HOLDER}] (moves|acts|attacks|uses move|each move)"
)
_always("missed", Moment.MISSED, "if the move misses", f"({_WHEN} ({MOVE}|holder|user) misses|on miss)")
_always(
    "knockout", Moment.KNOCKOUT, "after a knockout",
    f"{_WHEN} [{MOVE}|holder|user] (knocks out|kos|defeats) (target|foe|opponent|creature)",
    "((on|upon) (knockout|ko)|if target faints)",
)  # fmt: skip
_always("fainted", Moment.FAINTED, "on fainting", f"{_WHEN} {HOLDER} (faints|is knocked out)")
_always("loses_hp", Moment.HURT, "after losing HP", f"{_WHEN} {HOLDER} (loses hp|takes damage|is damaged)")
_always(
    "ended", Moment.ENDED, "when this effect ends", f"{_WHEN} (it|this|this status|status|effect) (ends|wears off)",
    kinds=("status", "lingering"),
)  # fmt: skip


@phrases.trigger(
    Moment.HIT,
    "when hit by {moves:a_move}",
    f"({_WHEN}|on|upon) [{HOLDER}] [is] (hit|struck) [(by|with) {{moves}}]",
    f"{_WHEN} [{HOLDER}] [is] (hit|struck) by move that makes {{moves:sorts}}",
    "(on|upon) {moves:sorts}",
    defaults=_ANY_MOVE,
)
def hit_by(context: Context, moves: MoveFilter) -> bool:
    return bool(moves(context.move))


@phrases.trigger(
    Moment.TARGETED,
    "when targeted by {moves:a_move}",
    f"{_WHEN} [{HOLDER}] [is] targeted [(by|with) {{moves}}]",
    defaults=_ANY_MOVE,
)
def targeted(context: Context, moves: MoveFilter) -> bool:
    return bool(moves(context.move))


@phrases.trigger(
    Moment.LANDED,
    "after landing {moves:a_move}",
    f"{_WHEN} (holder|user|it|this|this move|move) (hits|attacks|deals damage) [target|foe] [with {{moves}}]",
    f"{_WHEN} {HOLDER} lands {{moves}}",
    "after (attacking|dealing damage|inflicting damage) [with {moves}]",
    "after hitting with {moves}",
    defaults=_ANY_MOVE,
)
def landed(context: Context, moves: MoveFilter) -> bool:
    return bool(moves(context.move))


@phrases.trigger(Moment.USED, "after using {moves:a_move}", f"after [{HOLDER}] uses {{moves}}")
def used_move(context: Context, moves: MoveFilter) -> bool:
    return context.subject is None and bool(moves(context.move))


@phrases.trigger(Moment.USED, "on beginning {moves:a_move}", f"{_WHEN} {HOLDER} begins {{moves}}")
def began_move(context: Context, moves: MoveFilter) -> bool:
    """The subject is the move's targets."""
    return context.subject is not None and bool(moves(context.move))


_always("reacted", Moment.REACTED, "once the target has reacted to a hit", "once target has reacted [to each hit]")


_HP_FALLS = f"(when|whenever|once) ({_ITS} hp|{HOLDER}) (falls|drops)"
_OF_MAX = f"[[of] {_ITS} (max|max hp|hp)]"


def _has_fallen(context: Context, limit: int) -> bool:
    # An item also fires if HP was already below the limit, since its holder may enter the battle that way.
    before, after = context.subject
    return max(after, context.me.hp) <= limit and (before > limit or context.source.origin == "item")


@phrases.trigger(
    Moment.HURT,
    "when its HP falls to {share} or less",
    f"{_HP_FALLS} (to|to or below) {{share}} {_OF_MAX} [or (less|below|lower)]",
)
def hp_falls_to(context: Context, share: Fraction) -> bool:
    return _has_fallen(context, context.me.max_hp * share.numerator // share.denominator)


@phrases.trigger(Moment.HURT, "when its HP falls below {share}", f"{_HP_FALLS} (below|under) {{share}} {_OF_MAX}")
def hp_falls_below(context: Context, share: Fraction) -> bool:
    return _has_fallen(context, (context.me.max_hp * share.numerator - 1) // share.denominator)


@phrases.trigger(
    Moment.STAGE,
    "when a foe lowers its stats",
    f"{_WHEN} [1 of|any of] {_ITS} stats (are lowered|are reduced) by (foe|opponent)",
    f"{_WHEN} (foe|opponent) lowers [1 of|any of] {_ITS} stats",
)
def stat_lowered_by_foe(context: Context) -> bool:
    change, cause, *_ = context.subject
    return bool(change < 0 and cause.side != context.me.seat.side)


@phrases.trigger(
    Moment.STAGE,
    "when another creature lowers its stats",
    f"{_WHEN} [1 of|any of] {_ITS} stats (are lowered|are reduced) by another creature",
)
def stat_lowered_by_another(context: Context) -> bool:
    change, cause, *_ = context.subject
    return bool(change < 0 and cause != context.me.seat)


@phrases.trigger(
    Moment.STAGE,
    "when its stats are lowered",
    f"{_WHEN} [1 of|any of] {_ITS} stats (are lowered|are reduced|fall|drop)",
)
def stat_lowered(context: Context) -> bool:
    return bool(context.subject[0] < 0)


@phrases.trigger(
    Moment.STAGE, "when its stats are raised", f"{_WHEN} [1 of|any of] {_ITS} stats (are raised|are boosted|rise)"
)
def stat_raised(context: Context) -> bool:
    return bool(context.subject[0] > 0)


@phrases.trigger(
    Moment.STAGE,
    "when its stats change",
    f"({_WHEN} [1 of|any of] {_ITS} (stats|stages|stat stages) change|on (stage|stat) change)",
)
def stat_changed(context: Context) -> bool:
    return bool(context.subject[0])


@phrases.trigger(
    Moment.AFFLICTED,
    "on becoming {statuses:afflictions}",
    f"{_WHEN} {HOLDER} (becomes|gets|falls) {{statuses}}",
)
def afflicted(context: Context, statuses: tuple[Id, ...]) -> bool:
    return not context.turn.rules.includes[context.subject].isdisjoint(statuses)


@phrases.trigger(Moment.AFFLICTED, "when another creature leaves it {statuses:afflictions}")
def afflicted_by_another(context: Context, statuses: tuple[Id, ...]) -> bool:
    given = changes.affliction_from(context.me, context.turn.rules.statuses[context.subject])
    return given is not None and given.cause != context.me.position and afflicted(context, statuses)


@phrases.trigger(Moment.AFFLICTED, "on getting a status", f"{_WHEN} {HOLDER} (gets|gains|is given) status [condition]")
def any_affliction(context: Context) -> bool:
    return not context.turn.rules.content.statuses[context.subject].volatile


@phrases.trigger(Moment.AFFLICTED, "when another creature gives it a status")
def any_affliction_by_another(context: Context) -> bool:
    return any_affliction(context) and afflicted_by_another(context, (context.subject,))


@phrases.trigger(
    Moment.FIELD,
    "when {field} starts",
    f"{_WHEN} {{field}} (starts|begins)",
    f"{_WHEN} (weather|terrain) (becomes|changes to) {{field}}",
)
def field_starts(context: Context, field: Id) -> bool:
    what, source = context.subject
    return bool(what == "started" and source.id == field)


@phrases.trigger(Moment.FIELD, "when {field} starts on its side", f"{_WHEN} {{field}} (starts|begins) on {_ITS} side")
def field_starts_here(context: Context, field: Id) -> bool:
    sides = [each.side for each in context.turn.events if isinstance(each, FieldStarted) and each.field == field]
    return field_starts(context, field) and sides[-1:] in ([None], [context.me.seat.side])


@phrases.trigger(Moment.FIELD, "when {field} ends", f"{_WHEN} {{field}} (ends|stops)")
def field_ends(context: Context, field: Id) -> bool:
    what, source = context.subject
    return bool(what == "ended" and source.id == field)


@phrases.trigger(Moment.FIELD, "on a change of {group}", f"{_WHEN} {{group}} (changes|starts)", "on {group} change")
def group_changes(context: Context, group: str) -> bool:
    what, source = context.subject
    return bool(what == "started" and source.origin == group)
