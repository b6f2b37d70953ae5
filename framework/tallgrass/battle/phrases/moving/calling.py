"""Calling a move that is not the user's own, and asking about the move that was made last."""

from collections.abc import Iterable

from tallgrass.battle.effects.move_filters import MoveFilter
from tallgrass.battle.engine.changing.history import MOVED, latest_move
from tallgrass.battle.engine.turn import Context, Hit
from tallgrass.battle.phrases.moving.chosen_moves import chosen_hit
from tallgrass.battle.phrases.moving.move_modifiers import call
from tallgrass.battle.phrases.table import Table
from tallgrass.battle.state.battle import Fighter
from tallgrass.battle.state.bound import BoundMove
from tallgrass.model.ids import Id

phrases = Table()


def _call_any(context: Context, candidates: Iterable[BoundMove], left_out: MoveFilter) -> None:
    me = context.me
    allowed = [each for each in candidates if each.id != context.source.id and not left_out(Hit(me, me, each))]
    call(context, context.turn.rng.pick(allowed, "pick").id if allowed else None, anew=True)


@phrases.action("*use a random move other than {moves}", step="aftermath")
def random_move_except(context: Context, moves: MoveFilter) -> None:
    rules = context.turn.rules
    _call_any(context, (rules.moves[each] for each in rules.content.moves), moves)


@phrases.action("*use a teammate's random move other than {moves}", step="aftermath")
def call_teammates_move(context: Context, moves: MoveFilter) -> None:
    me = context.me
    team = (each for each in context.turn.state.teams[me.seat.side] if each.party == me.party and each.seat != me.seat)
    _call_any(context, (move for each in team for move in each.moves), moves)


@phrases.action("*use its own random move other than {moves}", step="aftermath")
def call_own_move_except(context: Context, moves: MoveFilter) -> None:
    _call_any(context, context.me.moves, moves)


@phrases.action("*use {who:whose} chosen move", step="aftermath")
def call_chosen_move(context: Context, who: Fighter) -> None:
    if (hit := chosen_hit(context, who)) and hit.move.id != context.source.id:
        call(context, hit.move.id)


def _fits(context: Context, move: Id, moves: MoveFilter) -> bool:
    return bool(moves(Hit(context.me, context.me, context.turn.rules.moves[move])))


@phrases.condition(
    "the last move that anyone made <was|was not> {moves:a_move}",
    "last move that anyone made {is} {moves}",
    reads_history=MOVED,
)
def latest_move_was(context: Context, moves: MoveFilter) -> bool:
    return (latest := latest_move(context.turn)) is not None and _fits(context, latest[2], moves)


@phrases.condition(
    "{moves:a_move} <has|has not> just worked this turn", "{moves} {does} just worked this turn", reads_history=MOVED
)
def just_worked(context: Context, moves: MoveFilter) -> bool:
    """Whether the move before this one was such a move, and did not fail."""
    turn, _, move, succeeded = latest_move(context.turn) or (0, 0, "", False)
    return succeeded and turn == context.turn.state.turn and _fits(context, move, moves)
