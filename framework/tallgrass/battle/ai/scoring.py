"""How good a move or a match-up looks, without playing it."""

from functools import lru_cache

from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.battle.engine.acting.damage import chain_damage, gather_factors, is_immune, prepare
from tallgrass.battle.engine.acting.ignoring import passes_guards
from tallgrass.battle.engine.choices import dry_turn
from tallgrass.battle.engine.fighters import probe
from tallgrass.battle.engine.switching import stands
from tallgrass.battle.engine.turn import Hit, Turn
from tallgrass.battle.state.battle import BattleState, Choice, Fighter
from tallgrass.battle.state.bound import BoundMove
from tallgrass.battle.state.moments import DEFENSE, OFFENSE

USUAL_POWER = 60
"""The reference power for rating fixed damage, and the power of an attack that states none."""
RUINOUS = -1
"""The score of a move that would faint its side's last creature: below even a move that does nothing."""


@lru_cache(maxsize=8)
def _same_type_bonus(rules: Ruleset) -> float:
    """The same-type multiplier, measured on the game's damage chain, since no rule states it as one number."""
    kind = next(iter(rules.content.types), None)
    move = rules.plain_attack(1000)
    if not kind or not move:
        return 1
    sizes = []
    for types in ((), (kind,)):
        user = probe(rules, types, 100)
        hit = Hit(user, user, move)
        hit.type = kind
        sizes.append(chain_damage(dry_turn(rules, BattleState.empty()), hit, ()))
    return round(sizes[1] / sizes[0], 2)


def _worked_out_power(turn: Turn, hit: Hit) -> float:
    """A variable-power move's current power, summed over its strikes. Fixed damage counts as the equivalent power."""
    total = 0.0
    for hit.number in range(1, hit.count[0] + 1):  # noqa: B020
        gather_factors(turn, hit, OFFENSE, DEFENSE)
        if hit.fixed_damage is None:
            total += hit.power
        else:
            hit.power = USUAL_POWER
            total += USUAL_POWER * max(0, hit.fixed_damage) / chain_damage(turn, hit, ())
    return total


def move_score(turn: Turn, user: Fighter, move: BoundMove, target: Fighter) -> float:
    """Power × type effectiveness × same-type bonus; 0 for a move that cannot work.

    Power is halved if the move needs a recharge turn, and scaled by the user's share of lost HP if the user faints.
    """
    if not move.attack or move.aim == "ally":
        return 0
    hit = prepare(turn, user, target, move)
    if hit.fails or not hit.move.attack or (is_immune(turn, hit) and not passes_guards(hit)):
        return 0
    power = _worked_out_power(turn, hit) if move.variable_power else move.power or USUAL_POWER
    if move.recharges:
        power /= 2
    if move.sacrifices:
        if not stands([each for each in turn.state.teams[user.seat.side] if each.seat != user.seat]):
            return RUINOUS
        power *= 1 - user.hp / user.max_hp
    score = power * hit.effectiveness[0] / hit.effectiveness[1]
    return score * _same_type_bonus(turn.rules) if hit.type in user.types else score


def health_per_point(turn: Turn, user: Fighter, target: Fighter) -> float:
    """About how much damage one point of a move's score stands for."""
    move = turn.rules.plain_attack(USUAL_POWER)
    return chain_damage(turn, Hit(user, target, move), ()) / USUAL_POWER if move else 0


def choice_score(turn: Turn, user: Fighter, choice: Choice) -> float:
    state = turn.state
    move = user.moves[choice.slot] if choice.slot >= 0 else turn.rules.fallback
    if move.aim in ("foes", "others"):
        score = sum([move_score(turn, user, move, foe) for foe in state.foes(user.seat.side)])
        allies = state.allies(user) if move.aim == "others" and score > 0 else ()
        return score - sum([move_score(turn, user, move, ally) for ally in allies]) if allies else score
    target = state.facing(user) if choice.target is None else state.active[choice.target]
    if target and target.seat.side == user.seat.side:
        return -abs(move_score(turn, user, move, target))
    return move_score(turn, user, move, target) if target else 0


def threat(turn: Turn, user: Fighter, target: Fighter) -> float:
    """The score of `user`'s best move against `target`."""
    usable = [move for move, left in zip(user.moves, user.pp, strict=True) if left]
    return max([move_score(turn, user, move, target) for move in usable], default=0)


def matchup(turn: Turn, fighter: Fighter) -> float:
    """Above 0 where `fighter` threatens the foes more than they threaten it."""
    return sum([threat(turn, fighter, foe) - threat(turn, foe, fighter) for foe in turn.state.foes(fighter.seat.side)])
