"""Remembering an amount or a move, and using it later. A creature forgets when it leaves the field."""

from tallgrass.battle.effects.move_filters import MoveFilter
from tallgrass.battle.engine.changing import changes
from tallgrass.battle.engine.changing.history import MOVED, latest_move
from tallgrass.battle.engine.choices import STOPS
from tallgrass.battle.engine.fighters import SET_ASIDE
from tallgrass.battle.engine.turn import Amount, Context, Hit
from tallgrass.battle.phrases.creatures.health import of_max_hp, whole
from tallgrass.battle.phrases.moving.move_modifiers import call
from tallgrass.battle.phrases.table import Table
from tallgrass.battle.state import events
from tallgrass.battle.state.battle import Fighter
from tallgrass.battle.state.bound import Ratio
from tallgrass.model.nodes import Who
from tallgrass.model.phrases import Moment

phrases = Table()
_AMOUNT, _MOVE = "remembered_amount", "remembered_move"


def _rememberer(context: Context) -> Fighter:
    """A delayed effect reads what its caster remembered."""
    return context.subject if isinstance(context.subject, Fighter) else context.me


@phrases.action(
    "*remember {amount}",
    "(store|note) {amount}",
    tidy=lambda action: action.but(amount=of_max_hp(action["amount"], Who.SELF)),
)
def remember_amount(context: Context, amount: Amount) -> None:
    context.me.marks = {**context.me.marks, _AMOUNT: whole(context, amount)}


@phrases.value("the remembered amount", "(remembered|stored) (amount|value|number)")
def remembered_amount(context: Context) -> Ratio:
    return _rememberer(context).marks.get(_AMOUNT, 0), 1


@phrases.action("*remember {who:whose} last move", "(memorize|memorise|note) {who:whose} last [used] move")
def remember_move(context: Context, who: Fighter) -> None:
    if who.last_move not in (None, context.source.id):
        context.me.marks = {**context.me.marks, _MOVE: who.last_move}
        changes.note(context.turn, context.me, "remembered")


@phrases.condition(
    "{who} <remembers a|remembers no> move", "{who} {does} remember move", "{who} remembers no move {negated=yes}"
)
def remembers_move(context: Context, who: Fighter) -> bool:
    return _MOVE in who.marks


@phrases.action("*use the remembered move", step="aftermath")
def call_remembered(context: Context) -> None:
    move = _rememberer(context).marks.get(_MOVE)
    call(context, move if move != context.source.id else None)


@phrases.action(
    "*use one of its other {moves} at random",
    "use (another|random) [of its] (known move|move it knows|move that it knows|own move)",
    "use random 1 of (its|user) [own|other] {moves}",
    "use 1 of (its|user) [own|other] {moves} at random",
    defaults={"moves": ()},
    step="aftermath",
)
def call_own_move(context: Context, moves: MoveFilter) -> None:
    """Leaves out the moves that charge or call another."""
    me = context.me
    known = [each for each in me.moves if not each.indirect and moves(Hit(me, context.other or me, each))]
    call(context, context.turn.rng.pick(known, "pick").id if known else None, anew=True)


@phrases.action(
    "*use the last move that anyone made",
    "(use|copy) last move [that was] (used|made) [in battle|by anyone]",
    step="aftermath",
    reads_history=MOVED,
)
def call_latest_move(context: Context) -> None:
    latest = latest_move(context.turn)
    call(context, latest[2] if latest and latest[2] != context.source.id else None, anew=True)


@phrases.action(
    "*borrow {who:whose} last move in place of this one",
    "(learn|copy|borrow) {who:whose} last [used] move in place of (this 1|this move|this)",
    "(this move|this 1) (is replaced by|becomes) {who:whose} last [used] move",
    "last move [that] {who} used replaces (this 1|this move)",
    kinds=("move",),
)
def borrow_move(context: Context, who: Fighter) -> None:
    me, known = context.me, [each.id for each in context.me.moves]
    if who.last_move is None or who.last_move in known or context.source.id not in known or "copy" in me.marks:
        return
    slot, move = known.index(context.source.id), context.turn.rules.moves[who.last_move]
    me.marks = {**me.marks, SET_ASIDE: (*me.marks.get(SET_ASIDE, ()), (slot, me.moves[slot], me.pp[slot]))}
    me.moves = (*me.moves[:slot], move, *me.moves[slot + 1 :])
    me.pp = (*me.pp[:slot], move.pp, *me.pp[slot + 1 :])
    context.turn.events.append(events.MoveBorrowed(me.seat, move.id))


@phrases.rule(
    Moment.RESTRICT,
    "{who} cannot use a move that {knower:who} knows",
    "{who} can not (use|select|choose) [any] move ([that] {knower:who} [also] knows|known by {knower:who})",
)
def cannot_use_shared(context: Context, knower: Who) -> None:
    known = context.me if knower is Who.SELF else context.other
    if known and any(each.id == context.move.move.id for each in known.moves):
        context.answer |= STOPS
