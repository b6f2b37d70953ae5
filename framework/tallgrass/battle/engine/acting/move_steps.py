"""The steps of a move, in their one order. `docs/rules.md` lists them by the same numbers.

Each step is taken for every target before the next begins, so a move with several targets is one move.
"""

from tallgrass.battle.engine.acting import aiming, damage, ignoring, strikes
from tallgrass.battle.engine.changing import changes
from tallgrass.battle.engine.turn import Hit, Spread, Turn
from tallgrass.battle.state import events, shared_events
from tallgrass.battle.state.battle import Fighter, Lock
from tallgrass.battle.state.bound import BoundMove, Hook, altered
from tallgrass.battle.state.moments import AFTERMATH, COST, KNOCKOUT, LANDED, MISSED, STRIKE, USE, USED, WIND_UP

_SINGLE = ("foe", "none")


def use_move(
    turn: Turn, user: Fighter, move: BoundMove, chosen: int | None, priority: float | None, earlier: Lock | None = None
) -> bool:
    """Runs a move and returns whether it did anything. `earlier` is the lock of a multi-turn move being continued."""
    log = turn.events
    log.append(shared_events.move_used(user.seat, move.id))
    # 2. The move is prepared, and may fail or begin to charge.
    opposite = turn.state.active[user.position ^ 1] if chosen is None and move.aim in _SINGLE else None
    targets = [opposite] if opposite and opposite.hp else aiming.targets_of(turn, user, move, chosen)
    first = damage.prepare(turn, user, targets[0] if targets else user, move, priority)
    hits = [first]
    if len(turn.state.active) > 2:
        hits = aiming.hits_of(turn, first, targets)
        first = hits[0]
        if not targets and first.target is not user:
            targets = [first.target]
    if user.hooks[USED] and (targets or first.move.aim == "none") and not (earlier or aiming.REFLECTED in move.tags):
        aimed = hits if first.move.aim != "none" else []
        turn.fire(USED, user.hooks[USED], user, first.target, first, [hit.target for hit in aimed])
        if not user.hp or user.position < 0:
            return False
    if first.fails and all(hit.fails for hit in hits):
        changes.note(turn, user, "failed")
        return False
    if first.charge and not earlier:
        user.lock = Lock("vanish" if first.charge == "vanish" else "charge", move, chosen)
        changes.note(turn, user, "charging")
        turn.fire(WIND_UP, move.hooks[WIND_UP], user, first.target, first, "charge")
        _use_up_item(turn, hits)
        return False
    if not targets and first.move.aim != "none":
        if first.get("skipped charging") and not earlier:
            # Charging needs no target, and so neither does skipping it.
            turn.fire(WIND_UP, move.hooks[WIND_UP], user, first.target, first, "charge")
            _use_up_item(turn, hits)
        changes.note(turn, user, "failed")
        turn.fire(COST, move.hooks[COST], user, None, first)
        return False
    if first.rampage:
        _go_on_rampaging(turn, first, move, earlier, chosen)
    mark = len(log)
    if first.move.aim == "none":
        if first.extra:
            ignoring.pass_defences(turn, first)
        turn.fire(USE, move.hooks[USE], user, first.target, first)
        if user.marks:
            ignoring.restore_defences(turn, first)
        succeeded = len(log) > mark
    elif first.extra:
        if first.get("skipped charging") and not earlier:
            turn.fire(WIND_UP, move.hooks[WIND_UP], user, first.target, first, "charge")
        ignoring.pass_defences(turn, first)
        succeeded = _attack(turn, hits)
        ignoring.restore_defences(turn, first)
    else:
        succeeded = _attack(turn, hits)
    if first.uses_up or len(hits) > 1:
        _use_up_item(turn, hits)
    if len(log) == mark and user.position not in turn.state.leaving:
        changes.note(turn, user, "failed")
        succeeded = False
    if first.rampage and not succeeded:
        user.lock = None
    if user.hooks[USED] and succeeded and user.hp and user.position >= 0:
        turn.fire(USED, user.hooks[USED], user, first.target, first)
    return succeeded


def _go_on_rampaging(turn: Turn, hit: Hit, move: BoundMove, earlier: Lock | None, chosen: int | None) -> None:
    user = hit.user
    assert hit.rampage
    left = (earlier.turns if earlier and earlier.kind == "rampage" else turn.rng.between(*hit.rampage, "duration")) - 1
    if left and move in user.moves and (move.pays_once or user.pp[user.moves.index(move)]):
        user.lock = Lock("rampage", move, chosen, left)
    else:
        hit.last_of_rampage = True


def _use_up_item(turn: Turn, hits: list[Hit]) -> None:
    for hit in hits:
        strikes.use_up_helper(turn, hit)


