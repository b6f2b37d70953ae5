"""Plans a few moves ahead for a creature whose moves cost declared values."""

from functools import cache
from typing import NamedTuple

from tallgrass.battle.ai.scoring import choice_score
from tallgrass.battle.engine import costs
from tallgrass.battle.engine.choices import MOVES
from tallgrass.battle.engine.move_steps import use_move
from tallgrass.battle.engine.turn import Turn
from tallgrass.battle.state.battle import Fighter
from tallgrass.battle.state.moments import TURN_END
from tallgrass.model.ids import Id
from tallgrass.model.rng import Rng

HORIZON = 3
"""How many turns after this one the plan covers."""
PATIENCE = 0.75
"""What a move is worth for being a turn later."""
Amounts = tuple[int, ...]
"""One number for each value that the creature's moves spend."""


class _Option(NamedTuple):
    score: float
    price: Amounts
    gain: Amounts
    """What making the move gives back, by the end of the turn."""


class _Steady(Rng):
    """Moves land, and nothing else that is left to chance happens."""

    def draw(self, purpose: str = "") -> int:
        return 0 if purpose == "accuracy" else 0xFFFFFFFF


def _trial(turn: Turn, fighter: Fighter) -> tuple[Turn, Fighter]:
    trial = Turn(turn.rules, turn.state.copy(), _Steady(0))
    copy = trial.state.active[fighter.position]
    assert copy
    return trial, copy


def _gain(turn: Turn, fighter: Fighter, slot: int, values: list[Id]) -> Amounts:
    """Measured from empty, so that a full bar hides no gain."""
    trial, user = _trial(turn, fighter)
    for value in values:
        costs.set_balance(trial, user, value, 0)
    use_move(trial, user, user.moves[slot], None, 0)
    if user.hp and user.position >= 0:
        trial.fire(TURN_END, user.hooks[TURN_END], user)
    return tuple(costs.balance(trial, user, value) for value in values)


def _harm(turn: Turn, fighter: Fighter, short: costs.Shortfalls) -> tuple[float, bool]:
    """The share of its present health that overspending takes, and whether it also takes the next turn."""
    trial, user = _trial(turn, fighter)
    costs.overspend(trial, user, short)
    return 1 - user.hp / fighter.hp, bool(user.lock or user.status is not fighter.status)


def planned_scores(turn: Turn, fighter: Fighter) -> dict[int, float]:
    """What to add to each move slot's score, for what it leaves the creature able to do next without overspending."""
    content = turn.rules.content
    scores = {slot: choice_score(turn, fighter, MOVES[slot]) for slot, left in enumerate(fighter.pp) if left}
    priced = {slot: costs.prices_of(turn, fighter, fighter.moves[slot]) for slot in scores}
    values = [*dict.fromkeys(price.value for each in priced.values() for price, _ in each if price.value)]
    if not values:
        return {}
    most = [content.values[each].most - content.values[each].least for each in values]
    options = {}
    for slot, each in priced.items():
        amounts = {price.value: amount for price, amount in each}
        price = tuple(amounts.get(value, 0) for value in values)
        options[slot] = _Option(max(0, scores[slot]), price, _gain(turn, fighter, slot, values))
    idle = _Option(0, (0,) * len(values), tuple(map(min, zip(*(each.gain for each in options.values()), strict=True))))

    def after(held: Amounts, option: _Option) -> Amounts:
        parts = zip(held, option.price, option.gain, most, strict=True)
        return tuple(min(limit, max(0, amount - price) + gain) for amount, price, gain, limit in parts)

    @cache
    def best(held: Amounts, turns: int) -> float:
        """The worth of the best moves over the coming turns."""
        if not turns:
            return 0
        affordable = [each for each in options.values() if all(map(int.__le__, each.price, held))] or [idle]
        return PATIENCE * max(each.score + best(after(held, each), turns - 1) for each in affordable)

    held, extra = tuple(costs.balance(turn, fighter, value) for value in values), {}
    for slot, option in options.items():
        short = costs.shortfalls(turn, fighter, fighter.moves[slot])
        harm, loses_turn = _harm(turn, fighter, short) if short else (0, False)
        left = after(held, option)
        later = PATIENCE * best(after(left, idle), HORIZON - 1) if loses_turn else best(left, HORIZON)
        extra[slot] = (1 - harm) * (option.score + later) - option.score
    return extra


def reserves_worth(turn: Turn, side: int) -> float:
    """How full the values that moves spend are, on average, over the side's creatures that are out."""
    content, shares = turn.rules.content, []
    for fighter in turn.state.foes(1 - side):
        for full in {price.value for move in fighter.moves for price in move.prices if price.value}:
            value = content.values[full]
            shares.append(costs.balance(turn, fighter, full) / max(1, value.most - value.least))
    return sum(sorted(shares)) / len(shares) if shares else 0
