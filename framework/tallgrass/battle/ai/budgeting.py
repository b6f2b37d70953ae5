"""Plans a few moves ahead for a creature whose moves cost declared values."""

from functools import cache
from typing import NamedTuple

from tallgrass.battle.ai.scoring import choice_score
from tallgrass.battle.engine.acting import costs
from tallgrass.battle.engine.acting.move_steps import use_move
from tallgrass.battle.engine.choices import MOVES, is_legal, uses_left
from tallgrass.battle.engine.scripting.cues import has_entry
from tallgrass.battle.engine.scripting.entries import use_entry
from tallgrass.battle.engine.turn import Turn
from tallgrass.battle.state.battle import FALLBACK, Choice, Fighter, Made
from tallgrass.battle.state.moments import TURN_END
from tallgrass.model.ids import Id
from tallgrass.model.rng import Rng

HORIZON = 3
"""How many turns after this one the plan covers."""
PATIENCE = 0.75
"""What a move is worth for being a turn later."""
Amounts = tuple[int, ...]
"""One number for each value that the creature's moves spend."""
Action = int | Id
"""A move's slot, or an entry of the battle menu."""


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


def action_of(choice: Choice) -> Action:
    """What is neither a move nor an entry counts as the fallback move, which spends nothing and gains nothing."""
    return choice.slot if choice.kind == "move" else (choice.kind == "entry" and choice.item) or FALLBACK


def _entries(turn: Turn, fighter: Fighter) -> list[Id]:
    """The menu entries that the AI plans with. One that is greyed out now may be of use later."""
    content, state = turn.rules.content, turn.state
    records = content.battle_entries
    shared = (full for full in state.layout.entries if records[full].anyone or records[full].trainers)
    offered = (full for full in shared if records[full].effect and has_entry(content, state.setup, fighter.party, full))
    return [full for full in offered if uses_left(turn.rules, state, fighter.party, full) != 0]


def entry_choices(turn: Turn, fighter: Fighter, made: Made) -> list[Choice]:
    """Those of them that are legal now."""
    choices = (Choice("entry", item=full) for full in _entries(turn, fighter))
    return [each for each in choices if is_legal(turn.rules, turn.state, fighter.position, each, made)]


def _gain(turn: Turn, fighter: Fighter, action: Action, values: list[Id]) -> Amounts:
    """Measured from empty, so that a full bar hides no gain."""
    trial, user = _trial(turn, fighter)
    for value in values:
        costs.set_balance(trial, user, value, 0)
    if isinstance(action, int):
        use_move(trial, user, user.moves[action], None, 0)
    else:
        use_entry(trial, user, action)
    if user.hp and user.position >= 0:
        trial.fire(TURN_END, user.hooks[TURN_END], user)
    return tuple(costs.balance(trial, user, value) for value in values)


def _harm(turn: Turn, fighter: Fighter, short: costs.Shortfalls) -> tuple[float, bool]:
    """The share of its present health that overspending takes, and whether it also takes the next turn."""
    trial, user = _trial(turn, fighter)
    costs.overspend(trial, user, short)
    return 1 - user.hp / fighter.hp, bool(user.lock or user.status is not fighter.status)


def planned_scores(turn: Turn, fighter: Fighter) -> dict[Action, float]:
    """What to add to each action's score, for what it leaves the creature able to do next without overspending.

    Menu entries that would leave it no better off than doing nothing are left out.
    """
    content = turn.rules.content
    scores = {slot: choice_score(turn, fighter, MOVES[slot]) for slot, left in enumerate(fighter.pp) if left}
    priced = {slot: costs.prices_of(turn, fighter, fighter.moves[slot]) for slot in scores}
    values = [*dict.fromkeys(price.value for each in priced.values() for price, _ in each if price.value)]
    if not values:
        return {}
    most = [content.values[each].most - content.values[each].least for each in values]
    options: dict[Action, _Option] = {}
    for slot, each in priced.items():
        amounts = {price.value: amount for price, amount in each}
        price = tuple(amounts.get(value, 0) for value in values)
        options[slot] = _Option(max(0, scores[slot]), price, _gain(turn, fighter, slot, values))
    idle = _Option(0, (0,) * len(values), tuple(map(min, zip(*(each.gain for each in options.values()), strict=True))))
    options |= {full: idle._replace(gain=_gain(turn, fighter, full, values)) for full in _entries(turn, fighter)}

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

    held = tuple(costs.balance(turn, fighter, value) for value in values)
    extra: dict[Action, float] = {FALLBACK: best(after(held, idle), HORIZON)}
    for action, option in options.items():
        left = after(held, option)
        if not isinstance(action, int):
            if best(left, HORIZON) > extra[FALLBACK]:
                extra[action] = best(left, HORIZON)
            continue
        short = costs.shortfalls(turn, fighter, fighter.moves[action])
        harm, loses_turn = _harm(turn, fighter, short) if short else (0, False)
        later = PATIENCE * best(after(left, idle), HORIZON - 1) if loses_turn else best(left, HORIZON)
        extra[action] = (1 - harm) * (option.score + later) - option.score
    return extra


def reserves_worth(turn: Turn, side: int) -> float:
    """How full the values that moves spend are, on average, over the side's creatures that are out."""
    content, shares = turn.rules.content, []
    for fighter in turn.state.foes(1 - side):
        for full in {price.value for move in fighter.moves for price in move.prices if price.value}:
            value = content.values[full]
            shares.append(costs.balance(turn, fighter, full) / max(1, value.most - value.least))
    return sum(sorted(shares)) / len(shares) if shares else 0
