"""Win rates, and how far to trust them."""

from dataclasses import dataclass
from math import sqrt

Z_95 = 1.959964


@dataclass(frozen=True)
class Rate:
    battles: int
    wins: int
    draws: int
    rate: float | None
    """The win rate, with a draw as half a win. None with no battles."""
    low: float
    high: float
    """`low` and `high` bound the rate's 95% Wilson interval."""


@dataclass(slots=True)
class Score:
    battles: int = 0
    wins: int = 0
    draws: int = 0

    def add(self, won: bool, drawn: bool) -> None:
        self.battles += 1
        self.wins += won
        self.draws += drawn

    def rate(self) -> Rate:
        if not (count := self.battles):
            return Rate(0, 0, 0, None, 0.0, 1.0)
        share, pull = (self.wins + self.draws / 2) / count, Z_95**2 / count
        centre = (share + pull / 2) / (1 + pull)
        reach = sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
        low, high = round(abs(centre - reach), 4), round(centre + reach, 4)
        return Rate(count, self.wins, self.draws, round(share, 4), low, high)
