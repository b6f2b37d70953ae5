"""Looks several turns ahead: plays each choice out many times, and drops the worse half until one is left."""

from math import ceil, log2

from tallgrass.battle.ai.budgeting import reserves_worth
from tallgrass.battle.ai.scoring import matchup
from tallgrass.battle.ai.trials import candidates, plan_for, try_step
from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.battle.engine.changing.decoys import decoy_hp
from tallgrass.battle.engine.choices import advised_entries, dry_turn
from tallgrass.battle.engine.formats import WINS_ON_TIME
from tallgrass.battle.state.battle import NOTHING, BattleState, Choice, Made
from tallgrass.battle.state.setup import NOBODY
from tallgrass.model.rng import Rng

BUDGET = 900
"""Reducer steps for one decision in singles. A count rather than a time, so that every machine plays the same."""
DEPTH = 6
"""Steps in one play-out."""
WIDE_DEPTH = 3
"""The same for a side of several slots, where more happens in each."""
ENTRY_DEPTH = 2
"""More steps while an entry is advised, since one pays back its turn slowly."""
ALIVE = 0.15
"""The value of not having fainted, where full health is 1. Much more, and the AI wastes turns hiding the wounded."""
STATUS = 0.2
UNSPENT = 0.25
"""The value of a transformation that has not been used yet. It is less in wider battles, which end sooner."""
RESERVES = 0.3
"""The value of having full bars to pay for moves with."""
VICTORY = 3
ATTACKERS = 0.5
"""What the health of a side that must win in time is worth, beside that of the side that need only last."""


def _worth(state: BattleState, side: int) -> float:
    able = [each for each in state.teams[side] if each.hp and each.party != NOBODY]
    standing = sum([ALIVE + each.hp / each.max_hp - (STATUS if each.status else 0) for each in able])
    standing += sum([decoy_hp(each) / each.max_hp for each in state.active[side::2] if each and each.marks])
    unspent = UNSPENT / (len(state.active) // 2) ** 2
    won = state.outcome is not None and state.outcome.winner == side
    return (
        standing
        - unspent * sum([state.setup.parties[spender].side == side for spender, _ in state.transformed])
        + VICTORY * won
    )


def _lead(state: BattleState, side: int) -> float:
    """How well the battle stands for a side, by its format's way to win."""
    own, other, outcome = _worth(state, side), _worth(state, 1 - side), state.outcome
    lead = own - other
    if (waiting := WINS_ON_TIME.get(state.layout.at_limit)) is not None:
        # One side need only last, so what counts is its health, and how much of the time has gone.
        lasting, attacking = (own, other) if side == waiting else (other, own)
        hope = lasting - ATTACKERS * attacking + VICTORY * state.turn / state.layout.turn_limit
        lead = hope if side == waiting else -hope
    if not outcome or outcome.how not in ("rule", "turn_limit"):
        return lead
    # No amount of health makes up for such a loss, or spoils such a win.
    return 0 if outcome.winner is None else max(lead, VICTORY) if outcome.winner == side else min(lead, -VICTORY)


def _promising(rules: Ruleset, state: BattleState, position: int, made: Made) -> list[Choice]:
    """The choices to search. Omits switches to no better a match-up, which only exploit the horizon effect."""
    choices = candidates(rules, state, position, made, plan_for(rules, state, position))
    fighter = state.active[position]
    if state.request.kind == "replace" or not fighter:
        return choices
    turn, team = dry_turn(rules, state), state.teams[position & 1]
    now = matchup(turn, fighter)
    return [each for each in choices if each.kind != "switch" or matchup(turn, team[each.slot]) > now]


def _fewest_play_outs(choices: int) -> int:
    """What it takes to halve that many choices down to one, with one play-out each a round."""
    return choices + _fewest_play_outs(ceil(choices / 2)) if choices > 1 else 0


def search(rules: Ruleset, state: BattleState, position: int, rng: Rng, made: Made = NOTHING) -> Choice:
    return best_played_out(rules, state, position, rng, made, _promising(rules, state, position, made), BUDGET)


def best_played_out(
    rules: Ruleset, state: BattleState, position: int, rng: Rng, made: Made, choices: list[Choice], budget: int
) -> Choice:
    """The best of `choices`, found within `budget` reducer steps of singles."""
    side, setup = position & 1, state.setup
    # A wider field makes each step dearer, and a side's slots share a turn's time.
    budget //= setup.slots * setup.slots_of(side)
    depth = DEPTH if setup.slots_of(side) == 1 else WIDE_DEPTH
    if advised_entries(rules, state, position, made):
        depth += ENTRY_DEPTH

    def play_out(choice: Choice, seed: int, steps: int = depth) -> float:
        dice = Rng(seed)
        after, _ = try_step(rules, state.copy(), side, dice, {**made, position: choice})
        for _step in range(steps - 1):
            if after.outcome:
                break
            after, _ = try_step(rules, after, side, dice)
        lead = _lead(after, side)
        return lead + RESERVES * reserves_worth(dry_turn(rules, after), side) if rules.has_prices else lead

    if depth * _fewest_play_outs(len(choices)) > budget:
        # There are too many to play out, so one step of each draws up a short list.
        seed, budget = rng.draw(), budget - len(choices)
        room = max((n for n in range(2, len(choices)) if depth * _fewest_play_outs(n) <= budget), default=1)
        choices = sorted(choices, key=lambda choice: -play_out(choice, seed, 1))[:room]
    totals = dict.fromkeys(choices, 0.0)
    share = budget // max(1, ceil(log2(len(totals))))
    while len(totals) > 1:
        # The choices share their seeds, so that luck favours none of them.
        spare = budget - depth * _fewest_play_outs(ceil(len(totals) / 2))
        seeds = [rng.draw() for _ in range(max(1, min(share, spare) // (len(totals) * depth)))]
        budget -= len(seeds) * len(totals) * depth
        for choice in totals:
            totals[choice] += sum([play_out(choice, seed) for seed in seeds])
        kept = sorted(totals, key=totals.__getitem__, reverse=True)[: ceil(len(totals) / 2)]
        totals = {choice: totals[choice] for choice in kept}
    return next(iter(totals))