def _attack(turn: Turn, hits: list[Hit]) -> bool:
    """Steps 3 to 9. Returns whether the move reached anyone."""
    first = hits[0]
    user, move = first.user, first.move
    # 3. Find which targets the move reaches.
    if len(hits) == 1:
        reached = hits if strikes.reach(turn, first) else []
    else:
        spread = Spread(hits)
        for hit in hits:
            hit.spread, hit.shared, hit.last_of_rampage = True, spread, first.last_of_rampage
        reached = [hit for hit in hits if strikes.reach(turn, hit)]
        for hit in hits:
            send_back(turn, hit)
    if not reached:
        if first.extra and not first.spread:
            send_back(turn, first)
        # A move that reaches no target skips to step 8, for its costs.
        if hooks := move.hooks[MISSED] + user.hooks[MISSED]:
            for hit in hits:
                turn.fire(MISSED, hooks, user, hit.target, hit)
        if hooks := move.hooks[COST]:
            turn.fire(COST, hooks, user, first.target, first)
        return False
    # 4 and 5. Damage, then draining and taking items, for each strike.
    if hooks := move.hooks[WIND_UP]:
        reached = _wind_up(turn, hooks, reached)
        if not reached:
            return True
    if move.attack:
        _strike(turn, reached)
    # 6. The move's effects.
    if hooks := move.hooks[USE]:
        for hit in reached:
            turn.fire(USE, hooks, user, hit.target, hit)
    if not move.attack:
        return True
    # 7. The targets react.
    for hit in reached:
        strikes.react(turn, hit)
    # 8. Recoil, costs and switching.
    if hooks := move.hooks[AFTERMATH]:
        for hit in reached:
            turn.fire(AFTERMATH, hooks, user, hit.target, hit)
    if move.sacrifices and user in turn.fallen:
        # A user that sacrifices itself faints before the targets that it knocks out.
        turn.fallen.remove(user)
        turn.fallen.insert(0, user)
    # 9. The user's own triggers.
    if user.hp and user.position >= 0:
        if hooks := move.hooks[LANDED] + user.hooks[LANDED]:
            for hit in reached:
                turn.fire(LANDED, hooks, user, hit.target, hit)
        for hit in reached:
            if not hit.target.hp and user.hp and (hooks := move.hooks[KNOCKOUT] + user.hooks[KNOCKOUT]):
                turn.fire(KNOCKOUT, hooks, user, hit.target, hit)
    return True


def _wind_up(turn: Turn, hooks: tuple[Hook, ...], hits: list[Hit]) -> list[Hit]:
    """Runs what comes just before the damage, and returns the hits that can still go ahead."""
    user = hits[0].user
    for hit in hits:
        turn.fire(WIND_UP, hooks, user, hit.target, hit)
    return [hit for hit in hits if hit.target.hp and hit.target.position >= 0 and user.hp and user.position >= 0]


def send_back(turn: Turn, hit: Hit) -> None:
    """If the hit's target reflects the move, it makes that move against the user."""
    target = hit.target
    if (source := hit.get(aiming.REFLECTED)) and target.hp and target.position >= 0 and hit.user.position >= 0:
        aiming.announce(turn, target, source, "reflected")
        move = hit.move
        aim = "none" if move.aim == "none" else "foe"
        returned = altered(move, aim=aim, tags=move.tags | {aiming.REFLECTED})
        use_move(turn, target, returned, hit.user.position, hit.priority)


def _strike_count(turn: Turn, low: int, high: int) -> int:
    weights = turn.rules.rules.hit_weights
    if len(weights) == high - low + 1 > 1:
        return turn.rng.weighted(range(low, high + 1), weights, "hits")
    return turn.rng.between(low, high, "hits")


def _strike(turn: Turn, hits: list[Hit]) -> None:
    """Runs every strike of the move. Reactions to the last strike are deferred until after the move's effects."""
    first, standing = hits[0], hits
    user, move = first.user, first.move
    count, hooks_before = _strike_count(turn, *first.count) if first.count[1] > 1 else 1, user.hooks
    while True:
        # All the damage is worked out before any is dealt, so that one hit cannot strengthen another.
        for hit in standing:
            damage.work_out(turn, hit)
        for hit in standing:
            strikes.deal(turn, hit)
        is_last = standing[0].number >= count or not any(hit.target.hp for hit in standing)
        if is_last and (first.uses_up or first.spread):
            _use_up_item(turn, standing)
        if hooks := move.hooks[STRIKE] + user.hooks[STRIKE]:
            for hit in standing:
                # Draining counts only this strike's damage.
                total, hit.dealt = hit.dealt, hit.amount
                turn.fire(STRIKE, hooks, user, hit.target, hit)
                hit.dealt = total
        if is_last:
            break
        for hit in standing:
            strikes.react(turn, hit)
        standing = [hit for hit in standing if hit.target.hp and hit.target.position >= 0]
        if not standing or not user.hp or user.position < 0 or turn.fleeing:
            break
        if user.hooks is not hooks_before and strikes.cannot_act(turn, first):
            break
        if first.extra and not (standing := [hit for hit in standing if strikes.lands_again(turn, hit)]):
            break
        for hit in standing:
            hit.number += 1
    if first.count[1] > 1:
        turn.events += [events.StruckTimes(hit.target.seat, hit.number) for hit in hits]
