"""Finds "the attacker" for a trigger of lost HP or of fainting."""

from tallgrass.battle.engine.changing.history import blows_this_turn
from tallgrass.battle.engine.turn import Context, Turn
from tallgrass.battle.state.battle import Fighter
from tallgrass.battle.state.bound import Run
from tallgrass.battle.state.events import Hurt, MoveUsed, Seat, Struck


def _cause(turn: Turn, fighter: Fighter) -> Seat | None:
    """The user of the move that took the creature's latest HP, if a move did."""
    earlier = reversed(turn.events)
    loss = next((each for each in earlier if isinstance(each, Struck | Hurt) and each.who == fighter.seat), None)
    if isinstance(loss, Struck):
        return next((blow.attacker for blow in reversed(blows_this_turn(turn, fighter))), None)
    if loss is None or loss.origin != "move":
        return None
    return next((each.who for each in earlier if isinstance(each, MoveUsed) and each.move == loss.source), None)


def against_attacker(run: Run) -> Run:
    """Runs with the attacker as the other creature, or with none if there was none or it has left the field."""

    def aimed(context: Context) -> None:
        usual, seat = context.other, _cause(context.turn, context.me)
        out = (each for each in context.turn.state.active if each and each is not context.me)
        context.other = next((each for each in out if each.seat == seat), None)
        run(context)
        context.other = usual

    return aimed
