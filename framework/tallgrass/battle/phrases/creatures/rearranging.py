"""Rearranging stats, types and the sides' fields, and breaking off a move that is being charged."""

from collections.abc import Mapping

from tallgrass.battle.engine.changing import changes, field_changes
from tallgrass.battle.engine.changing.forms import REARRANGED
from tallgrass.battle.engine.changing.history import TRIED
from tallgrass.battle.engine.turn import Context
from tallgrass.battle.phrases.creatures.types_abilities_items import retype
from tallgrass.battle.phrases.table import Table
from tallgrass.battle.state.battle import Fighter
from tallgrass.model.ids import Id

phrases = Table()


def _restate(context: Context, who: Fighter, stats: Mapping[Id, int]) -> None:
    if who.position >= 0:
        who.stats, who.marks = {**who.stats, **stats}, {**who.marks, REARRANGED: True}
        changes.note(context.turn, who, "stats_rearranged")


def _numbered(who: Fighter, stats: tuple[Id, ...]) -> list[Id]:
    """A stat such as accuracy has stages only."""
    return [stat for stat in stats if stat in who.stats]


@phrases.action("*swap {who:whose} {stat} with its {second:stat}")
def swap_own_stats(context: Context, who: Fighter, stat: Id, second: Id) -> None:
    if stat in who.stats and second in who.stats:
        _restate(context, who, {stat: who.stats[second], second: who.stats[stat]})


@phrases.action("*swap {stats} itself with {who}", "swap {stats} themselves with {who}")
def swap_stats(context: Context, who: Fighter, stats: tuple[Id, ...]) -> None:
    mine, theirs = ({stat: each.stats[stat] for stat in _numbered(who, stats)} for each in (context.me, who))
    _restate(context, context.me, theirs)
    _restate(context, who, mine)


@phrases.action("*share {stats} equally with {who}")
def share_stats(context: Context, who: Fighter, stats: tuple[Id, ...]) -> None:
    means = {stat: (context.me.stats[stat] + who.stats[stat]) // 2 for stat in _numbered(who, stats)}
    _restate(context, context.me, means)
    _restate(context, who, means)


@phrases.condition("{who} <shares a|shares no> type with the user")
def shares_type(context: Context, who: Fighter) -> bool:
    return not set(who.types).isdisjoint(context.me.types)


@phrases.action("{who} takes the type of its first move")
def take_first_move_type(context: Context, who: Fighter) -> None:
    if who.moves and (type := who.moves[0].type) and type not in who.types:
        retype(context, who, (type,))


@phrases.action("*take a type that resists {who:whose} last move")
def take_resisting_type(context: Context, who: Fighter) -> None:
    turn = context.turn
    if who.last_move and (attacking := turn.rules.moves[who.last_move].type):
        factors = {each: turn.rules.effectiveness(attacking, (each,)) for each in turn.rules.content.types}
        if fit := [each for each, (top, bottom) in factors.items() if top < bottom and each not in context.me.types]:
            retype(context, context.me, (turn.rng.pick(fit, "pick"),))


@phrases.condition("{who} <has|has not> used all its other moves", needs_move=True, reads_history=TRIED)
def used_other_moves(context: Context, who: Fighter) -> bool:
    """Since it came in. It must know this move, and another."""
    known, this = {move.id for move in who.moves}, context.move.move.id
    return this in known and len(known) > 1 and known <= {this, *who.marks.get(TRIED, ())}


@phrases.action("*break off {who:whose} charging")
def break_off_charging(context: Context, who: Fighter) -> None:
    if who.lock and who.lock.kind in ("charge", "vanish"):
        who.lock, state = None, context.turn.state
        state.planned = state.planned and tuple(each for each in state.planned if each[0] != who.position)
        changes.note(context.turn, who, "interrupted")


@phrases.action("*clear {field} from {who:whose} side", passes_decoy=True)
def end_side_field(context: Context, who: Fighter, field: Id) -> None:
    if active := field_changes.field_from(context.turn, who, context.turn.rules.fields[field]):
        field_changes.end_field(context.turn, active)


@phrases.action("*swap the two sides' fields")
def swap_sides(context: Context) -> None:
    field_changes.swap_sides(context.turn)
