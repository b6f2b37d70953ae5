"""Runs one creature's turn: the move that it chose, or the one that it is locked or forced into."""

from tallgrass.battle.engine.acting import costs
from tallgrass.battle.engine.acting.hindrances import is_hindered
from tallgrass.battle.engine.acting.move_steps import use_move
from tallgrass.battle.engine.changing import changes, history
from tallgrass.battle.engine.choices import FORCES_ANOTHER, STOPS, forbids, usable_moves
from tallgrass.battle.engine.turn import Hit, Turn
from tallgrass.battle.state import events
from tallgrass.battle.state.battle import FALLBACK, Choice, Fighter
from tallgrass.battle.state.bound import BoundMove
from tallgrass.battle.state.moments import BEFORE_MOVE, PRICE, RESTRICT

CHARGED = "charged"
"""In a fighter's marks: the latest turn on which it made a move that it had charged."""


def chosen_move(turn: Turn, user: Fighter, waits: bool, slot: int) -> BoundMove:
    if waits:
        return user.lock.move if user.lock else turn.rules.fallback
    if slot == FALLBACK:
        return turn.rules.fallback
    move = user.moves[slot]
    return turn.rules.transformed_move(user.transformation.source.id, move) if user.transformation else move


def _forced_move(turn: Turn, user: Fighter) -> tuple[int, int]:
    """The slot of the move that a creature is held to, and any other ban on it."""
    slot = usable_moves(turn.rules, turn.state, user)[0]
    for each, move in enumerate(user.moves) if slot == FALLBACK else ():
        if (ban := forbids(turn, user, move)) & (STOPS | FORCES_ANOTHER) == STOPS:
            return each, ban
    return slot, 0


def take_turn(turn: Turn, user: Fighter, choice: Choice, priority: float | None) -> None:
    """`priority` is the value that turn ordering used, or None if the move needed no ordering."""
    waits, slot, lock = choice.kind == "wait", choice.slot, user.lock
    user.acted_turn = turn.state.turn
    if waits and (not lock or lock.kind == "recharge"):
        user.lock = None
        changes.note(turn, user, "recharging")
        return
    ban, target = 0, choice.target
    if user.hooks[RESTRICT] and slot != FALLBACK:
        ban = forbids(turn, user, lock.move if waits and lock else user.moves[slot])
        if ban & FORCES_ANOTHER and not waits:
            (slot, ban), priority = _forced_move(turn, user), None
            foes = turn.state.foes(user.seat.side)
            target = turn.rng.pick(foes, "pick").position if len(foes) > 1 else None
    move = chosen_move(turn, user, waits, slot) if waits or slot < 0 or user.transformation else user.moves[slot]
    if (user.hooks[BEFORE_MOVE] or user.volatiles or (user.status and user.status.turns is not None)) and _is_stopped(
        turn, user, move
    ):
        user.lock, user.streak = None if waits else user.lock, 0
        user.moves_made += 1
        if user.notes:
            history.record_stop(turn, user)
        return
    short = None
    if waits and lock and not ban & STOPS:
        target, user.item_is_new = lock.target, False
        if lock.kind != "rampage":
            user.marks = {**user.marks, CHARGED: turn.state.turn}
        if lock.kind == "rampage" and move in user.moves and not move.pays_once:
            short = costs.pay(turn, user, user.moves.index(move))
    elif slot == FALLBACK:
        changes.note(turn, user, "no_moves")
    elif (
        ban & STOPS
        or not user.pp[slot]
        or (user.moves[slot].prices and costs.unaffordable(turn, user, user.moves[slot]))
    ):
        turn.events.append(events.Stopped(user.seat, "move", move.id))
        user.lock = None if waits else lock
        history.record_stop(turn, user)
        return
    else:
        if user.moves[slot].prices or user.hooks[PRICE]:
            short = costs.pay(turn, user, slot)
        elif user.pp[slot] > 0:
            left = [*user.pp]
            left[slot] -= 1
            user.pp = tuple(left)
        user.item_is_new = False
        if user.last_move != user.moves[slot].id:
            user.last_move, user.streak = user.moves[slot].id, 0
    user.lock = None
    succeeded = use_move(turn, user, move, target, priority, lock if waits else None)
    if user.position >= 0:
        # A lock added after the choice was made applies next turn.
        user.lock = user.lock or (None if waits else lock)
        user.streak = user.streak + 1 if succeeded else 0
        user.moves_made += 1
        if user.notes:
            history.record_move(turn, user, move, succeeded)
        if short:
            costs.overspend(turn, user, short)


def _is_stopped(turn: Turn, user: Fighter, move: BoundMove) -> bool:
    if turn.rules.rules.hindrances:
        return is_hindered(turn, user, move)
    for affliction in changes.afflictions(user):
        if affliction.source.counts_moves and affliction.turns == 0:
            changes.end_affliction(turn, user, affliction)
        elif affliction.source.counts_moves and affliction.turns:
            changes.update_affliction(user, affliction, affliction.shortened())
    foe = turn.state.facing(user)
    stopped = user.hooks[BEFORE_MOVE] and turn.fire(
        BEFORE_MOVE, user.hooks[BEFORE_MOVE], user, foe, Hit(user, foe or user, move)
    )
    return bool(stopped or turn.fleeing) or not user.hp or user.position < 0
