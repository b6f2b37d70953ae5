"""The chance that a throw catches, found by running the item's effect for each way that its rolls can go."""

from collections.abc import Sequence
from fractions import Fraction
from typing import TypeVar

from tallgrass.battle.engine.bag import apply_item
from tallgrass.battle.engine.rule_tables import RuleTables
from tallgrass.battle.engine.turn import Turn
from tallgrass.battle.state.battle import BattleState
from tallgrass.battle.state.events import Seat
from tallgrass.model.ids import Id
from tallgrass.model.rng import Rng

T = TypeVar("T")
MOST_TRIALS = 400
MOST_BRANCHES = 20
"""A roll with more results than this is sampled at even steps."""


class _Branching(Rng):
    """Gives the results that `path` lists, and then the first of each roll. It notes the paths that it passes by."""

    def __init__(self, path: tuple[int, ...]) -> None:
        super().__init__(0)
        self._path = path
        self._taken: tuple[int, ...] = ()
        self.likelihood = Fraction(1)
        self.untried: list[tuple[int, ...]] = []

    def _branch(self, shares: Sequence[Fraction]) -> int:
        if len(self._taken) < len(self._path):
            result = self._path[len(self._taken)]
        else:
            result, *others = (index for index, share in enumerate(shares) if share > 0)
            self.untried += [(*self._taken, each) for each in others]
        self._taken += (result,)
        self.likelihood *= shares[result]
        return result

    def _succeeds(self, chance: Fraction) -> bool:
        chance = max(Fraction(0), min(Fraction(1), chance))
        return self._branch((chance, 1 - chance)) == 0

    def roll_against(self, chance: Fraction, purpose: str = "") -> Fraction:
        return Fraction(0 if self._succeeds(chance) else 1)

    def odds(self, numerator: int, denominator: int, purpose: str = "") -> bool:
        return self._succeeds(Fraction(numerator, denominator))

    def below(self, limit: int, purpose: str = "") -> int:
        count = min(limit, MOST_BRANCHES)
        return (2 * self._branch([Fraction(1, count)] * count) + 1) * limit // (2 * count)

    def between(self, low: int, high: int, purpose: str = "") -> int:
        return low + self.below(high - low + 1)

    def pick(self, options: Sequence[T], purpose: str = "") -> T:
        return options[self.below(len(options))]


def catch_odds(rules: RuleTables, state: BattleState, thrower: Seat, item: Id) -> Fraction:
    """Exact, unless the effect's rolls can go more than `MOST_TRIALS` ways."""
    paths: list[tuple[int, ...]] = [()]
    caught = tried = Fraction(0)
    for _ in range(MOST_TRIALS):
        if not paths:
            break
        rng = _Branching(paths.pop(0))
        turn = Turn(rules, state.copy(), rng)
        apply_item(turn, thrower.side, item, thrower.member)
        paths += rng.untried
        tried += rng.likelihood
        if turn.state.outcome and turn.state.outcome.how == "caught":
            caught += rng.likelihood
    return caught / tried
