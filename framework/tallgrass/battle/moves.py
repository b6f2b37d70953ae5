"""A creature makes its move."""

from tallgrass.battle import changes, damage, events
from tallgrass.battle.bound import BoundMove
from tallgrass.battle.choices import forbids
from tallgrass.battle.moments import (
    BEFORE_MOVE,
    ENDURE,
    HIT,
    HURT,
    KNOCKOUT,
    LANDED,
    MISSED,
    PRIORITY,
    RESTRICT,
    TARGETED,
    USE,
)
from tallgrass.battle.state import FALLBACK, Choice, Fighter, Lock
from tallgrass.battle.turn import Hit, Turn, new_context

_SINGLE = ("foe", "none")


def _chosen_move(turn: Turn, user: Fighter, waits: bool, slot: int) -> BoundMove:
    if waits:
        return user.lock.move if user.lock else turn.rules.fallback
    if slot == FALLBACK:
        return turn.rules.fallback
    move = user.moves[slot]
    return turn.rules.transformed_move(user.transformation.source.id, move) if user.transformation else move


def priority_of(turn: Turn, user: Fighter, choice: Choice) -> int:
    move = _chosen_move(turn, user, choice.kind == "wait", choice.slot)
    if not (hooks := move.hooks[PRIORITY] + user.hooks[PRIORITY]):
        return move.priority
    foe = turn.state.facing(user)
    return move.priority + new_context(turn, PRIORITY, user, foe, Hit(user, foe or user, move)).run(hooks)


def take_turn(turn: Turn, user: Fighter, choice: Choice) -> None:
    waits, slot, lock = choice.kind == "wait", choice.slot, user.lock
    move = _chosen_move(turn, user, waits, slot)
    user.acted_turn = turn.state.turn
    if waits and (not lock or lock.kind == "recharge"):
        user.lock = None
        changes.note(turn, user, "recharging")
        return
    if (user.hooks[BEFORE_MOVE] or user.volatiles or (user.status and user.status.turns is not None)) and _is_stopped(
        turn, user, move
    ):
        user.lock, user.streak = None, 0
        user.moves_made += 1
        return
    if lock:
        if lock.kind == "rampage" and move in user.moves:
            _spend(user, user.moves.index(move))
    elif slot == FALLBACK:
        changes.note(turn, user, "no_moves")
    elif user.hooks[RESTRICT] and forbids(turn, user, user.moves[slot]):
        # It was restricted after it chose.
        turn.events.append(events.Stopped(user.seat, "move", move.id))
        return
    else:
        _spend(user, slot)
        if user.last_move != user.moves[slot].id:
            user.last_move, user.streak = user.moves[slot].id, 0
    succeeded = use_move(turn, user, move, lock.target if lock else choice.target)
    if user.position >= 0:
        user.streak = user.streak + 1 if succeeded else 0
        user.moves_made += 1


def _spend(user: Fighter, slot: int) -> None:
    if user.pp[slot] > 0:
        left = [*user.pp]
        left[slot] -= 1
        user.pp = tuple(left)


def _is_stopped(turn: Turn, user: Fighter, move: BoundMove) -> bool:
    for affliction in changes.afflictions(user):
        if affliction.source.counts_moves and affliction.turns == 0:
            changes.end_affliction(turn, user, affliction)
        elif affliction.source.counts_moves and affliction.turns:
            changes.update_affliction(user, affliction, affliction.shortened())
    foe = turn.state.facing(user)
    stopped = user.hooks[BEFORE_MOVE] and turn.fire(
        BEFORE_MOVE, user.hooks[BEFORE_MOVE], user, foe, Hit(user, foe or user, move)
    )
    return bool(stopped) or not user.hp or user.position < 0


def _targets(turn: Turn, user: Fighter, move: BoundMove, chosen: int | None) -> list[Fighter]:
    state = turn.state
    if move.aim == "none":
        return [state.facing(user) or user]
    if move.aim == "foe":
        aimed = state.active[chosen] if chosen is not None else None
        target = aimed if aimed and aimed is not user else state.facing(user)
        return [target] if target and target.hp else []
    allies = state.foes(1 - user.seat.side)
    if user in allies:
        allies.remove(user)
    return allies if move.aim == "ally" else state.foes(user.seat.side) + (allies if move.aim == "others" else [])


