"""Inflicting and curing statuses, and restrictions on moves."""

from tallgrass.battle.effects.move_filters import MoveFilter
from tallgrass.battle.engine.changing import changes, field_changes
from tallgrass.battle.engine.choices import FORCES_ANOTHER, ONLY_UNCHOSEN, STOPS
from tallgrass.battle.engine.turn import Context
from tallgrass.battle.phrases.table import Table
from tallgrass.battle.state import events
from tallgrass.battle.state.battle import Fighter
from tallgrass.lang.effects.tokens.terms import VICTIM
from tallgrass.model.ids import Id
from tallgrass.model.nodes import Who
from tallgrass.model.phrases import Moment

phrases = Table()
_OWN = {"who": Who.SELF}
_ANY_STATUS = "[all|any] [major] status [conditions|problems|ailments|effects]"


@phrases.action(
    "*inflict {status} on {who}",
    "[being] {status} {who?}",
    "(inflict|cause|induce|apply|give) {status} [status] [(on|upon|to|in) {who}]",
    "(make|cause|leave|give|render) {who} [to] [become|fall|get|be] {status}",
    "(put|send|lull) {who} to {status}",
    "(inflict|afflict|leave) {who} with {status}",
    "{who} [is|becomes|falls|gets|goes to] {status}",
    defaults={"who": VICTIM, "turns": None},
)
def inflict(context: Context, who: Fighter, status: Id, turns: tuple[int, int] | None, replaces: bool) -> None:
    changes.inflict(context.turn, who, status, turns, context.me, replaces)


@phrases.action(
    "*cure {who} of {statuses}",
    "(cure|heal|remove|end) {who:whose?} {statuses}",
    "(cure|heal|remove) {statuses} (from|on|in) {who}",
    "{who} (is cured of|recovers from) {statuses}",
    defaults=_OWN,
)
def cure(context: Context, who: Fighter, statuses: tuple[Id, ...]) -> None:
    includes = context.turn.rules.includes
    for each in changes.afflictions(who):
        if each.source.origin == "status" and not includes[each.source.id].isdisjoint(statuses):
            changes.end_affliction(context.turn, who, each)


@phrases.action(
    "*cure {who} of any status",
    "cure {who}",
    f"(cure|heal|remove) {{who:whose?}} {_ANY_STATUS}",
    f"(cure|heal) {{who}} of [its] {_ANY_STATUS}",
    f"{{who}} is cured of [its] {_ANY_STATUS}",
    defaults=_OWN,
)
def cure_any(context: Context, who: Fighter) -> None:
    if who.status:
        changes.end_affliction(context.turn, who, who.status)


@phrases.action("*give {who} the same status")
def share_status(context: Context, who: Fighter) -> None:
    if status := context.me.status:
        changes.inflict(context.turn, who, status.source.id, None, context.me)


@phrases.action("*pass its status to {who}", "pass (user|holder) status to {who}")
def pass_status(context: Context, who: Fighter) -> None:
    """The giver is cured only if the other takes the status."""
    if not who.status:
        share_status(context, who)
        if who.status:
            cure_any(context, context.me)


@phrases.action(
    "this effect ends", "[it|this|this status|status|effect] (ends|wears off)", kinds=("status", "field", "lingering")
)
def end_effect(context: Context) -> None:
    turn, me = context.turn, context.me
    if affliction := changes.affliction_from(me, context.source):
        changes.end_affliction(turn, me, affliction)
    elif field := field_changes.field_from(turn, me, context.source):
        field_changes.end_field(turn, field)


@phrases.rule(
    Moment.RESIST,
    "{who} is immune to {statuses}",
    "{who?} [is] immune to {statuses}",
    "{who?} can not [be|become|fall|get] {statuses}",
    "prevent {statuses}",
    defaults=_OWN,
)
def immune_to_statuses(context: Context, statuses: tuple[Id, ...]) -> None:
    what, status = context.subject
    context.answer |= what == "status" and not context.turn.rules.includes[status].isdisjoint(statuses)


@phrases.rule(
    Moment.RESIST,
    "{who} is immune to status conditions",
    f"{{who?}} ([is] immune to|can not (get|gain|be given)) {_ANY_STATUS}",
    f"prevent {_ANY_STATUS}",
    defaults=_OWN,
)
def immune_to_any_status(context: Context) -> None:
    what, status = context.subject
    context.answer |= what == "status" and not context.turn.rules.content.statuses[status].volatile


@phrases.rule(
    Moment.RESIST,
    "{types:all_types} types are immune",
    "{types} type [creatures] (are immune|are unaffected|are not affected) [to it|to this]",
    "(does not affect|has no effect on) {types} type [creatures]",
)
def types_immune(context: Context, types: tuple[Id, ...]) -> None:
    """The binder also keeps the effect's other actions off those types."""
    if hit := context.hit:
        hit.blocked |= not set(types).isdisjoint(hit.target.types)
    elif context.subject == ("start", context.source.id):
        context.answer |= not set(types).isdisjoint(context.me.types)


@phrases.action(
    "{who} cannot move",
    "{who?} ((can not|is unable to|fails to|does not|not) (move|act|attack)|(loses|skips) its turn)",
    "(prevent|stop|keep) {who} from (moving|acting)",
    defaults=_OWN,
)
def stop_move(context: Context, who: Fighter) -> None:
    context.answer = 1
    context.turn.events.append(events.Stopped(who.seat, context.source.origin, context.source.id))


def _ban(context: Context, how: int) -> None:
    """Bans the move. An item's ban affects only future choices, so an item received mid-turn cannot cancel a move."""
    context.answer |= ONLY_UNCHOSEN if context.source.origin == "item" else how


@phrases.rule(
    Moment.RESTRICT,
    "{who} cannot use {moves}",
    "{who?} (can not|can no longer|is unable to) (use|select|choose) {moves}",
    "(prevent|stop|keep) {who} from using {moves}",
    defaults=_OWN,
)
def cannot_use(context: Context, moves: MoveFilter) -> None:
    if moves(context.move):
        _ban(context, STOPS)


@phrases.rule(Moment.RESTRICT, "{who} can only use {moves}", "{who} can use only {moves}")
def can_only_use(context: Context, moves: MoveFilter) -> None:
    if not moves(context.move):
        _ban(context, FORCES_ANOTHER)


@phrases.rule(
    Moment.RESTRICT,
    "{who} cannot use the same move twice in a row",
    "{who?} can not repeat [its] [last] move",
    defaults=_OWN,
)
def cannot_repeat(context: Context) -> None:
    if context.move.move.id == context.me.last_move:
        _ban(context, ONLY_UNCHOSEN)


@phrases.rule(
    Moment.RESTRICT,
    "{who:whose} last move is disabled",
    "{who?} can not use its last move",
    "disable {who:whose} last [used] move",
    defaults=_OWN,
)
def move_disabled(context: Context) -> None:
    """Bans the move that the holder had last used when the effect began."""
    since = changes.affliction_from(context.me, context.source)
    if context.move.move.id == (since.move if since else context.me.last_move):
        _ban(context, STOPS)


@phrases.rule(
    Moment.RESTRICT,
    "{who} can only repeat its last move",
    "{who?} (must repeat|can only use|can use only|is locked into) (its last move|first move it uses|1 move)",
    "{who?} (can only use|can use only|is locked into) (first move it uses|1 move) until it switches out",
    "force {who} to repeat its last move",
    defaults=_OWN,
)
def must_repeat(context: Context) -> None:
    me = context.me
    if me.last_move not in (None, context.move.move.id) and not (me.item_is_new and context.source is me.item):
        _ban(context, FORCES_ANOTHER)
