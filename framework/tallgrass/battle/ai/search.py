"""Looks several turns ahead: plays each choice out many times, and drops the worse half until one is left."""

from math import ceil, log2

from tallgrass.battle.ai.budgeting import reserves_worth
from tallgrass.battle.ai.scoring import matchup
from tallgrass.battle.ai.trials import candidates, try_step
from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.battle.engine.choices import dry_turn
from tallgrass.battle.state.battle import NOTHING, BattleState, Choice, Made
from tallgrass.model.rng import Rng

BUDGET = 900
"""Reducer steps for one decision. A count rather than a time, so that every machine plays the same."""
DEPTH = 6
"""Steps in one play-out."""
ALIVE = 0.15
"""The value of not having fainted, where full health is 1. Much more, and the AI wastes turns hiding the wounded."""
STATUS = 0.2
UNSPENT = 0.25
"""The value of a transformation that has not been used yet."""
RESERVES = 0.3
"""The value of having full bars to pay for moves with."""
VICTORY = 3


def _worth(state: BattleState, side: int) -> float:
    standing = sum(
        [ALIVE + each.hp / each.max_hp - (STATUS if each.status else 0) for each in state.teams[side] if each.hp]
    )
    won = state.outcome is not None and state.outcome.winner == side
    return (
        standing
        - UNSPENT * sum([state.setup.parties[spender].side == side for spender, _ in state.transformed])
        + VICTORY * won
    )


def _promising(rules: Ruleset, state: BattleState, position: int, made: Made) -> list[Choice]:
    """The choices to search. Omits switches to no better a match-up, which only exploit the horizon effect."""
    choices, fighter = candidates(rules, state, position, made), state.active[position]
    if state.request.kind == "replace" or not fighter:
        return choices
    turn, team = dry_turn(rules, state), state.teams[position & 1]
    now = matchup(turn, fighter)
    return [each for each in choices if each.kind != "switch" or matchup(turn, team[each.slot]) > now]


def search(rules: Ruleset, state: BattleState, position: int, rng: Rng, made: Made = NOTHING) -> Choice:
    side = position & 1

    def play_out(choice: Choice, seed: int) -> float:
        dice = Rng(seed)
        after, _ = try_step(rules, state.copy(), dice, {**made, position: choice})
        for _step in range(DEPTH - 1):
            if after.outcome:
                break
            after, _ = try_step(rules, after, dice)
        lead = _worth(after, side) - _worth(after, 1 - side)
        return lead + RESERVES * reserves_worth(dry_turn(rules, after), side) if rules.has_prices else lead

    totals = dict.fromkeys(_promising(rules, state, position, made), 0.0)
    rounds = ceil(log2(len(totals))) * state.setup.slots**2
    while len(totals) > 1:
        # The choices share their seeds, so that luck favours none of them.
        seeds = [rng.draw() for _ in range(max(1, BUDGET // (rounds * len(totals) * DEPTH)))]
        for choice in totals:
            totals[choice] += sum([play_out(choice, seed) for seed in seeds])
        kept = sorted(totals, key=totals.__getitem__, reverse=True)[: ceil(len(totals) / 2)]
        totals = {choice: totals[choice] for choice in kept}
    return next(iter(totals))
