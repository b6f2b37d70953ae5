"""What has happened to each creature. A battle keeps only the kinds of fact that its effects ask about.

Each kind that is kept is a key of every fighter's notes, so testing for the key is all that the others cost.
"""

from collections.abc import Iterable
from typing import NamedTuple

from tallgrass.battle.engine.rule_tables import RuleTables
from tallgrass.battle.engine.turn import Hit, Turn
from tallgrass.battle.state import events
from tallgrass.battle.state.battle import Fighter
from tallgrass.battle.state.bound import BoundMove, Ratio
from tallgrass.model.ids import Id

BLOWS = "blows"
"""How many strikes it has taken, and those of the latest turn on which it took any."""
RAISED, LOWERED, FAILED = "raised_turn", "lowered_turn", "failed_turn"
HURT, CAME_LATE = "hurt_turn", "late_turn"
"""The latest turn on which it lost HP other than to a strike, and on which it came in once the moves had begun."""
MOVED = "moved"
"""Its latest move, after two numbers that sort moves by when they were made, and whether it worked."""
TRIED = "tried"
"""Holds nothing. While it is there, the fighter's marks list the moves that it has made since it came in."""
PURSUIT = "pursuit"
"""Holds nothing. It is there if a move may strike the creature as it switches out."""


class Blow(NamedTuple):
    """A strike that a creature took."""

    turn: int
    attacker: events.Seat
    move: BoundMove
    type: Id | None
    effectiveness: Ratio
    priority: int
    amount: int


def facts_asked(rules: RuleTables, fighters: Iterable[Fighter]) -> frozenset[str]:
    facts = rules.history_always_kept
    for fighter in fighters:
        for move in fighter.moves:
            if move.reads_history:
                facts |= move.reads_history
        for source in (fighter.ability, fighter.item):
            if source and source.reads_history:
                facts |= source.reads_history
    return facts


def begin_keeping(fighter: Fighter, facts: frozenset[str]) -> None:
    fighter.notes = {**dict.fromkeys(sorted(facts)), **fighter.notes}


def admit(turn: Turn) -> None:
    """Call this when a creature joins the battle, since it may ask what nobody did."""
    everyone = [each for team in turn.state.teams for each in team]
    facts = facts_asked(turn.rules, everyone)
    for fighter in everyone:
        if not facts <= fighter.notes.keys():
            begin_keeping(turn.edit(fighter), facts)


def blows_of(fighter: Fighter) -> tuple[int, tuple[Blow, ...]]:
    return fighter.notes.get(BLOWS) or (0, ())


def blows_this_turn(turn: Turn, fighter: Fighter) -> tuple[Blow, ...]:
    _, blows = blows_of(fighter)
    return blows if blows and blows[0].turn == turn.state.turn else ()


def as_hit(turn: Turn, fighter: Fighter, blow: Blow) -> Hit:
    """Enough of the blow's hit for a move filter to test."""
    hit = Hit(turn.state.teams[blow.attacker.side][blow.attacker.member], fighter, blow.move)
    hit.type, hit.effectiveness, hit.priority = blow.type, blow.effectiveness, blow.priority
    return hit


def record_strike(turn: Turn, hit: Hit) -> None:
    target, now = hit.target, turn.state.turn
    count, blows = target.notes[BLOWS] or (0, ())
    blow = Blow(now, hit.user.seat, hit.move, hit.type, hit.effectiveness, hit.priority, hit.amount)
    target.notes = {**target.notes, BLOWS: (count + 1, (*blows, blow) if blows and blows[0].turn == now else (blow,))}


def record_stage(turn: Turn, fighter: Fighter, change: int) -> None:
    if (fact := RAISED if change > 0 else LOWERED) in fighter.notes:
        state = turn.state
        # Replacing a fainted creature belongs to the turn that has just ended.
        now = state.turn - (state.planned is None and state.request.kind == "replace")
        fighter.notes = {**fighter.notes, fact: now}


def record_turn(turn: Turn, fighter: Fighter, fact: str) -> None:
    if fact in fighter.notes:
        fighter.notes = {**fighter.notes, fact: turn.state.turn}


def latest_move(turn: Turn) -> tuple[int, int, Id, bool] | None:
    """The `MOVED` note of whoever moved last."""
    return max(filter(None, (each.notes.get(MOVED) for team in turn.state.teams for each in team)), default=None)


def record_stop(turn: Turn, fighter: Fighter) -> None:
    record_turn(turn, fighter, FAILED)


def record_move(turn: Turn, user: Fighter, move: BoundMove, succeeded: bool) -> None:
    """Neither charging nor meeting protection is a failure."""
    if TRIED in user.notes:
        user.marks = {**user.marks, TRIED: frozenset({move.id, *user.marks.get(TRIED, ())})}
    if MOVED in user.notes:
        # A move that was called counts, and not the one that called it.
        used = (each for each in reversed(turn.events) if isinstance(each, events.MoveUsed) and each.who == user.seat)
        made = next((each.move for each in used), move.id)
        user.notes = {**user.notes, MOVED: (turn.state.turn, -len(turn.state.planned or ()), made, succeeded)}
    if succeeded or FAILED not in user.notes:
        return
    for event in reversed(turn.events):
        what = event.what if isinstance(event, events.Note) else None
        if what in ("charging", "protected"):
            return
        if what in ("missed", "immune", "failed") or isinstance(event, events.MoveUsed):
            record_stop(turn, user)
            return
