"""What has happened to each creature. It is kept only in battles that have an effect that asks."""

from typing import Any, NamedTuple

from tallgrass.battle.engine.turn import Hit, Turn
from tallgrass.battle.state import events
from tallgrass.battle.state.battle import Fighter
from tallgrass.battle.state.bound import BoundMove, Ratio
from tallgrass.model.ids import Id

HISTORY = "history"


class Blow(NamedTuple):
    """A strike that a creature took."""

    turn: int
    attacker: events.Seat
    move: BoundMove
    type: Id | None
    effectiveness: Ratio
    priority: int
    amount: int


class History(NamedTuple):
    times_hit: int = 0
    blows: tuple[Blow, ...] = ()
    """Those of the latest turn on which it took any."""
    raised_turn: int = -1
    lowered_turn: int = -1
    failed_turn: int = -1
    moved: tuple[int, int, Id] | None = None
    """Its latest move, after two numbers that sort moves by when they were made."""


_BLANK = History()
FIRST_NOTES = {HISTORY: _BLANK}


def history_of(fighter: Fighter) -> History:
    history: History = fighter.notes.get(HISTORY, _BLANK)
    return history


def _update(fighter: Fighter, **changes: Any) -> None:
    if history := fighter.notes.get(HISTORY):
        fighter.notes = {**fighter.notes, HISTORY: history._replace(**changes)}


def blows_this_turn(turn: Turn, fighter: Fighter) -> tuple[Blow, ...]:
    blows = history_of(fighter).blows
    return blows if blows and blows[0].turn == turn.state.turn else ()


def as_hit(turn: Turn, fighter: Fighter, blow: Blow) -> Hit:
    """Enough of the blow's hit for a move filter to test."""
    hit = Hit(turn.state.teams[blow.attacker.side][blow.attacker.member], fighter, blow.move)
    hit.type, hit.effectiveness, hit.priority = blow.type, blow.effectiveness, blow.priority
    return hit


def record_strike(turn: Turn, hit: Hit) -> None:
    target = hit.target
    blow = Blow(turn.state.turn, hit.user.seat, hit.move, hit.type, hit.effectiveness, hit.priority, hit.amount)
    _update(target, times_hit=history_of(target).times_hit + 1, blows=(*blows_this_turn(turn, target), blow))


def record_stage(turn: Turn, fighter: Fighter, change: int) -> None:
    state = turn.state
    # Replacing a fainted creature belongs to the turn that has just ended.
    now = state.turn - (state.planned is None and state.request.kind == "replace")
    _update(fighter, **{"raised_turn" if change > 0 else "lowered_turn": now})


def record_stop(turn: Turn, fighter: Fighter) -> None:
    _update(fighter, failed_turn=turn.state.turn)


def record_move(turn: Turn, user: Fighter, move: BoundMove, succeeded: bool) -> None:
    """Neither charging nor meeting protection is a failure."""
    state = turn.state
    _update(user, moved=(state.turn, -len(state.planned or ()), move.id))
    for event in () if succeeded else reversed(turn.events):
        if isinstance(event, events.MoveUsed) or (
            isinstance(event, events.Note) and event.what in ("missed", "immune", "failed")
        ):
            record_stop(turn, user)
            return
        if isinstance(event, events.Note) and event.what in ("charging", "protected"):
            return
