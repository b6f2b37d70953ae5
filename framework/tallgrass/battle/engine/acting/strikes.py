"""One strike on one target: reaching it, dealing the damage, and its reaction."""

from tallgrass.battle.engine.acting import aiming, damage
from tallgrass.battle.engine.changing import changes, decoys, history, item_changes
from tallgrass.battle.engine.changing.history import BLOWS
from tallgrass.battle.engine.turn import Hit, Turn
from tallgrass.battle.state import events
from tallgrass.battle.state.battle import Fighter
from tallgrass.battle.state.bound import BoundMove
from tallgrass.battle.state.moments import BEFORE_MOVE, BLOCKED, ENDURE, GUARD, HIT, HURT, REACTED, TARGETED
from tallgrass.model.rng import UNLUCKY

GUARDS = "guards"
"""In a fighter's marks: the turn on which it is protected from some moves only, and their filters."""
REACHES, EACH_MAY_MISS = "reaches", "each_may_miss"
"""In a hit's extras: whether it reaches a vanished target, and whether each strike has its own accuracy roll."""


def reach(turn: Turn, hit: Hit) -> bool:
    """Whether the hit gets past vanishing, protection, immunity, accuracy and a decoy, in that order."""
    user, target, move = hit.user, hit.target, hit.move
    if not target.hp or target.position < 0 or user.seat == target.seat:
        return False
    if target.lock and target.lock.kind == "vanish" and not hit.get(REACHES):
        return _thwarted(turn, hit, "missed")
    shielded = target.protected_turn == turn.state.turn and move.aim != "ally" and _is_guarded(turn, hit)
    if shielded and not (hit.breaks_protection or move.through_protection[0]):
        changes.note(turn, target, "protected")
        if hooks := target.hooks[BLOCKED]:
            turn.fire(BLOCKED, hooks, target, user, hit)
        return False
    mark = len(turn.events)
    if hooks := target.hooks[TARGETED]:
        turn.fire(TARGETED, hooks, target, user, hit)
    if (target.hooks[GUARD] and damage.is_immune(turn, hit)) or hit.blocked or hit.fails or not hit.effectiveness[0]:
        return len(turn.events) == mark and not hit.get(aiming.REFLECTED) and _thwarted(turn, hit, "immune")
    if not target.hp or target.position < 0 or not damage.lands(turn, hit):
        return _thwarted(turn, hit, "missed")
    if shielded and hit.breaks_protection:
        target.protected_turn = -1
    elif shielded:
        hit.guarded = True
    if target.marks and decoys.stops(hit):
        return _thwarted(turn, hit, "decoy_blocked")
    return True


def _is_guarded(turn: Turn, hit: Hit) -> bool:
    """Whether the target's protection is against moves of this kind."""
    when, filters = hit.target.marks.get(GUARDS, (0, ()))
    return when != turn.state.turn or any(matches(hit) for matches in filters)


def lands_again(turn: Turn, hit: Hit) -> bool:
    """Whether a strike after the first lands."""
    return not hit.get(EACH_MAY_MISS) or damage.lands(turn, hit, "later_accuracy")


def _thwarted(turn: Turn, hit: Hit, how: events.NoteKind) -> bool:
    changes.note(turn, hit.target, how)
    return False


def deal(turn: Turn, hit: Hit) -> None:
    if hit.extra and decoys.absorbs(turn, hit):
        return
    target, now, before = hit.target, turn.state.turn, hit.target.hp
    endured = hit.amount >= before and (hit.get("spares") or turn.ask(ENDURE, target, None, hit.user, hit))
    hit.amount = amount = changes.lose_health(turn, target, before - 1 if endured else hit.amount)
    hit.dealt += amount
    hit.unanswered = before, target.hp
    target.taken, target.hurt_turn = amount + (target.taken if target.hurt_turn == now else 0), now
    top, bottom = hit.effectiveness if hit.fixed_damage is None else (1, 1)
    turn.events.append(events.Struck(target.seat, amount, target.hp, hit.critical, (top > bottom) - (top < bottom)))
    if BLOWS in target.notes:
        history.record_strike(turn, hit)
    if endured:
        changes.note(turn, target, "endured")


def react(turn: Turn, hit: Hit) -> None:
    """Fires the target's triggers for the latest strike, unless they have already fired."""
    target, loss, hit.unanswered = hit.target, hit.unanswered, None
    if loss and target.position >= 0:
        if hooks := target.hooks[HIT]:
            turn.fire(HIT, hooks, target, hit.user, hit)
        if hooks := hit.user.hooks[REACTED] + hit.move.hooks[REACTED]:
            turn.fire(REACTED, hooks, hit.user, target, hit)
        if target.hooks[HURT]:
            changes.after_loss(turn, target, *loss)


def strike_alone(turn: Turn, user: Fighter, target: Fighter, move: BoundMove) -> None:
    """Runs a strike outside a move's steps, such as a delayed one. The usual defences apply."""
    hit = damage.prepare(turn, user, target, move, 0)
    hit.fails = False
    if reach(turn, hit):
        damage.work_out(turn, hit)
        deal(turn, hit)
        use_up_helper(turn, hit)
        # Reactions to a delayed strike reach its caster only if that is on the field.
        hit.user = next((each for each in turn.state.active if each and each.seat == user.seat), user)
        react(turn, hit)


def use_up_helper(turn: Turn, hit: Hit) -> None:
    """Consumes a single-use item that boosted the move. Called after the whole move has had the boost."""
    if hit.uses_up and hit.uses_up is hit.user.item:
        item_changes.use_up_item(turn, hit.user)


def cannot_act(turn: Turn, hit: Hit) -> bool:
    """Whether something certain, such as sleep, would stop the user from moving. Chance effects are ignored."""
    trial = Turn(turn.rules, turn.state.copy(), UNLUCKY)
    user = trial.state.active[hit.user.position]
    assert user
    foe = trial.state.facing(user)
    return bool(trial.fire(BEFORE_MOVE, user.hooks[BEFORE_MOVE], user, foe, Hit(user, foe or user, hit.move)))
