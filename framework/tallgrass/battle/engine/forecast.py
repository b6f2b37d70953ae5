"""Predicts an attack's damage, using the same code as battles."""

from typing import NamedTuple

from tallgrass.battle.engine.acting import damage, ignoring, strikes
from tallgrass.battle.engine.changing import decoys
from tallgrass.battle.engine.changing.transformations import transform
from tallgrass.battle.engine.rule_tables import RuleTables
from tallgrass.battle.engine.turn import Turn
from tallgrass.battle.state.battle import BattleState, Fighter
from tallgrass.battle.state.bound import BoundMove
from tallgrass.battle.state.moments import TARGETED
from tallgrass.model.ids import Id
from tallgrass.model.rng import SPAN, Rng


class Pinned(Rng):
    """An RNG that fixes the damage variance, and records the size of each integer roll. All other chances fail."""

    def __init__(self, share: int) -> None:
        self.share = share
        self.steps: list[int] = []
        self.continuous = False

    def draw(self, purpose: str = "") -> int:
        self.continuous |= purpose == "variance"
        # Exactly 1 is never drawn, but it is the top of "0.85 to 1.0".
        return self.share if purpose == "variance" else SPAN - 1

    def between(self, low: int, high: int, purpose: str = "") -> int:
        self.steps.append(high - low + 1)
        return min(high, low + (self.share * (high - low + 1) >> 32))


class Range(NamedTuple):
    low: int
    high: int
    decoy: bool
    """Whether a decoy is in the way. What it takes is not counted."""


def once_transformed(rules: RuleTables, state: BattleState, position: int, transformation: Id) -> BattleState:
    state = state.copy()
    fighter = state.active[position]
    assert fighter
    transform(Turn(rules, state, Pinned(0)), fighter, transformation)
    return state


def moves_as_made(rules: RuleTables, fighter: Fighter) -> list[BoundMove]:
    """The fighter's moves, as its transformation alters them."""
    change = fighter.transformation
    return [rules.transformed_move(change.source.id, move) if change else move for move in fighter.moves]


def damage_range(rules: RuleTables, state: BattleState, position: int, move: BoundMove, target: int) -> Range:
    """The damage over all strikes if the move lands now, with no random critical hit. It may exceed the target's HP."""
    ends = sorted(_damage(Turn(rules, state.copy(), Pinned(end)), position, move, target) for end in (0, SPAN))
    (low, decoy), (high, _) = ends
    return Range(low, high, decoy)


def _damage(turn: Turn, position: int, move: BoundMove, aimed: int) -> tuple[int, bool]:
    """The damage to the creature itself, and whether a decoy is in the way."""
    state = turn.state
    user, target = state.active[position], state.active[aimed]
    assert user and target
    hit = damage.prepare(turn, user, target, move)
    allies = len(state.foes(1 - user.seat.side)) - 1 if move.aim == "others" else 0
    hit.spread = move.aim in ("foes", "others") and len(state.foes(user.seat.side)) + allies > 1
    ignoring.pass_defences(turn, hit)
    turn.fire(TARGETED, target.hooks[TARGETED], target, user, hit)
    if damage.is_immune(turn, hit) or not hit.move.attack:
        return 0, False
    decoys.stops(hit)
    decoy, total = bool(hit.get(decoys.DECOY)), 0
    for hit.number in range(1, turn.rng.between(*hit.count) + 1):  # noqa: B020
        strikes.react(turn, hit)
        if not user.hp or user.position < 0 or target.position < 0:
            break
        damage.work_out(turn, hit)
        if not decoys.absorbs(turn, hit):
            total += hit.amount
            hit.dealt += hit.amount
            before, target.hp = target.hp, max(1, target.hp - hit.amount)
            # A strike that knocks the target out gets no answer that could change the next.
            hit.unanswered = (before, target.hp) if hit.amount < before else None
    return total, decoy
