"""Answering the last blow of some kind that a foe struck this turn."""

from tallgrass.battle.effects.move_filters import MoveFilter
from tallgrass.battle.engine.acting.aiming import AIMED_AT
from tallgrass.battle.engine.changing.history import BLOWS, Blow, as_hit, blows_this_turn
from tallgrass.battle.engine.turn import Context
from tallgrass.battle.phrases.table import Table
from tallgrass.battle.state.battle import Fighter
from tallgrass.battle.state.bound import Ratio
from tallgrass.model.phrases import Moment

phrases = Table()


def _last_blow(context: Context, who: Fighter, moves: MoveFilter) -> Blow | None:
    turn = context.turn
    from_foes = (each for each in reversed(blows_this_turn(turn, who)) if each.attacker.side != who.seat.side)
    return next((each for each in from_foes if moves(as_hit(turn, who, each))), None)


@phrases.value("the last blow that {who} took from {moves}", reads_history=BLOWS)
def last_blow(context: Context, who: Fighter, moves: MoveFilter) -> Ratio:
    return blow.amount if (blow := _last_blow(context, who, moves)) else 0, 1


@phrases.rule(Moment.PREPARE, "*answer the last blow from {moves}", reads_history=BLOWS, kinds=("move",))
def answer_blow(context: Context, moves: MoveFilter) -> None:
    """Goes to the foe that struck it, and fails if there is none on the field."""
    hit = context.move
    blow = _last_blow(context, hit.user, moves)
    foes = context.turn.state.foes(hit.user.seat.side)
    if attacker := next((each for each in foes if blow and each.seat == blow.attacker), None):
        hit.set(AIMED_AT, attacker)
    else:
        hit.fails = True