def use_move(turn: Turn, user: Fighter, move: BoundMove, chosen: int | None) -> bool:
    """Returns whether it did anything."""
    log = turn.events
    log.append(events.MoveUsed(user.seat, move.id))
    opposite = turn.state.active[user.position ^ 1] if chosen is None and move.aim in _SINGLE else None
    targets = [opposite] if opposite and opposite.hp else _targets(turn, user, move, chosen)
    earlier, user.lock = user.lock, None
    first = damage.prepare(turn, user, targets[0], move) if targets else None
    if not first or first.fails:
        changes.note(turn, user, "failed")
        return False
    if first.charge and not earlier:
        user.lock = Lock("vanish" if first.charge == "vanish" else "charge", move, chosen)
        changes.note(turn, user, "charging")
        return False
    if first.rampage:
        _go_on_rampaging(turn, first, earlier, chosen)
    mark = len(log)
    if move.aim == "none":
        turn.fire(USE, move.hooks[USE], user, first.target, first)
        succeeded = len(log) > mark
    elif len(targets) == 1:
        succeeded = _reach(turn, first)
    else:
        done: set[int] = set()
        succeeded = False
        for target in targets:
            if target.hp and target.position >= 0 and user.position >= 0:
                hit = first if target is first.target else damage.prepare(turn, user, target, move)
                hit.spread, hit.done, hit.last_of_rampage = True, done, first.last_of_rampage
                succeeded |= _reach(turn, hit)
    if len(log) == mark and user.position not in turn.state.leaving:
        changes.note(turn, user, "failed")
        succeeded = False
    if first.rampage and not succeeded:
        user.lock = None
    return succeeded


def _go_on_rampaging(turn: Turn, hit: Hit, earlier: Lock | None, chosen: int | None) -> None:
    user, move = hit.user, hit.move
    assert hit.rampage
    left = (earlier.turns if earlier and earlier.kind == "rampage" else turn.rng.between(*hit.rampage, "duration")) - 1
    if left and move in user.moves and user.pp[user.moves.index(move)]:
        user.lock = Lock("rampage", move, chosen, left)
    else:
        hit.last_of_rampage = True


def _reach(turn: Turn, hit: Hit) -> bool:
    user, target, move = hit.user, hit.target, hit.move
    shielded = target.protected_turn == turn.state.turn and move.aim != "ally"
    if shielded and hit.breaks_protection:
        target.protected_turn, shielded = -1, False
    if shielded and not move.through_protection[0]:
        return _miss(turn, hit, "protected")
    mark = len(turn.events)
    if hooks := target.hooks[TARGETED]:
        turn.fire(TARGETED, hooks, target, user, hit)
    if damage.is_immune(turn, hit) or hit.fails:
        return _miss(turn, hit, "immune" if len(turn.events) == mark else None)
    if not target.hp or target.position < 0 or not damage.lands(turn, hit):
        return _miss(turn, hit, "missed")
    if move.attack:
        _strike(turn, hit, move.through_protection if shielded else None)
    if hooks := move.hooks[USE]:
        turn.fire(USE, hooks, user, target, hit)
    if move.attack and user.hp and user.position >= 0:
        if hooks := move.hooks[LANDED] + user.hooks[LANDED]:
            turn.fire(LANDED, hooks, user, target, hit)
        if not target.hp and (hooks := move.hooks[KNOCKOUT] + user.hooks[KNOCKOUT]):
            turn.fire(KNOCKOUT, hooks, user, target, hit)
    return True


def _miss(turn: Turn, hit: Hit, what: events.NoteKind | None) -> bool:
    if what:
        changes.note(turn, hit.target, what)
    if hooks := hit.move.hooks[MISSED] + hit.user.hooks[MISSED]:
        turn.fire(MISSED, hooks, hit.user, hit.target, hit)
    return False


def _strike_count(turn: Turn, low: int, high: int) -> int:
    weights = turn.rules.rules.hit_weights
    if len(weights) == high - low + 1 > 1:
        return turn.rng.weighted(range(low, high + 1), weights, "hits")
    return turn.rng.between(low, high, "hits")


def _strike(turn: Turn, hit: Hit, share: tuple[int, int] | None) -> None:
    user, target, now = hit.user, hit.target, turn.state.turn
    count = _strike_count(turn, *hit.count) if hit.count[1] > 1 else 1
    while True:
        hit.critical = damage.roll_critical(turn, hit)
        amount = damage.damage_of(turn, hit)
        if share:
            amount = max(1, amount * share[0] // share[1])
        endured = amount >= target.hp and turn.ask(ENDURE, target, None, user, hit)
        amount = changes.lose_health(turn, target, target.hp - 1 if endured else amount)
        hit.dealt += amount
        target.taken, target.hurt_turn = amount + (target.taken if target.hurt_turn == now else 0), now
        top, bottom = hit.effectiveness if hit.fixed_damage is None else (1, 1)
        turn.events.append(events.Struck(target.seat, amount, target.hp, hit.critical, (top > bottom) - (top < bottom)))
        if endured:
            changes.note(turn, target, "endured")
        if hooks := target.hooks[HIT]:
            turn.fire(HIT, hooks, target, user, hit)
        if target.hooks[HURT]:
            changes.after_loss(turn, target, amount)
        if hit.number >= count or not (target.hp and user.hp) or target.position < 0 or user.position < 0:
            break
        hit.number += 1
    if hit.count[1] > 1:
        turn.events.append(events.StruckTimes(target.seat, hit.number))
